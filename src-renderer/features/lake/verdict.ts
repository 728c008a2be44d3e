// A year's newest day against the usual, in plain words.
import type { Years } from '#shared/contract/calls/analysis.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, startOfUtcDay } from '#shared/time/time.ts';
import { yearNoun } from '#renderer/ui/figure/years-text.ts';

/** With fewer years than this, nothing is usual and nothing is a record. */
const FEWEST_YEARS = 5;
/** A day is unusual if this share of earlier years lies on one side of it. */
const UNUSUAL_SHARE = 2 / 3;

/** What a day is that has more of something than usual, and one that has less. */
export type Words = Record<'more' | 'less' | 'most' | 'least', string>;

export function verdictOn(
  years: Years,
  day: number,
  words: Words,
  format: (value: number) => string,
): string {
  const [count = 0, lower = 0, higher = 0, median = NaN] = [
    years.counts,
    years.lower,
    years.higher,
    years.median,
  ].map((column) => column[day]);
  const noun = yearNoun(years);
  if (count < FEWEST_YEARS) return `Too few earlier ${noun}s have this date to say what is usual.`;

  const usual = format(median).replace(' ', '\u00a0');
  if (Math.max(lower, higher) === count)
    return `${lower > 0 ? words.most : words.least} for this date in ${plural(count + 1, noun)} of records. The usual is ${usual}.`;
  if (Math.max(lower, higher) < UNUSUAL_SHARE * count)
    return `Near the usual for this date, which is ${usual}.`;
  const [word, passed] = lower > higher ? [words.more, lower] : [words.less, higher];
  return `${word} than in ${passed} of ${plural(count, `earlier ${noun}`)} on this date. The usual is ${usual}.`;
}

/** The day to speak of: the newest of the latest year, and in an earlier year the nearest to today's date. */
export function headlineDay({ year, years, start, means }: Years, now: number): number {
  const known = [...means.keys()].filter((day) => !Number.isNaN(means[day]));
  if (year === years.at(-1)) return known.at(-1) ?? 0;
  const today = new Date(startOfUtcDay(now));
  today.setUTCFullYear(new Date(start).getUTCFullYear());
  if (today.getTime() < start) today.setUTCFullYear(today.getUTCFullYear() + 1);
  const distance = (day: number): number => Math.abs(start + day * DAY - today.getTime());
  return known.sort((a, b) => distance(a) - distance(b))[0] ?? 0;
}
