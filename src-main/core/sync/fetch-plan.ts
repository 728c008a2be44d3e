import { intersectRanges, subtractRanges, type TimeRange } from '#shared/ranges.ts';
import { DAY, isFresh, startOfUtcDay } from '#shared/time.ts';
import { apiWindowStart } from '../portal/portal-client.ts';
import type { HeldRange } from '../store/held-ranges.ts';

const EMPTY_RANGE_LIFETIME = 7 * DAY;

export interface SeriesState {
  held: readonly HeldRange[];
  lastPointAt: number | null;
  latestReadingAt: number | null;
}

/** The parts of `range` that the library has never had an answer for, or whose empty answer has expired. */
function missingRanges(range: TimeRange, held: readonly HeldRange[], now: number): TimeRange[] {
  const trusted = held.filter(({ isEmpty, fetchedAt }) =>
    isFresh(fetchedAt, isEmpty ? EMPTY_RANGE_LIFETIME : Infinity, now),
  );
  return subtractRanges(range, trusted);
}

/**
 * The UTC day from which to ask the API for a series, or null when there is nothing to ask.
 * An answer younger than `maxAge` still counts as reaching to now.
 */
export function planFetch(wanted: TimeRange, state: SeriesState, maxAge: number, now: number): number | null {
  const range = intersectRanges(wanted, { start: apiWindowStart(now), end: now });
  if (!range) return null;

  const held = state.held.map((each) => {
    if (each.source !== 'api') return each;
    if (isFresh(each.fetchedAt, maxAge, now) && each.end >= each.fetchedAt) return { ...each, end: now };
    return { ...each, end: Math.min(each.end, each.fetchedAt, settledUntil(state, now)) };
  });
  const [firstGap] = missingRanges(range, held, now);
  return firstGap ? startOfUtcDay(firstGap.start) : null;
}

/** A buoy can deliver days late, so while a series shows signs of life, silence after its last point is not final. */
function settledUntil({ lastPointAt, latestReadingAt }: SeriesState, now: number): number {
  const lastPoint = lastPointAt ?? -Infinity;
  const isAlive = Math.max(lastPoint, latestReadingAt ?? -Infinity) >= apiWindowStart(now);
  return isAlive ? lastPoint + 1 : Infinity;
}
