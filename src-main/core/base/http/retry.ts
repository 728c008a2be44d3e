import { setTimeout as sleep } from 'node:timers/promises';
import { type BackoffPolicy, backoffDelay } from '../backoff.ts';
import { RetryableError } from './exchange.ts';

/** `interactive` is for someone who is looking at the screen. */
export type Priority = 'interactive' | 'bulk';

/** Describes the caller of a request, which decides how it is queued, retried and cancelled. */
export interface Access {
  priority: Priority;
  signal: AbortSignal;
  /** Overrides the retry policy's number of retries. */
  retries?: number;
  /** Told what holds a request up: its turn, a slow server, or a failure after which it is tried again. */
  onWait?: (reason: string) => void;
}

export interface RetryPolicy {
  retries: number;
  backoff: BackoffPolicy;
}

/** Only `retry` uses up a try. `wait` is for a lost network or a pause that the server asked for. */
export type Reaction = 'give-up' | 'retry' | 'wait' | 'at-once';

interface RetryOptions extends RetryPolicy {
  signal: AbortSignal;
  /** `failures` is how many tries were used up before this one. */
  reactTo: (error: unknown, failures: number) => Reaction | Promise<Reaction>;
  /** The longest wait that a server may ask for. It defaults to the longest backoff. */
  longestWait?: number;
  /** How far the work has come. Tries are counted afresh after one that adds 1 or more to it. */
  progress?: () => number;
  /** Called as a pause before the next try begins. What it returns is called as the pause ends. */
  onPause?: (error: unknown, reaction: Reaction) => () => void;
}

/** Waiting for a network begins this far along the backoff, since it seldom returns within a second. */
const WAIT_HEAD_START = 3;

export async function retry<T>(attempt: () => Promise<T>, options: RetryOptions): Promise<T> {
  const {
    retries,
    backoff,
    signal,
    reactTo,
    longestWait = backoff.longest,
    progress = () => 0,
    onPause,
  } = options;
  for (let [failures, waits, furthest] = [0, 0, progress()]; ;) {
    try {
      return await attempt();
    } catch (error) {
      signal.throwIfAborted();
      if (progress() >= furthest + 1) [failures, waits] = [0, 0];
      furthest = Math.max(furthest, progress());
      const reaction = await reactTo(error, failures);
      if (reaction === 'at-once') continue;
      const asked = error instanceof RetryableError ? error.retryAfter : 0;
      if (reaction === 'give-up' || asked > longestWait || (reaction === 'retry' && ++failures > retries))
        throw error;
      const step = reaction === 'wait' && asked === 0 ? ++waits + WAIT_HEAD_START : failures;
      const endPause = onPause?.(error, reaction);
      await sleep(Math.max(asked, backoffDelay(step, backoff)), null, { signal }).finally(endPause);
    }
  }
}
