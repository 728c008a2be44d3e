import type { Years } from '#shared/calls/analysis.ts';
import { DAY } from '#shared/time.ts';

/** Linear between the nearest two, as NumPy and R do by default. NaN of nothing. */
export function percentile(sorted: readonly number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** Days are matched by month and day, so 29 February meets only earlier leap days, and moves no other date. */
export function compareYears(
  means: ReadonlyMap<number, number>,
  wanted: number | undefined,
): Omit<Years, 'failed'> | null {
  const years = [...new Set(Array.from(means.keys(), (day) => new Date(day).getUTCFullYear()))].sort(
    (a, b) => a - b,
  );
  const year = years.find((each) => each === wanted) ?? years.at(-1);
  if (year === undefined) return null;

  const start = Date.UTC(year, 0);
  const days = Array.from({ length: (Date.UTC(year + 1, 0) - start) / DAY }, (_, i) => start + i * DAY);
  const earlierYears = years.filter((each) => each < year);
  const earlier = days.map((day) =>
    earlierYears.flatMap((each) => means.get(sameDateIn(each, day)) ?? []).sort((a, b) => a - b),
  );
  const percentiles = (share: number): Float64Array =>
    Float64Array.from(earlier, (sorted) => percentile(sorted, share));
  return {
    year,
    years,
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
