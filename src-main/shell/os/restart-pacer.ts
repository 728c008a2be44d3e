import { backoffDelay, type BackoffPolicy } from '#core/base/backoff.ts';

export interface RestartPolicy extends BackoffPolicy {
  /** A process that lives this long has its count of failures reset. */
  healthyUptime: number;
}

/** Spaces out the restarts of something that keeps failing. */
export class RestartPacer {
  readonly #policy: RestartPolicy;
  #startedAt = performance.now();
  #failuresInARow = 0;

  constructor(policy: RestartPolicy) {
    this.#policy = policy;
  }

  /** Counts a failure, and gives the time to wait before starting again. */
  nextDelay(): number {
    const now = performance.now();
    if (now - this.#startedAt > this.#policy.healthyUptime) this.forgive();
    const delay = backoffDelay(++this.#failuresInARow, this.#policy);
    this.#startedAt = now + delay;
    return delay;
  }

  forgive(): void {
    this.#failuresInARow = 0;
  }
}
