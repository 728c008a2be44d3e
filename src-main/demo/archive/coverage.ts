import { DAY, MINUTE, subtractRanges, type TimeRange } from '#shared/time/time.ts';
import type { DemoPlatform } from '../platform.ts';
import { RECORD_START, reportTimes } from '../reports.ts';
import { stayAshore } from '../winter.ts';

/** The times of an archive's first and last rows. */
export interface Coverage {
  first: number;
  last: number;
}

/** The archive trails the API. */
const LAG = 90 * MINUTE;

/** Null when the clock is set before the first report. */
export function coverageOf(platform: DemoPlatform, now: number): Coverage | null {
  const { collectedAt } = platform;
  if (collectedAt !== undefined) return collectedAt < now ? { first: collectedAt, last: collectedAt } : null;
  const [last] = archivedTimes(platform, { start: RECORD_START, end: now - LAG + 1 }, now);
  if (last === undefined) return null;
  // Long enough to outlast an outage, however seldom the platform reports.
  const opening = DAY + 4 * platform.kit.interval;
  for (const part of subtractRanges({ start: RECORD_START, end: last + 1 }, platform.holes)) {
    const stay = platform.isSeasonal ? stayAshore(platform.seed, part.start) : null;
    const start = stay?.end ?? part.start;
    const first = [...archivedTimes(platform, { start, end: start + opening }, now)].at(-1);
    if (first !== undefined) return { first, last };
  }
  return null;
}

/** The times of the archive's rows within a range, newest first. */
export function* archivedTimes(platform: DemoPlatform, range: TimeRange, now: number): Generator<number> {
  for (const part of subtractRanges(range, platform.holes).reverse()) yield* reportTimes(platform, part, now);
}
