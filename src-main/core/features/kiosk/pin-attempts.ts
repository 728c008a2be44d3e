import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { MINUTE, SECOND, type Clock } from '#shared/time/time.ts';
import { fileCauseOf } from '#core/base/file-errors.ts';
import type { Log } from '#core/base/log.ts';
import { writeWhole } from '#core/base/write-whole.ts';

const FREE_TRIES = 2;
const FIRST_WAIT = 5 * SECOND;
/** Short enough that a child at the keypad cannot keep staff out for long. */
const LONGEST_WAIT = 5 * MINUTE;

const recordSchema = z.object({ failures: z.int().nonnegative(), lastAt: z.number() });
type AttemptRecord = z.infer<typeof recordSchema>;
const CLEAN: AttemptRecord = { failures: 0, lastAt: 0 };

/** Counts wrong PINs on disk, so that pulling the plug buys no new tries. */
export class PinAttempts {
  readonly #file: string;
  readonly #clock: Clock;
  readonly #log: Log;
  #record: AttemptRecord;

  constructor(folder: string, clock: Clock, log: Log) {
    this.#file = join(folder, 'kiosk-attempts.json');
    this.#clock = clock;
    this.#log = log;
    try {
      this.#record = recordSchema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      this.#record = CLEAN;
    }
  }

  /** Null when a PIN may be tried now. */
  retryAt(): number | null {
    const now = this.#clock();
    // A clock that was set back must not stretch the wait.
    if (this.#record.lastAt > now) this.#record = { ...this.#record, lastAt: now };
    const { failures, lastAt } = this.#record;
    if (failures <= FREE_TRIES) return null;
    const time = lastAt + Math.min(FIRST_WAIT * 2 ** (failures - FREE_TRIES - 1), LONGEST_WAIT);
    return time > now ? time : null;
  }

  count(): void {
    this.#keep({ failures: this.#record.failures + 1, lastAt: this.#clock() });
  }

  clear(): void {
    if (this.#record.failures > 0) this.#keep(CLEAN);
  }

  #keep(record: AttemptRecord): void {
    this.#record = record;
    try {
      writeWhole(this.#file, JSON.stringify(record));
    } catch (error) {
      // Staff must still get in when the disk is full.
      this.#log.warn(`Cannot record a PIN attempt: ${fileCauseOf(error)}`);
    }
  }
}
