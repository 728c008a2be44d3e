// What a user changes about a figure. Limits stay as they were typed, so the dialog and the command read them alike.
import { z } from 'zod';
import { formatUtc, parseUtcDay, parseUtcTimestamp } from '../time/time.ts';
import type { Axis, Figure } from './figure.ts';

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

export function millimetersOf({ width }: FigureSettings): number {
  const typed = width?.trim().toLowerCase() || 'double';
  const named = Object.entries(COLUMN_WIDTHS).find(([name]) => name === typed.replaceAll(' ', '-'));
  const millimeters = named?.[1] ?? Number(typed.replace(/mm$/, ''));
  if (millimeters >= NARROWEST && millimeters <= WIDEST) return millimeters;
  throw new FigureSettingError(
    `A figure’s width is ${Object.keys(COLUMN_WIDTHS).join(', ')}, or from ${NARROWEST} to ${WIDEST} millimeters, not “${typed}”.`,
  );
}

function parseLimit(typed: string, { scale }: Axis): number | undefined {
  if (typed === '') return undefined;
  const value =
    scale === 'time'
      ? (parseUtcDay(typed) ?? parseUtcTimestamp(typed) ?? NaN)
      : Number(typed.replace(/^[−–]/, '-'));
  if (!Number.isFinite(value))
    throw new FigureSettingError(
      `The limit “${typed}” is not ${scale === 'time' ? 'a date such as 2024-07-01 or 2024-07-01T12:00Z' : 'a number such as 2.5'}.`,
    );
  if (scale === 'log' && value <= 0)
    throw new FigureSettingError(`A logarithmic axis cannot reach ${typed}. Its limits are above zero.`);
  return value;
}

function editAxis<Edited extends Axis>(axis: Edited, label = '', limits = ''): Edited {
  const ends = (limits.trim() || '..').split('..').map((end) => end.trim());
  if (ends.length !== 2)
    throw new FigureSettingError(`Write limits as LOW..HIGH, such as 0..25 or ..25, not “${limits}”.`);
  const [min = axis.min, max = axis.max] = ends.map((end) => parseLimit(end, axis));
  if (limits.trim() && min !== undefined && max !== undefined && min >= max) {
    const [low, high] = [min, max].map(axis.scale === 'time' ? formatUtc : String);
    throw new FigureSettingError(`The lower limit, ${low}, is not below the upper one, ${high}.`);
  }
  return { ...axis, label: label.trim() || axis.label, min, max };
}

export function applySettings(figure: Figure, settings: FigureSettings): Figure {
  const { title = figure.title, yLabel = [], yLimits = [] } = settings;
  const named = Math.max(yLabel.length, yLimits.length);
  if (named > figure.panels.length)
    throw new FigureSettingError(
      `Labels or limits were given for ${named} panels, and the figure has ${figure.panels.length}.`,
    );
  return {
    ...figure,
    title,
    x: editAxis(figure.x, settings.xLabel, settings.xLimits),
    panels: figure.panels.map((panel, index) => ({
      ...panel,
      y: editAxis(panel.y, yLabel[index], yLimits[index]),
      marks: panel.marks.map((mark) =>
        mark.kind === 'cells'
          ? { ...mark, axis: editAxis(mark.axis, settings.colorLabel, settings.colorLimits) }
          : mark,
      ),
    })),
  };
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
