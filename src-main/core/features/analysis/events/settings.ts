// The options of a search for events, as people type them.
import { z } from 'zod';
import type { InputFacts } from '#shared/domain/analysis/answer.ts';
import { DEFAULT_FALL_WITHIN, DEFAULT_SEPARATIONS, EVENT_RULES } from '#shared/domain/analysis/events.ts';
import type { AnalysisRequest } from '#shared/domain/analysis/request.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { parseDuration } from '#shared/time/durations.ts';
import { DAY } from '#shared/time/time.ts';
import { trimNoise } from '#shared/units/numbers.ts';
import { unitIdOf } from '#shared/units/spellings.ts';
import { canConvert, converter } from '#shared/units/systems.ts';

const MOST_PEAKS = 10_000;
const LONGEST = 3660 * DAY;
const AMOUNT = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*([^\d\s.,+-].*)?$/i;

const duration = z.int().min(0).max(LONGEST);

export const settingsSchema = z.object({
  rule: z.enum(EVENT_RULES),
  /** The limit, the least fall or the number of peaks. */
  amount: z.number(),
  /** As typed after the amount. Null is the series' own metric unit. */
  unit: z.string().max(100).nullable(),
  /** These three are in milliseconds. */
  separation: duration,
  minDuration: duration,
  within: duration,
  with: z.array(z.string().max(1000)).max(50),
});
export type Settings = z.infer<typeof settingsSchema>;

const refusal = (message: string): SeicheError => new SeicheError('invalid-input', message);

export function settingsOf({ options }: AnalysisRequest): Settings {
  const [rule, second] = EVENT_RULES.filter((name) => options[name]);
  if (!rule) throw refusal('Say which events to find, with --above, --below, --top or --fall.');
  if (second) throw refusal(`--${rule} and --${second} find different events. Give one of them.`);
  if (options.within && rule !== 'fall') throw refusal('--within is the time that a --fall may take.');
  const within = readDuration('within', options.within?.[0] ?? DEFAULT_FALL_WITHIN);
  if (within === 0) throw refusal('A fall takes time, so --within must be more than 0.');
  const names = (options.with ?? []).flatMap((list) => list.split(/[,;]/)).map((name) => name.trim());
  const amount = options[rule]?.[0] ?? '';
  if (amount.trim() === '') throw refusal(`Give a number for --${rule}.`);
  return {
    rule,
    ...(rule === 'top' ? { amount: readCount(amount), unit: null } : readAmount(rule, amount)),
    separation: readDuration('separation', options.separation?.[0] ?? DEFAULT_SEPARATIONS[rule]),
    minDuration: readDuration('min-duration', options['min-duration']?.[0] ?? '0'),
    within,
    with: [...new Set(names.filter(Boolean))],
  };
}

function readCount(text: string): number {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= MOST_PEAKS) return count;
  throw refusal(`--top takes a whole number from 1 to ${MOST_PEAKS}, not "${text}".`);
}

function readAmount(option: string, text: string): Pick<Settings, 'amount' | 'unit'> {
  const [, number = 'none', unit = null] = AMOUNT.exec(text.trim().replace(/^[\p{Pd}−]/u, '-')) ?? [];
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(number))
    throw refusal(`--${option} ${text} is ambiguous. Write it with a decimal point, or with no separator.`);
  const amount = Number(number.replace(',', '.'));
  if (!Number.isFinite(amount)) throw refusal(`--${option} takes a number, such as 2.5, not "${text}".`);
  if (option === 'fall' && amount <= 0)
    throw refusal('--fall takes the size of a fall, which is more than 0.');
  return { amount, unit };
}

function readDuration(option: string, text: string): number {
  const length = parseDuration(text);
  if (length !== null && length <= LONGEST) return length;
  if (length !== null) throw refusal(`--${option} can be ten years at most.`);
  throw refusal(
    parseDuration(`${text}h`) === null || /[a-z]\s*$/i.test(text)
      ? `--${option} takes minutes, hours, days or weeks, such as 30min, 48h or 2d, not "${text}".`
      : `--${option} ${text} has no unit. For hours, write ${text.trim()}h.`,
  );
}

/** The limit or the least fall in the series' own unit, whichever unit was typed. */
export function limitOf({ rule, amount, unit }: Settings, series: InputFacts): number {
  const { id, symbol } = series.unit;
  if (unit === null || unit.toLowerCase() === symbol.toLowerCase()) return amount;
  const typed = unitIdOf(unit) ?? '';
  if (!canConvert(typed, id))
    throw refusal(
      `${series.title} ${symbol ? `is in ${symbol}` : 'has no unit'}, so --${rule} cannot be in "${unit}".`,
    );
  const convert = converter(typed, id);
  // A fall of 9 °F is one of 5 °C.
  return rule === 'fall' ? trimNoise(convert(amount) - convert(0)) : convert(amount);
}
