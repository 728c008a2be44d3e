// Sources fill holes, correct values and add flags, most of all in the weeks after a measurement.
import { intersectRanges, type TimeRange } from '#shared/time/ranges.ts';
import { DAY, isFresh, startOfUtcDay } from '#shared/time/time.ts';
import { DUE, type HeldRange } from '#core/store/held-ranges.ts';

/** What was fetched this soon after it was measured has the short lifetime. */
const SETTLING_TIME = 60 * DAY;
const SHORT_LIFETIME = 7 * DAY;
const LONG_LIFETIME = 90 * DAY;
/** The archive trails the API by up to 30 hours, so "no rows" this close to the time of asking proves nothing. */
export const ARCHIVE_LAG = 3 * DAY;

/**
 * The part of a held range that needs no new request. An answer younger than `maxAge` is trusted whole,
 * and if it reached the moment of asking, for the time since then too.
 */
export function trustedPart(held: HeldRange, now: number, maxAge: number): TimeRange | null {
  const { start, end, checkedAt, source } = held;
  if (checkedAt === DUE || !isFresh(checkedAt, LONG_LIFETIME, now)) return null;
  if (isFresh(checkedAt, maxAge, now)) return { start, end: end > checkedAt ? Infinity : end };
  // A faulty server also answers with nothing, so what it has withdrawn is asked for at every use.
  if (source === 'archive' && held.isWithdrawn) return null;
  if (isFresh(checkedAt, SHORT_LIFETIME, now)) return answeredPart(held);
  return intersectRanges(held, { start, end: startOfUtcDay(checkedAt - SETTLING_TIME) });
}

/** A held range, less the days for which the archive was too far behind to answer. */
export function answeredPart(held: HeldRange): TimeRange | null {
  const isTentative = held.source === 'archive' && held.isEmpty;
  const end = isTentative ? startOfUtcDay(held.fetchedAt - ARCHIVE_LAG) : Infinity;
  return intersectRanges(held, { start: -Infinity, end });
}
