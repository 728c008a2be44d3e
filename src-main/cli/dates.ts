// Days and months as people type them.
import { InvalidArgumentError } from 'commander';
import { monthOf, readDays } from '#shared/time/typed-times.ts';
import { daysOf } from '#shared/time/time.ts';
import { partsOf } from './arguments.ts';

/** As the download dialog has them. */
const SEASONS = new Map([
  ['spring', '3-5'],
  ['summer', '6-8'],
  ['fall', '9-11'],
  ['autumn', '9-11'],
  ['winter', '12-2'],
]);

/** The first and last UTC day of a day, a month or a year. */
export function parseDays(text: string): { first: string; last: string } {
  const cause = /\d:\d\d/.test(text) ? 'Downloads take whole days, with no time. ' : '';
  const range = readDays(text, `${cause}Expected a UTC day as YYYY-MM-DD.`);
  if (typeof range === 'string') throw new InvalidArgumentError(range);
  const [first, last] = daysOf(range);
  return { first, last };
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
