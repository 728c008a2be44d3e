// A year's newest day against the usual, in plain words.
import { yearNoun } from '#shared/charts/years-text.ts';
import type { Years } from '#shared/contract/calls/analysis.ts';
import { FEWEST_YEARS, standingOf } from '#shared/domain/standing.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, startOfUtcDay } from '#shared/time/time.ts';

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
  const standing = standingOf(count, lower, higher);
  if (!standing) return `Too few earlier ${noun}s have this date to say what is usual.`;

  const usual = format(median);
  if (standing === 'most' || standing === 'least')
    return `${words[standing]} for this date in ${plural(count + 1, noun)} of records. The usual is ${usual}.`;
  if (standing === 'usual') return `Near the usual for this date, which is ${usual}.`;
  return `${words[standing]} than in ${Math.max(lower, higher)} of ${plural(count, `earlier ${noun}`)} on this date. The usual is ${usual}.`;
}

/** The place of today's date among a year's days. Out of season it lies past their end. */
function dayOfToday({ start }: Years, now: number): number {
  const today = new Date(startOfUtcDay(now));
  today.setUTCFullYear(new Date(start).getUTCFullYear());
  if (today.getTime() < start) today.setUTCFullYear(today.getUTCFullYear() + 1);
  return (today.getTime() - start) / DAY;
}

/** The day to speak of: the newest of the latest year, and in an earlier year the nearest to today's date. */
export function headlineDay(record: Years, now: number): number {
  const { year, years, means } = record;
  const known = [...means.keys()].filter((day) => !Number.isNaN(means[day]));
  if (year === years.at(-1)) return known.at(-1) ?? 0;
  const today = dayOfToday(record, now);
  return known.sort((a, b) => Math.abs(a - today) - Math.abs(b - today))[0] ?? 0;
}

/** For when the record stops short of today. */
export function usualToday(years: Years, now: number, format: (value: number) => string): string {
  const day = dayOfToday(years, now);
  const isKnown = (years.counts[day] ?? 0) >= FEWEST_YEARS;
  return isKnown ? `The usual for today's date is ${format(years.median[day] ?? NaN)}.` : '';
}
