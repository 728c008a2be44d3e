import { abortable } from '../abortable.ts';
import type { Access, Priority } from './retry.ts';

export interface QueuePolicy {
  concurrency: number;
  /** The least time between the starts of two requests. */
  gap: number;
}

/** Lets a few requests go at a time with a gap between them, and a screen's before a download's. */
export class RequestQueue {
  readonly #policy: QueuePolicy;
  readonly #waiting: Record<Priority, Set<() => void>> = { interactive: new Set(), bulk: new Set() };
  #inFlight = 0;
  #nextStart = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(policy: QueuePolicy) {
    this.#policy = policy;
  }

  async inTurn<T>({ priority, signal }: Access, send: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const { promise: turn, resolve: start }: PromiseWithResolvers<void> = Promise.withResolvers();
    this.#waiting[priority].add(start);
    this.#advance();
    try {
      await abortable(turn, signal);
      return await send();
    } finally {
      const neverStarted = this.#waiting[priority].delete(start);
      if (!neverStarted) this.#inFlight--;
      this.#advance();
    }
  }

  #advance(): void {
    clearTimeout(this.#timer);
    const line = this.#waiting.interactive.size > 0 ? this.#waiting.interactive : this.#waiting.bulk;
    const [start] = line;
    if (!start || this.#inFlight >= this.#policy.concurrency) return;
    const early = this.#nextStart - performance.now();
    if (early > 0) {
      this.#timer = setTimeout(() => this.#advance(), early);
      return;
    }
    this.#nextStart = performance.now() + this.#policy.gap;
    this.#inFlight++;
    line.delete(start);
    start();
    this.#advance();
  }
}
