// Lengths of time as people type them.
import { plural } from '../text/text.ts';
import { DAY, HOUR, MINUTE, SECOND } from './time.ts';

const UNITS: [spelling: RegExp, length: number][] = [
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
];
// A comma before exactly three digits may be a thousands separator, so it is not read.
const PART = /(\d+(?:\.\d+|,\d\d?)?|\.\d+)[ -]?([a-z]+)\.?(?:,? (?:and )?)?/g;

/** Reads `48h`, `2 days`, `1,5 h` or `1h 30min`. Null for anything else, and for a number with no unit. */
export function parseDuration(text: string): number | null {
  const plain = text.toLowerCase().replace(/\s+/g, ' ').trim();
  if (plain === '0') return 0;
  if (plain === '' || plain.replace(PART, '') !== '') return null;
  let length = 0;
  for (const [, number = '', unit = ''] of plain.matchAll(PART))
    length += Number(number.replace(',', '.')) * (UNITS.find(([each]) => each.test(unit))?.[1] ?? NaN);
  return Number.isFinite(length) ? Math.round(length) : null;
}

/** Exactly, in the largest unit that it fills: `90 minutes`, `48 hours` or `7 days`. */
export function describeDuration(length: number): string {
  const [size, unit] =
    length > 2 * DAY && length % DAY === 0
      ? [DAY, 'day']
      : length % HOUR === 0
        ? [HOUR, 'hour']
        : length % MINUTE === 0
          ? [MINUTE, 'minute']
          : [SECOND, 'second'];
  return plural(length / size, unit);
}
