import { LRUCache } from 'lru-cache';
import type { ErrorCode } from '#shared/domain/errors.ts';
import { isFresh, MINUTE } from '#shared/time/time.ts';
import type { Environment } from '#core/base/environment.ts';

export interface Errand {
  /** Null once it has ended. It never rejects. */
  running: Promise<void> | null;
  /** By `performance.now`. */
  startedAt: number;
  endedAt: number | null;
  /** Of the last time that it ended. */
  failure: ErrorCode | null;
}

/** Starts some fetching unless it is under way or was done lately, and says how it stands. It does not wait. */
export type RunErrand = (key: string, work: () => Promise<unknown>) => Errand;

const REST = { afterSuccess: 5 * MINUTE, afterFailure: MINUTE };
const OFFLINE: Errand = { running: null, startedAt: 0, endedAt: null, failure: 'offline' };

export function createErrands({
  isOffline,
  clock,
  report,
}: Pick<Environment, 'isOffline' | 'clock' | 'report'>): RunErrand {
  const errands = new LRUCache<string, Errand>({ max: 500 });
  return (key, work) => {
    if (isOffline) return OFFLINE;
    const last = errands.get(key);
    const rest = last?.failure ? REST.afterFailure : REST.afterSuccess;
    if (last && (last.running || isFresh(last.endedAt, rest, clock()))) return last;
    const end = (failure: ErrorCode | null): void => {
      errands.set(key, { ...errand, running: null, endedAt: clock(), failure });
    };
    const errand: Errand = {
      running: work().then(
        () => end(null),
        (error: unknown) => end(report(error).code),
      ),
      startedAt: performance.now(),
      endedAt: null,
      failure: last?.failure ?? null,
    };
    errands.set(key, errand);
    return errand;
  };
}

/** Why there is nothing to show, if it is because of these errands. */
export function troubleOf(errands: readonly Errand[]): 'loading' | 'offline' | 'failed' | null {
  if (errands.some(({ running, failure }) => running && !failure)) return 'loading';
  if (errands.some(({ failure }) => failure === 'offline')) return 'offline';
  return errands.some(({ failure }) => failure) ? 'failed' : null;
}
