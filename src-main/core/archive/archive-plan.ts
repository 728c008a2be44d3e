import { intersectRanges, subtractRanges, type TimeRange } from '#shared/ranges.ts';
import { DAY, HOUR, startOfUtcDay } from '#shared/time.ts';
import { apiWindowStart } from '../portal/portal-client.ts';
import { NO_POINTS, type Points } from '../series/points.ts';
import { isTrusted, type HeldRange } from '../store/held-ranges.ts';

/** The archive trails the API by up to 30 hours, so "no rows" this close to now proves nothing. */
const ARCHIVE_LAG = 3 * DAY;
/** Anything shorter is only the wait between two reports. */
const LONGEST_PAUSE = 6 * HOUR;

export interface Coverage {
  first: number | null;
  last: number | null;
}

/** What the archive has yet to be asked of one series. What the API gave is provisional, so it counts as a gap. */
export function archiveGaps(
  wanted: readonly TimeRange[],
  held: readonly HeldRange[],
  { first }: Coverage,
  now: number,
): TimeRange[] {
  const possible = { start: startOfUtcDay(first ?? 0), end: startOfUtcDay(now) + DAY };
  const answered = held.filter((range) => range.source === 'archive' && isTrusted(range, now));
  return wanted
    .flatMap((range) => intersectRanges(range, possible) ?? [])
    .flatMap((range) => subtractRanges(range, answered));
}

/**
 * What a reply settles for one series. Where the archive's record begins or ends, or has a long silence
 * that the API may be able to fill, it speaks only for the span of its own points. The rest is empty.
 */
export function settledParts(
  window: TimeRange,
  points: Points,
  coverage: Coverage,
  now: number,
): { range: TimeRange; points: Points }[] {
  const [first, last] = [points.times[0], points.times.at(-1)];
  const pause = window.end <= apiWindowStart(now) ? Infinity : LONGEST_PAUSE;
  const filled: TimeRange[] = [];
  if (first !== undefined && last !== undefined) {
    const isStartSettled = window.start > (coverage.first ?? Infinity) && first - window.start < pause;
    const isEndSettled = window.end <= (coverage.last ?? -Infinity) && window.end - last < pause;
    filled.push({ start: isStartSettled ? window.start : first, end: isEndSettled ? window.end : last + 1 });
  }
  const empty = subtractRanges(
    { start: window.start, end: Math.min(window.end, startOfUtcDay(now - ARCHIVE_LAG)) },
    filled,
  );
  return [
    ...filled.map((range) => ({ range, points })),
    ...empty.map((range) => ({ range, points: NO_POINTS })),
  ];
}
