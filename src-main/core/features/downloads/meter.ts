import type { Progress } from '#shared/domain/downloads.ts';
import { SECOND } from '#shared/time/time.ts';

/** A rate measured over less time than this would be a guess. */
const WARM_UP = SECOND;

/** Works out the rate and the time left for one run of a job, which may start part of the way through. */
export class Meter {
  readonly #now: () => number;
  readonly #startedAt: number;
  readonly #startFraction: number;
  #fraction: number;
  #values = 0;

  constructor(fraction: number, now = (): number => performance.now()) {
    this.#now = now;
    this.#startedAt = now();
    this.#startFraction = this.#fraction = fraction;
  }

  advance(activity: string, fraction: number, values: number): Progress {
    this.#fraction = Math.max(this.#fraction, fraction);
    this.#values += values;
    const elapsed = this.#now() - this.#startedAt;
    const gained = this.#fraction - this.#startFraction;
    const isWarm = elapsed >= WARM_UP;
    return {
      fraction: this.#fraction,
      activity,
      valuesPerSecond: isWarm && this.#values > 0 ? this.#values / (elapsed / SECOND) : null,
      timeLeft: isWarm && gained > 0 ? (elapsed * (1 - this.#fraction)) / gained : null,
    };
  }

  /** While nothing moves, there is no rate and no estimate to give. */
  stall(activity: string): Progress {
    return { fraction: this.#fraction, activity, valuesPerSecond: null, timeLeft: null };
  }
}
