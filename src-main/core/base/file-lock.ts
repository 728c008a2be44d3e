// Locks between processes. SQLite's own file locks work on all three systems, and the system frees them
// when their holder dies, so a kill never leaves a stale one.
import { createHash } from 'node:crypto';
import { mkdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { errorCodeOf } from './file-errors.ts';

export type Release = () => void;

export const POLL_INTERVAL = 20;
/** How long a sharer waits for the lock, since `isShared` briefly takes it exclusively to test it. */
const LONGEST_LOOK = 1000;

/** The file that stands for a name, which may be any text. */
export function sharedFile(folder: string, name: string, extension: string): string {
  return join(folder, `${createHash('sha256').update(name).digest('hex').slice(0, 24)}.${extension}`);
}

export class FileLock {
  readonly #folder: string;
  readonly #file: string;

  constructor(folder: string, name: string) {
    this.#folder = folder;
    this.#file = sharedFile(folder, name, 'lock');
  }

  /** Null while anyone holds it, in this process too. */
  tryAcquire(): Release | null {
    return this.#take('BEGIN IMMEDIATE', 0);
  }

  /** Takes a shared lock. Null if someone holds it exclusively for longer than `timeout`. */
  share(timeout: number): Release | null {
    return this.#take('BEGIN; SELECT 1 FROM sqlite_schema', timeout);
  }

  /** Takes an exclusive lock. Null if any other holder stays for longer than `timeout`. */
  takeAlone(timeout: number): Release | null {
    return this.#take('BEGIN EXCLUSIVE', timeout);
  }

  /** Holds a shared lock while `work` runs, so that `isShared` reports the work to other processes. */
  async whileSharing<T>(work: () => Promise<T>): Promise<T> {
    const release = this.share(LONGEST_LOOK);
    try {
      return await work();
    } finally {
      release?.();
    }
  }

  isShared(): boolean {
    const release = this.takeAlone(0);
    release?.();
    return release === null;
  }

  isFree(): boolean {
    const release = this.tryAcquire();
    release?.();
    return release !== null;
  }

  /** Shows that the holder is still running. It does not open the file, which would drop the lock. */
  touch(): void {
    try {
      utimesSync(this.#file, new Date(), new Date());
    } catch {
      // The file has been cleared away with other temporary ones, so nobody can be waiting for it.
    }
  }

  touchedAt(): number {
    return Math.floor(statSync(this.#file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  }

  /** The signal must bound the wait, since the holder may be suspended. A `Lease` needs no such bound. */
  async acquire(signal: AbortSignal): Promise<Release> {
    for (;;) {
      signal.throwIfAborted();
      const release = this.tryAcquire();
      if (release) return release;
      await sleep(POLL_INTERVAL);
    }
  }

  #take(statements: string, timeout: number): Release | null {
    mkdirSync(this.#folder, { recursive: true });
    const database = new Sqlite(this.#file, { timeout });
    try {
      database.exec(`PRAGMA journal_mode = MEMORY; ${statements}`);
      return () => void database.close();
    } catch (error) {
      database.close();
      if (errorCodeOf(error).startsWith('SQLITE_BUSY')) return null;
      throw error;
    }
  }
}
