// Private copies of the files that a page has sent, since the table reader needs them on a disk.
import { rmSync } from 'node:fs';
import { appendFile, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { isWorkbook, sizeRefusal } from '#shared/domain/imports.ts';
import { HOUR, MINUTE } from '#shared/time/time.ts';
import type { Environment } from '#core/base/environment.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { FileLock } from '#core/base/file-lock.ts';
import { takeFreeNumber } from '#core/base/free-number.ts';

export interface DroppedFile {
  path: string;
  bytes: number;
  /** About how many rows it has. Null in a workbook, whose bytes do not tell. */
  lines: number | null;
  usedAt: number;
}

type Context = Pick<Environment, 'lockFolder' | 'clock' | 'signal' | 'report'>;

const NAME = 'dropped';
/** A page that is closed or reloaded cannot be relied on to say so. */
const LONGEST_UNUSED = HOUR;
const LINE_FEED = 0x0a;
const WHOLLY = { recursive: true, force: true, maxRetries: 3 };

export class DroppedFiles {
  readonly #context: Context;
  readonly #files = new Map<string, DroppedFile>();
  #folder: Promise<string> | undefined;

  constructor(context: Context) {
    this.#context = context;
    clearLeftovers(context.lockFolder).catch(context.report);
  }

  async add(id: string, offset: number, bytes: Buffer): Promise<void> {
    try {
      if (offset === 0) await this.#begin(id, bytes);
      const file = this.get(id);
      if (offset !== file.bytes) throw lost();
      const refusal = sizeRefusal(offset + bytes.length, file.lines === null);
      if (refusal !== null) throw new SeicheError('too-large', refusal);
      file.bytes += bytes.length;
      if (file.lines !== null) file.lines += countLines(bytes);
      await appendFile(file.path, bytes);
    } catch (error) {
      await this.discard(id);
      throw explainFileError(error, `copy it to ${this.#context.lockFolder}`);
    }
  }

  /** Each use keeps the file for longer. */
  get(id: string): DroppedFile {
    const file = this.#files.get(id);
    if (!file) throw lost();
    file.usedAt = this.#context.clock();
    return file;
  }

  async discard(id: string): Promise<void> {
    const file = this.#files.get(id);
    this.#files.delete(id);
    if (file) await rm(file.path, WHOLLY);
  }

  async #begin(id: string, start: Buffer): Promise<void> {
    await this.discard(id);
    const folder = await (this.#folder ??= this.#takeFolder());
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const lines = isWorkbook(start) ? null : 0;
    this.#files.set(id, { path: join(folder, id), bytes: 0, lines, usedAt: this.#context.clock() });
  }

  async #takeFolder(): Promise<string> {
    const { lockFolder, signal } = this.#context;
    const { number, release } = takeFreeNumber(lockFolder, NAME);
    const folder = join(lockFolder, `${NAME}-${number}`);
    const timer = setInterval(() => this.#discardUnused(), 5 * MINUTE).unref();
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      try {
        rmSync(folder, WHOLLY);
      } catch {
        // Windows keeps a file that is still being read. The next start clears it away.
      }
      release();
    });
    await rm(folder, WHOLLY);
    return folder;
  }

  #discardUnused(): void {
    const { clock, report } = this.#context;
    for (const [id, { usedAt }] of this.#files)
      if (clock() - usedAt > LONGEST_UNUSED) this.discard(id).catch(report);
  }
}

function lost(): SeicheError {
  return new SeicheError('not-found', 'Seiche no longer has its copy of the file. Choose it again.');
}

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

/** A folder whose lock is free was left by a Seiche that was killed. */
async function clearLeftovers(lockFolder: string): Promise<void> {
  for (const entry of await readdir(lockFolder).catch(() => [])) {
    const release =
      entry.startsWith(`${NAME}-`) && new FileLock(lockFolder, entry.replace('-', ' ')).tryAcquire();
    if (release) await rm(join(lockFolder, entry), WHOLLY).finally(release);
  }
}
