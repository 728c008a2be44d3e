import { DAY, formatUtcDay, parseUtcDay } from './time.ts';

/** A half-open span of time: `start` is inside it and `end` is not. */
export interface TimeRange {
  start: number;
  end: number;
}

export const ALL_TIME: TimeRange = { start: -Infinity, end: Infinity };

export function intersectRanges(a: TimeRange, b: TimeRange): TimeRange | null {
  const start = Math.max(a.start, b.start);
  const end = Math.min(a.end, b.end);
  return start < end ? { start, end } : null;
}

/** What each of `ranges` has within `bounds`, where it has anything. */
export function clipRanges(ranges: readonly TimeRange[], bounds: TimeRange): TimeRange[] {
  return ranges.flatMap((range) => intersectRanges(range, bounds) ?? []);
}

/** The parts of `range` that no cover reaches, in order. Covers may overlap and come in any order. */
export function subtractRanges(range: TimeRange, covers: readonly TimeRange[]): TimeRange[] {
  const gaps: TimeRange[] = [];
  let start = range.start;
  for (const cover of covers.toSorted((a, b) => a.start - b.start)) {
    if (!intersectRanges(cover, range)) continue;
    if (cover.start > start) gaps.push({ start, end: cover.start });
    start = Math.max(start, cover.end);
  }
  if (start < range.end) gaps.push({ start, end: range.end });
  return gaps;
}

/** The same moments as the fewest ranges, in order. */
export function unionOfRanges(ranges: readonly TimeRange[]): TimeRange[] {
  return subtractRanges(ALL_TIME, subtractRanges(ALL_TIME, ranges));
}

export function lengthOf(ranges: readonly TimeRange[]): number {
  return ranges.reduce((sum, { start, end }) => sum + end - start, 0);
}

/** From the start of one UTC day to the end of another. Null leaves that side open. */
export function rangeOfDays(first: string | null, last: string | null): TimeRange {
  return { start: parseUtcDay(first ?? '') ?? -Infinity, end: (parseUtcDay(last ?? '') ?? Infinity) + DAY };
}

/** The first and last UTC day that a range touches. */
export function daysOf(range: TimeRange): [first: string, last: string] {
  return [formatUtcDay(range.start), formatUtcDay(range.end - 1)];
}

export const PERIODS = ['24h', '7d', '30d'] as const;
export type Period = (typeof PERIODS)[number];

const PERIOD_LENGTHS: Record<Period, number> = { '24h': DAY, '7d': 7 * DAY, '30d': 30 * DAY };

/** The period that ends with, and includes, the moment `last`. */
export function periodEndingAt(period: Period, last: number): TimeRange {
  return { start: last - PERIOD_LENGTHS[period], end: last + 1 };
}
