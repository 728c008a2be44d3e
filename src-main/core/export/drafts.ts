import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, type FileHandle } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { existsSync } from 'node:fs';
import { explainFileError } from '#core/base/file-errors.ts';
import { FileLock } from '#core/base/file-lock.ts';

/** The underscore makes readers of a whole folder, such as pyarrow, skip it. */
const REPLACED_FOLDER = '_replaced';

export interface FileFacts {
  bytes: number;
  /** In Frictionless form: `sha256:` and the digest. */
  hash: string;
}

const DRAFT_NAME = /^\.seiche-[\da-f-]{36}\.partial$/;

/** Files that are written under a hidden name, and get their real one only when whole. */
export class Drafts {
  readonly #folder: string;
  readonly #drafts: { path: string; file: FileHandle }[] = [];

  /** Runs `work` as the only Seiche writing to the folder, and removes all drafts, even a killed run's. */
  static async in<T>(
    folder: string,
    lockFolder: string,
    signal: AbortSignal,
    work: (drafts: Drafts) => Promise<T>,
  ): Promise<T> {
    return new FileLock(lockFolder, `folder ${folder}`).while(signal, async () => {
      const drafts = new Drafts(folder);
      try {
        await drafts.#sweep();
        return await work(drafts);
      } catch (error) {
        throw explainFileError(error, `write to ${folder}`);
      } finally {
        await Promise.allSettled(drafts.#drafts.map(({ file }) => file.close()));
        await Promise.allSettled([drafts.#sweep()]);
      }
    });
  }

  private constructor(folder: string) {
    this.#folder = folder;
  }

  readonly open = async (): Promise<FileHandle> => {
    const path = join(this.#folder, `.seiche-${randomUUID()}.partial`);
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
    for (const draft of await this.finish()) await rename(draft, path);
  }

  async #sweep(): Promise<void> {
    const names = (await readdir(this.#folder)).filter((name) => DRAFT_NAME.test(name));
    for (const name of names) await rm(join(this.#folder, name), { force: true });
  }
}

/** False too for a file that is not there or cannot be read. */
export async function hasContent(path: string, { bytes, hash }: FileFacts): Promise<boolean> {
  try {
    return (await stat(path)).size === bytes && (await factsOf(path)).hash === hash;
  } catch {
    return false;
  }
}

/** Measures and hashes the whole file, or its first `limit` bytes. */
export async function factsOf(path: string, limit = Infinity): Promise<FileFacts> {
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(1024 * 1024);
  const file = await open(path);
  let bytes = 0;
  try {
    const next = (): Promise<{ bytesRead: number }> =>
      file.read(chunk, 0, Math.min(chunk.length, limit - bytes));
    for (let read = await next(); read.bytesRead > 0; read = await next()) {
      hash.update(chunk.subarray(0, read.bytesRead));
      bytes += read.bytesRead;
    }
  } finally {
    await file.close();
  }
  return { bytes, hash: `sha256:${hash.digest('hex')}` };
}

/**
 * Moves a listed file out of the way of a reader who would count its rows twice, and gives its path within
 * the folder. A kill may have moved it already. Null if it is nowhere, or if someone has changed it.
 */
export async function setAside(folder: string, file: FileFacts & { path: string }): Promise<string | null> {
  const { name, ext } = parse(file.path);
  const isInPlace = await hasContent(join(folder, file.path), file);
  for (let copy = 1; ; copy++) {
    const path = `${REPLACED_FOLDER}/${name}${copy > 1 ? `_${copy}` : ''}${ext}`;
    const target = join(folder, path);
    const isFree = !existsSync(target);
    if (!isFree && !(await hasContent(target, file))) continue;
    if (!isInPlace) return isFree ? null : path;
    await mkdir(join(folder, REPLACED_FOLDER), { recursive: true });
    await rename(join(folder, file.path), target);
    return path;
  }
}
