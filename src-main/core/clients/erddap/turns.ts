import { FileLock, type Release } from '#core/base/file-lock.ts';
import type { Priority } from '#core/base/http/retry.ts';

/** Allows one request at a time across this user's Seiche processes, since ERDDAP bans parallel ones. */
export class Turns {
  readonly #request: FileLock;
  readonly #nextInteractive: FileLock;
  readonly #nextBulk: FileLock;

  constructor(lockFolder: string, server: string) {
    this.#request = new FileLock(lockFolder, `request ${server}`);
    this.#nextInteractive = new FileLock(lockFolder, `interactive ${server}`);
    this.#nextBulk = new FileLock(lockFolder, `bulk ${server}`);
  }

  /** Whoever waits holds a place in line, so a download cannot take turn after turn while others wait. */
  take(priority: Priority, signal: AbortSignal): Promise<Release> {
    return priority === 'interactive'
      ? this.#nextInteractive.while(signal, () => this.#request.acquire(signal))
      : this.#nextBulk.while(signal, () =>
          this.#request.acquire(signal, () => this.#nextInteractive.isFree()),
        );
  }
}
