// One year's daily means against the same dates of all earlier years.
import type { Years } from '#shared/contract/calls/analysis.ts';
import { DAY, type TimeRange } from '#shared/time/time.ts';
import { rangeOfWinter, winterOf } from '#shared/time/winters.ts';
import { fullDayMeans, type Day } from './daily-record.ts';

const CALENDAR = {
  yearOf: (time: number): number => new Date(time).getUTCFullYear(),
  rangeOf: (year: number): TimeRange => ({ start: Date.UTC(year, 0), end: Date.UTC(year + 1, 0) }),
};
const WINTERS = { yearOf: winterOf, rangeOf: rangeOfWinter };

/** For the year wanted, or else the latest that has a day that counts. Null when there are no days at all. */
export function yearsOf(days: readonly Day[], wanted: number | undefined, isByWinter = false): Years | null {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const { yearOf, rangeOf } = isByWinter ? WINTERS : CALENDAR;
  const means = fullDayMeans(days);
  const years = [...new Set(Array.from(means.keys(), yearOf))];
  const year = years.find((each) => each === wanted) ?? years.at(-1) ?? yearOf(last.start);
  const range = { start: rangeOf(yearOf(first.start)).start, end: rangeOf(year).end };
  const shown = days.filter(({ start }) => start < range.end);
  const dates = isByWinter ? inMonthsOf(means, datesIn(rangeOf(year))) : datesIn(rangeOf(year));
  const yearsBack = years.filter((each) => each < year).map((each) => year - each);
  return {
    ...compareYears(means, dates, yearsBack),
    start: dates[0] ?? rangeOf(year).start,
    isByWinter,
    year,
    years,
    range,
    // A later year with only short days cannot be chosen, so its days are counted under the latest year.
    shortDays: (year === years.at(-1) ? days : shown).filter(
      ({ start, hours }) => hours > 0 && !means.has(start),
    ).length,
    failed: shown.reduce((sum, { leftOut }) => sum + leftOut.failed, 0),
    otherDepth: shown.reduce((sum, { leftOut }) => sum + leftOut.otherDepth, 0),
  };
}

function datesIn({ start, end }: TimeRange): number[] {
  return Array.from({ length: (end - start) / DAY }, (_, index) => start + index * DAY);
}

/** Leaves out the months at either end in which no year has a value. */
function inMonthsOf(means: ReadonlyMap<number, number>, dates: readonly number[]): number[] {
  const monthOf = (time: number): number => new Date(time).getUTCMonth();
  const months = new Set(Array.from(means.keys(), monthOf));
  const isUsed = (date: number): boolean => months.has(monthOf(date));
  return dates.slice(dates.findIndex(isUsed), dates.findLastIndex(isUsed) + 1);
}

/** Interpolates linearly, as NumPy and R do by default. NaN for an empty list. */
export function percentile(sorted: readonly number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** Days are matched by month and day, so 29 February meets only leap days and shifts no other date. */
function compareYears(
  means: ReadonlyMap<number, number>,
  dates: readonly number[],
  yearsBack: readonly number[],
): Pick<
  Years,
  'means' | 'previous' | 'least' | 'low' | 'median' | 'high' | 'most' | 'counts' | 'lower' | 'higher'
> {
  const days = dates.map((date) => ({
    own: means.get(date) ?? NaN,
    previous: means.get(sameDateBefore(date, 1)) ?? NaN,
    earlier: yearsBack.flatMap((back) => means.get(sameDateBefore(date, back)) ?? []).sort((a, b) => a - b),
  }));
  const percentiles = (share: number): Float64Array =>
    Float64Array.from(days, ({ earlier }) => percentile(earlier, share));
  return {
    means: Float64Array.from(days, ({ own }) => own),
    previous: Float64Array.from(days, ({ previous }) => previous),
    least: percentiles(0),
    low: percentiles(0.1),
    median: percentiles(0.5),
    high: percentiles(0.9),
    most: percentiles(1),
    counts: Float64Array.from(days, ({ earlier }) => earlier.length),
    lower: Float64Array.from(days, ({ own, earlier }) => earlier.filter((mean) => mean < own).length),
    higher: Float64Array.from(days, ({ own, earlier }) => earlier.filter((mean) => mean > own).length),
  };
}

/** NaN where that year has no such date. */
function sameDateBefore(day: number, yearsBack: number): number {
  const date = new Date(day);
  const month = date.getUTCMonth();
  date.setUTCFullYear(date.getUTCFullYear() - yearsBack);
  return date.getUTCMonth() === month ? date.getTime() : NaN;
}
