import { createHash, randomUUID } from 'node:crypto';
import {
  copyFile,
  mkdir,
  open,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  type FileHandle,
} from 'node:fs/promises';
import { constants, existsSync, lstatSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, parse } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { DAY } from '#shared/time/time.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import type { Release } from '#core/base/file-lock.ts';
import { takeFreeNumber } from '#core/base/free-number.ts';
import { MEBIBYTE } from '#core/base/limits.ts';
import { tasksOfAnySize } from '#core/base/workers.ts';
import { endTurnOf } from './folder-turn.ts';
import { hashFile } from './hash-worker.ts';
import { keepIfOpen, renameOver, unlessOpen } from './open-files.ts';
import { shareWithWriters } from './shared-folder.ts';

/** The underscore makes readers of a whole folder, such as pyarrow, skip it. */
const REPLACED_FOLDER = '_replaced';

export interface FileFacts {
  bytes: number;
  /** In Frictionless form: `sha256:` and the digest. */
  hash: string;
}

/** A smaller file is not worth a thread. */
const LEAST_BYTES_FOR_WORKER = 8 * MEBIBYTE;
const runTask = tasksOfAnySize(import.meta.dirname, 'hash-worker', { hashFile });

const DRAFT_NAME = /^\.seiche-[\da-f-]+\.partial$/;
/** Another writer's draft that has not grown for this long is given up, however wrong its clock's zone is. */
const ABANDONED_AFTER = 2 * DAY;

/** Files that are written under a hidden name, and get their real one only when whole. */
export class Drafts {
  /** Tells this writer from any other that is at work in the folder, on any computer. */
  readonly writer: string;
  readonly #folder: string;
  readonly #drafts: { path: string; file: FileHandle }[] = [];

  /** Runs `work`, and removes the drafts that it leaves, and those of a run that was killed. */
  static async in<T>(folder: string, lockFolder: string, work: (drafts: Drafts) => Promise<T>): Promise<T> {
    try {
      const place = await realpath(folder);
      const { writer, release } = takeWriter(place, lockFolder);
      const drafts = new Drafts(folder, writer);
      try {
        // A job has two writers at a time, so a killed one may have left the next one's things too.
        const next = takeWriter(place, lockFolder);
        await Promise.all([sweep(folder, [writer, next.writer]), endTurnOf(folder, next.writer)]).finally(
          next.release,
        );
        return await work(drafts);
      } finally {
        await Promise.allSettled(drafts.#drafts.map(({ file }) => file.close()));
        await Promise.allSettled([sweep(folder, [writer])]);
        release();
      }
    } catch (error) {
      throw explainFileError(error, `write to ${folder}`);
    }
  }

  private constructor(folder: string, writer: string) {
    this.#folder = folder;
    this.writer = writer;
  }

  readonly open = async (): Promise<FileHandle> => {
    const path = join(this.#folder, `.seiche-${this.writer}-${randomUUID()}.partial`);
    const file = await open(path, 'wx');
    this.#drafts.push({ path, file });
    return file;
  };

  /** Flushes and closes the drafts opened since the last call, and returns their paths in order. */
  async finish(): Promise<string[]> {
    for (const { file } of this.#drafts) {
      await file.sync();
      await file.close();
    }
    return this.#drafts.splice(0).map(({ path }) => path);
  }

  /** Finishes the one open draft and names it. */
  async finishAs(path: string): Promise<void> {
    for (const draft of await this.finish()) await renameOver(draft, path);
  }
}

function takeWriter(place: string, lockFolder: string): { writer: string; release: Release } {
  const { number, release } = takeFreeNumber(lockFolder, `writer in ${place}`);
  const hash = createHash('sha256').update(`${hostname()} ${lockFolder} ${number} ${place}`);
  return { writer: hash.digest('hex').slice(0, 12), release };
}

/** Removes these writers' drafts, and any that are abandoned. */
async function sweep(folder: string, writers: readonly string[]): Promise<void> {
  const names = (await readdir(folder)).filter((name) => DRAFT_NAME.test(name));
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(folder, name);
      const isTheirs = writers.some((writer) => name.startsWith(`.seiche-${writer}-`));
      if (isTheirs || Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER) await rm(path);
    }),
  );
}

/** False too for a file that is not there or may not be read. Throws if another program keeps it from being read. */
export async function hasContent(path: string, { bytes, hash }: FileFacts): Promise<boolean> {
  const compare = async (): Promise<boolean> =>
    (await stat(path)).size === bytes && (await factsOf(path)).hash === hash;
  return unlessOpen(path, compare).catch(keepIfOpen);
}

/** Measures and hashes the whole file, or its first `limit` bytes. */
export async function factsOf(path: string, limit = Infinity): Promise<FileFacts> {
  const isSmall = Math.min((await stat(path)).size, limit) < LEAST_BYTES_FOR_WORKER;
  const { bytes, digest } = await runTask('hashFile', [path, limit], { isSmall });
  return { bytes, hash: `sha256:${digest}` };
}

/**
 * Moves a listed file out of the way of a reader who would count its rows twice, and gives its path within
 * the folder. A kill may have moved it already. Null if it is nowhere, or if someone has changed it.
 * A file that is about to be replaced under its name is copied, so that the name is never without one.
 */
export async function setAside(
  folder: string,
  file: FileFacts & { path: string },
  { isCopy = false } = {},
): Promise<string | null> {
  const shelf = join(folder, REPLACED_FOLDER);
  if (lstatSync(shelf, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new SeicheError('file-failed', `${shelf} is a link, and Seiche writes nothing outside the folder.`);
  const { name, ext } = parse(file.path);
  const source = join(folder, file.path);
  const isInPlace = await hasContent(source, file);
  for (let copy = 1; ; copy++) {
    const path = `${REPLACED_FOLDER}/${name}${copy > 1 ? `_${copy}` : ''}${ext}`;
    const target = join(folder, path);
    const isFree = !existsSync(target);
    if (!isFree && !(await hasContent(target, file).catch(() => false))) continue;
    if (!isInPlace) return isFree ? null : path;
    if (await mkdir(shelf, { recursive: true })) await shareWithWriters(shelf);
    if (!isCopy) await unlessOpen(source, () => (isFree ? rename(source, target) : rm(source)));
    else if (isFree) await copyFile(source, target, constants.COPYFILE_EXCL);
    return path;
  }
}
