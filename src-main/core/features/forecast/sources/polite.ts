import pLimit from 'p-limit';
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import { HOUR, isFresh, MINUTE, SECOND, type Clock } from '#shared/time/time.ts';
import { backoffDelay } from '#core/base/backoff.ts';
import { RetryableError } from '#core/base/http/exchange.ts';
import type { Log } from '#core/base/log.ts';
import type { Source } from './source.ts';

interface Rest {
  error: SeicheError;
  failures: number;
  since: number;
  length: number;
}

const READS_AT_ONCE = 4;
const REST = { first: 30 * SECOND, longest: 10 * MINUTE };
const LONGEST_RETRY_AFTER = HOUR;
const ABSENCE_REMEMBERED = 10 * MINUTE;

/** Limits parallel reads, pauses an area after it fails, and never asks twice for what a service lacks. */
export function polite(source: Source, clock: Clock, log: Log): Source {
  const limit = pLimit(READS_AT_ONCE);
  const rests = new Map<string, Rest>();
  const absences = new Map<string, number>();

  function restOf(area: string): Rest | null {
    const rest = rests.get(area);
    return rest && isFresh(rest.since, rest.length, clock()) ? rest : null;
  }

  function beginRest(area: string, error: SeicheError): void {
    const failures = (rests.get(area)?.failures ?? 0) + 1;
    const asked = error instanceof RetryableError ? Math.min(error.retryAfter, LONGEST_RETRY_AFTER) : 0;
    rests.set(area, {
      error,
      failures,
      since: clock(),
      length: Math.max(asked, backoffDelay(failures, REST)),
    });
    log.warn(`Forecast for ${area}: ${error.message}${error.cause ? ` (${messageOf(error.cause)})` : ''}`);
  }

  const read: Source['read'] = async (area, wanted) => {
    for (const [key, since] of absences)
      if (!isFresh(since, ABSENCE_REMEMBERED, clock())) absences.delete(key);
    const key = `${area} ${wanted.field} ${wanted.time}`;
    if (absences.has(key)) return null;
    const rest = restOf(area);
    if (rest) throw rest.error;
    try {
      const found = await source.read(area, wanted);
      rests.delete(area);
      if (!found) absences.set(key, clock());
      return found;
    } catch (error) {
      // Reads that were under way together count as one failure.
      if (error instanceof SeicheError && !restOf(area)) beginRest(area, error);
      throw error;
    }
  };
  return { ...source, read: (area, wanted) => limit(read, area, wanted) };
}
