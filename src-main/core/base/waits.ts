import { SECOND } from '#shared/time/time.ts';

/** A shorter wait is over before anyone could read about it. */
export const NOTICEABLE = 2 * SECOND;
/** A server often takes a few seconds, and a spinner says enough of that. */
export const SLOW_REPLY = 10 * SECOND;

interface WaitOptions {
  /** How long the wait must last before it is told. */
  after?: number;
  /** Also given the reason then, for work that has its own place to show it. */
  onWait?: (reason: string) => void;
}

/** What the core is waiting for at present, in sentences for the sync indicator and the command line. */
export class Waits {
  readonly #told = new Set<{ reason: string }>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  reasons(): string[] {
    return [...new Set([...this.#told].map(({ reason }) => reason))];
  }

  /** Gives the function that ends the wait. */
  begin(reason: string | (() => string), { after = NOTICEABLE, onWait }: WaitOptions = {}): () => void {
    const wait = { reason: '' };
    const timer = setTimeout(() => {
      wait.reason = typeof reason === 'string' ? reason : reason();
      this.#told.add(wait);
      this.#onChange();
      onWait?.(wait.reason);
    }, after).unref();
    return () => {
      clearTimeout(timer);
      if (this.#told.delete(wait)) this.#onChange();
    };
  }

  /** For a wait that blocks the thread, so that no timer could tell it later. */
  whileBlocked<T>(reason: string, work: () => T): T {
    const wait = { reason };
    this.#told.add(wait);
    this.#onChange();
    try {
      return work();
    } finally {
      this.#told.delete(wait);
      this.#onChange();
    }
  }

  during<T>(work: Promise<T>, reason: string | (() => string), options?: WaitOptions): Promise<T> {
    return work.finally(this.begin(reason, options));
  }
}
