import { DAY, MINUTE } from '#shared/time.ts';
import type { DemoPlatform } from '../platform.ts';
import { RECORD_START, reportTimes } from '../reports.ts';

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
  // Long enough to outlast an outage, however seldom the platform reports.
  const opening = { start: RECORD_START, end: RECORD_START + DAY + 4 * platform.kit.interval };
  const first = [...reportTimes(platform, opening, now)].at(-1);
  const [last] = reportTimes(platform, { start: RECORD_START, end: now - LAG + 1 }, now);
  return first === undefined || last === undefined ? null : { first, last };
}
