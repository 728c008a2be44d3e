// Days and months as people type them.
import { InvalidArgumentError } from 'commander';
import { DAY, formatUtcDay, parseUtcDay } from '#shared/time/time.ts';
import { partsOf } from './arguments.ts';

const MONTH_NAMES =
  'january february march april may june july august september october november december'.split(' ');
/** As the download dialog has them. */
const SEASONS = new Map([
  ['spring', '3-5'],
  ['summer', '6-8'],
  ['fall', '9-11'],
  ['autumn', '9-11'],
  ['winter', '12-2'],
]);

/** A month comes before its day, unless it is named: 03/04/2026 is March to some and April to others. */
const SPELLINGS = [
  /^(?<year>\d{4})(?: (?<month>\d\d?|[a-z]+)(?: (?<day>\d\d?))?)?$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?:(?<day>\d\d?) )?(?<month>[a-z]+) (?<year>\d{4})$/,
  /^(?<month>[a-z]+) (?<day>\d\d?) (?<year>\d{4})$/,
];

/** From 1 to 12, or null. */
function monthOf(word: string): number | null {
  if (/^(0?[1-9]|1[0-2])$/.test(word)) return Number(word);
  const start = word.replace(/\.$/, '');
  const index = MONTH_NAMES.findIndex((name) => start.length >= 3 && name.startsWith(start));
  return index < 0 ? null : index + 1;
}

/** The first and last UTC day of a day, a month or a year. */
export function parseDays(text: string): { first: string; last: string } {
  const words = text
    .toLowerCase()
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .replace(/[\s,./_\p{Pd}−]+/gu, ' ')
    .trim();
  const found = SPELLINGS.map((spelling) => spelling.exec(words)?.groups).find(Boolean);
  if (!found) throw new InvalidArgumentError(`${causeOf(words)}Expected a UTC day as YYYY-MM-DD.`);

  const { year = '', month, day } = found;
  const padded = (part: string | number | null): string => String(part).padStart(2, '0');
  const start = parseUtcDay(`${year}-${padded(monthOf(month ?? '1'))}-${padded(day ?? 1)}`);
  if (start === null) throw new InvalidArgumentError('There is no such day.');
  const date = new Date(start);
  const end = day ? start + DAY : date.setUTCMonth(date.getUTCMonth() + (month ? 1 : 12));
  return { first: formatUtcDay(start), last: formatUtcDay(end - DAY) };
}

function causeOf(words: string): string {
  if (/\d:\d\d/.test(words)) return 'Downloads take whole days, with no time. ';
  return /^\d\d? \d\d? \d+$/.test(words) ? 'It is ambiguous, since day and month come in either order. ' : '';
}

/** `6-8`, `jun-aug`, `summer`, `1,3,5` or a mix. A range can wrap, as `11-2` does over the winter. */
export function parseMonths(text: string): number[] {
  return partsOf(text).flatMap((part) => {
    const [first, last = first, ...more] = (SEASONS.get(part) ?? part).split('-').map(monthOf);
    if (!first || !last || more.length > 0)
      throw new InvalidArgumentError(
        'Expected months from 1 to 12 or by name, such as 6-8, jun-aug or 1,2,12.',
      );
    const length = ((last - first + 12) % 12) + 1;
    return Array.from({ length }, (_, step) => ((first + step - 1) % 12) + 1);
  });
}
