// The system frees a dead process's locks, but not those of one that is suspended, as by Ctrl+Z.
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isFresh, SECOND } from '#shared/time/time.ts';
import { FileLock, POLL_INTERVAL, sharedFile, type Release } from './file-lock.ts';

const BEAT_INTERVAL = SECOND;
/** A holder that has shown no sign of life for this long has stopped. */
const LONGEST_SILENCE = 15 * SECOND;
/** It is watched for this long as well, in case it was the clock that jumped, or the computer that slept. */
const SHORTEST_WATCH = 3 * BEAT_INTERVAL;

export interface Tenure {
  release: Release;
  /** Fires when the holder, having been suspended, finds that the others went on without it. */
  lost: AbortSignal;
}

/**
 * A lock that passes on when its holder stops running. It is a row of file locks: the first that has not been
 * marked as abandoned is the one that counts.
 */
export class Lease {
  readonly #folder: string;
  readonly #name: string;
  #watch = { beat: NaN, since: 0 };

  constructor(folder: string, name: string) {
    this.#folder = folder;
    this.#name = name;
  }

  /** Null while a running process holds it, this one included. */
  tryTake(): Tenure | null {
    const { lock, marker } = this.#current();
    const release = lock.tryAcquire();
    if (!release) {
      if (this.#hasStopped(lock)) writeFileSync(marker, '');
      return null;
    }
    const loss = new AbortController();
    const beat = (): void => (existsSync(marker) ? loss.abort() : lock.touch());
    const timer = setInterval(beat, BEAT_INTERVAL).unref();
    beat();
    return {
      lost: loss.signal,
      release: () => {
        clearInterval(timer);
        release();
      },
    };
  }

  isFree(): boolean {
    const tenure = this.tryTake();
    tenure?.release();
    return tenure !== null;
  }

  /** Waits until it is free at a moment when `mayTake` agrees. */
  async take(signal: AbortSignal, mayTake = (): boolean => true): Promise<Tenure> {
    for (;;) {
      signal.throwIfAborted();
      const tenure = mayTake() ? this.tryTake() : null;
      if (tenure) return tenure;
      await sleep(POLL_INTERVAL);
    }
  }

  async while<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const { release } = await this.take(signal);
    try {
      return await work();
    } finally {
      release();
    }
  }

  #current(): { lock: FileLock; marker: string } {
    for (let number = 0; ; number++) {
      const name = `${this.#name} ${number}`;
      const marker = sharedFile(this.#folder, name, 'abandoned');
      if (!existsSync(marker)) return { lock: new FileLock(this.#folder, name), marker };
    }
  }

  #hasStopped(lock: FileLock): boolean {
    const [beat, now] = [lock.touchedAt(), performance.now()];
    if (beat !== this.#watch.beat) this.#watch = { beat, since: now };
    return now - this.#watch.since > SHORTEST_WATCH && !isFresh(beat, LONGEST_SILENCE, Date.now());
  }
}
