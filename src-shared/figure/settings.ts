// What a user changes about a figure. Limits stay as they were typed, so the dialog and the command read them alike.
import { z } from 'zod';

/** In millimeters, as many journals have them. */
export const COLUMN_WIDTHS = { single: 90, 'one-and-a-half': 140, double: 190 };
const [NARROWEST, WIDEST] = [60, 400];

export const MAX_SETTING_LENGTH = 500;
const text = z.string().max(MAX_SETTING_LENGTH);

/** What is absent or empty stays as the figure has it, except that an empty title removes the title. */
export const figureSettingsSchema = z.object({
  width: text.optional(),
  title: text.optional(),
  xLabel: text.optional(),
  xLimits: text.optional(),
  /** One for each panel, from the top. */
  yLabel: z.array(text).optional(),
  yLimits: z.array(text).optional(),
  colorLabel: text.optional(),
  colorLimits: text.optional(),
});
export type FigureSettings = z.infer<typeof figureSettingsSchema>;

/** Its message is for the user. */
export class FigureSettingError extends Error {}

export function millimetersOf({ width = 'double' }: FigureSettings): number {
  const typed = width.trim().toLowerCase();
  const named = Object.entries(COLUMN_WIDTHS).find(([name]) => name === typed.replaceAll(' ', '-'));
  const millimeters = named?.[1] ?? Number(typed.replace(/mm$/, ''));
  if (millimeters >= NARROWEST && millimeters <= WIDEST) return millimeters;
  throw new FigureSettingError(
    `A figure’s width is ${Object.keys(COLUMN_WIDTHS).join(', ')}, or from ${NARROWEST} to ${WIDEST} millimeters, not “${typed}”.`,
  );
}

/** Some shells drop an empty word, and one with a dash could pass for an option. */
function wordsOf(flag: string, value: string): string[] {
  return /^[^\p{Pd}−]/u.test(value) ? [flag, value] : [`${flag}=${value}`];
}

/** The options of the command that give these settings. */
export function figureOptions(settings: FigureSettings): string[] {
  const { width, title, xLabel, xLimits, yLabel = [], yLimits = [], colorLabel, colorLimits } = settings;
  const given = (flag: string, ...values: (string | undefined)[]): string[] =>
    values.slice(0, values.findLastIndex(Boolean) + 1).flatMap((value) => wordsOf(flag, value ?? ''));
  return [
    ...given('--figure-width', width),
    ...(title === undefined ? [] : wordsOf('--figure-title', title)),
    ...given('--x-label', xLabel),
    ...given('--x-limits', xLimits),
    ...given('--y-label', ...yLabel),
    ...given('--y-limits', ...yLimits),
    ...given('--color-label', colorLabel),
    ...given('--color-limits', colorLimits),
  ];
}
