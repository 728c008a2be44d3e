import { existsSync, readFileSync } from 'node:fs';
import { formatDuration, HOUR, isFresh } from '#shared/time/time.ts';
import { sharedFile } from '../file-lock.ts';
import { writeWhole } from '../write-whole.ts';
import { RetryableError, type Service } from './exchange.ts';

/** One wrong header must not shut a service for good. */
const LONGEST_PAUSE = HOUR;

/** Thrown instead of sending a request while the server has asked for a pause. */
export class Paused extends RetryableError {
  constructor(service: Service, remaining: number) {
    const message = `The ${service} is busy, and has asked to be left alone for another ${formatDuration(remaining)}.`;
    super('server-failed', message, remaining);
  }
}

/** A server's request to be left alone, which binds all of this user's Seiche processes. */
export class Pause {
  readonly #file: string;

  constructor(lockFolder: string, server: string) {
    this.#file = sharedFile(lockFolder, server, 'pause');
  }

  begin(length: number): void {
    writeWhole(this.#file, `${Date.now()} ${Math.min(length, LONGEST_PAUSE)}`);
  }

  throwIfPaused(service: Service): void {
    if (!existsSync(this.#file)) return;
    const [start = NaN, length = NaN] = readFileSync(this.#file, 'ascii').split(' ').map(Number);
    const now = Date.now();
    if (isFresh(start, length, now)) throw new Paused(service, start + length - now);
  }
}
