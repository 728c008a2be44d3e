import type { Years } from '#shared/contract/calls/analysis.ts';
import { DAY } from '#shared/time/time.ts';
import { fullDayMeans, type Day } from './daily-record.ts';

const yearOf = (time: number): number => new Date(time).getUTCFullYear();

/** For the year wanted, or else the latest that has a day that counts. Null when there are no days at all. */
export function yearsOf(days: readonly Day[], wanted: number | undefined): Years | null {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const means = fullDayMeans(days);
  const years = [...new Set(Array.from(means.keys(), yearOf))];
  const year = years.find((each) => each === wanted) ?? years.at(-1) ?? yearOf(last.start);
  const range = { start: Date.UTC(yearOf(first.start), 0), end: Date.UTC(year + 1, 0) };
  const shown = days.filter(({ start }) => start < range.end);
  return {
    ...compareYears(
      means,
      year,
      years.filter((each) => each < year),
    ),
    year,
    years,
    range,
    // A later year that has only short days cannot be chosen, so the latest answers for it.
    shortDays: (year === years.at(-1) ? days : shown).filter(
      ({ start, hours }) => hours > 0 && !means.has(start),
    ).length,
    failed: shown.reduce((sum, { leftOut }) => sum + leftOut.failed, 0),
    otherDepth: shown.reduce((sum, { leftOut }) => sum + leftOut.otherDepth, 0),
  };
}

/** Linear between the nearest two, as NumPy and R do by default. NaN of nothing. */
export function percentile(sorted: readonly number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** Days are matched by month and day, so 29 February meets only earlier leap days, and moves no other date. */
function compareYears(
  means: ReadonlyMap<number, number>,
  year: number,
  earlierYears: readonly number[],
): Pick<Years, 'means' | 'low' | 'median' | 'high' | 'counts'> {
  const start = Date.UTC(year, 0);
  const days = Array.from({ length: (Date.UTC(year + 1, 0) - start) / DAY }, (_, i) => start + i * DAY);
  const earlier = days.map((day) =>
    earlierYears.flatMap((each) => means.get(sameDateIn(each, day)) ?? []).sort((a, b) => a - b),
  );
  const percentiles = (share: number): Float64Array =>
    Float64Array.from(earlier, (sorted) => percentile(sorted, share));
  return {
    means: Float64Array.from(days, (day) => means.get(day) ?? NaN),
    low: percentiles(0.1),
    median: percentiles(0.5),
    high: percentiles(0.9),
    counts: Float64Array.from(earlier, ({ length }) => length),
  };
}

/** NaN where that year has no such date. */
function sameDateIn(year: number, day: number): number {
  const date = new Date(day);
  const month = date.getUTCMonth();
  date.setUTCFullYear(year);
  return date.getUTCMonth() === month ? date.getTime() : NaN;
}
