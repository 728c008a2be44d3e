import { existsSync, statSync, type Stats } from 'node:fs';
import { open, rm, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { obsDatasetIdOf, type PlatformKey } from '#shared/domain/platform-key.ts';
import { errorCodeOf, explainFileError } from '#core/base/file-errors.ts';
import { PastLimit, readJson } from '#core/base/json.ts';
import { KIBIBYTE, MAX_FILE_BYTES, MEBIBYTE } from '#core/base/limits.ts';
import { createPacer, finishInTurns } from '#core/base/pacer.ts';
import type { Library } from '#core/library/library.ts';
import { Drafts } from './disk/drafts.ts';
import { inTurn } from './disk/folder-turn.ts';
import { renameOver, requireClosed } from './disk/open-files.ts';
import {
  listedOf,
  resourceOf,
  resourceSchema,
  withChanges,
  type AnyResource,
  type Listed,
  type Resource,
} from './package-entries.ts';
import { checkEntry, PackageCutter, packageText } from './package-text.ts';
import { appendToPlainFile, isOutOfReach, shareWithWriters, writeInPlace } from './disk/shared-folder.ts';

const FILE_NAME = 'datapackage.json';
/** Has a line for each change that `datapackage.json` still lacks. */
const JOURNAL_NAME = '.seiche-journal';
/** A package under this size costs next to nothing to write again after every file. */
const SMALL = 256 * KIBIBYTE;
/** Room for what an entry gains once its file has a name, such as notes on the files that it replaced. */
const SPARE = MEBIBYTE;

const packageSchema = z.looseObject({ resources: z.array(resourceSchema) });
const changeSchema = z.object({
  added: z.array(resourceSchema.extend({ path: z.string() })),
  gone: z.array(z.string()),
});

/** A package and its journal, as they were when last read or written. */
interface Contents {
  /** All of the package but its entries. */
  rest: object;
  listed: readonly Listed[];
  stamp: string;
  bytes: number;
  journalBytes: number;
}

const NO_PACKAGE: Contents = {
  rest: { resources: [], name: 'seiche-download', profile: 'data-package' },
  listed: [],
  stamp: '',
  bytes: 0,
  journalBytes: 0,
};

/** The library, and the data package of the folder that is being written to. */
export interface FolderLibrary extends Library {
  dataPackage: DataPackage;
}

/**
 * The Frictionless `datapackage.json` of a folder, which each download adds to. One of these serves a whole run,
 * and reads the file again only if another writer has changed it.
 */
export class DataPackage {
  readonly #folder: string;
  readonly #path: string;
  readonly #journalPath: string;
  /** One platform of a job may look at the package while another's files are being added to it. */
  readonly #oneAtATime = pLimit(1);
  #contents = NO_PACKAGE;
  #isInBulk = false;

  /** It lists nothing until it has been refreshed. */
  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, FILE_NAME);
    this.#journalPath = join(folder, JOURNAL_NAME);
  }

  get listed(): readonly Listed[] {
    return this.#contents.listed;
  }

  resourcesAt(path: string | undefined): AnyResource[] {
    return this.listed.filter((each) => each.path === path).map(resourceOf);
  }

  /** The entries of the files that are this platform's alone. */
  resourcesOf(platformKey: PlatformKey): AnyResource[] {
    const platform = String(obsDatasetIdOf(platformKey) ?? platformKey);
    return this.listed.filter((each) => each.platform === platform && each.oneFile === null).map(resourceOf);
  }

  /** For a writer, who must know that it can be saved before any file is named. */
  async open(): Promise<this> {
    await requireClosed([this.#path]);
    return this.refresh();
  }

  /** Throws if the folder has one that cannot be added to. */
  async refresh(): Promise<this> {
    await this.#oneAtATime(() => this.#load());
    return this;
  }

  /**
   * Runs `work`, which may write many files. Writing a large package after each would cost their number squared,
   * so changes go to the journal until that is as large as the package, and into the package when `work` ends.
   */
  async inBulk<T>({ lockFolder, waits }: Library, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const folder = this.#folder;
    const catchUp = async (): Promise<void> => {
      this.#isInBulk = false;
      if (!existsSync(this.#journalPath) || statSync(this.#journalPath).size === 0) return;
      await Drafts.in(folder, lockFolder, (drafts) =>
        inTurn({ folder, writer: drafts.writer, signal, waits, onWait: () => undefined }, async () =>
          (await this.open()).save([], [], drafts),
        ),
      );
    };
    this.#isInBulk = true;
    const result = await work().catch(async (error: unknown) => {
      // If this fails too, the journal waits for the next run.
      await catchUp().catch(() => undefined);
      throw error;
    });
    await catchUp();
    return result;
  }

  /** Throws unless `added` would fit with room to spare. It is for a writer who has yet to touch the folder's files. */
  async requireRoom(added: readonly Resource[]): Promise<void> {
    const entries = added.map((resource) => listedOf(resource));
    await this.#requireReadable(
      entries,
      textOf(this.#contents.rest, withChanges(this.listed, entries, [])),
      SPARE,
    );
  }

  /** Adds `added`, replacing entries of the same name in place, and removes the files named in `gone`. */
  save(added: readonly Resource[], gone: readonly string[], drafts: Drafts): Promise<void> {
    return this.#oneAtATime(async () => {
      // A writer that was suspended has lost its turn to others meanwhile.
      const before = await this.#load();
      const entries = added.map((resource) => listedOf(resource));
      const listed = withChanges(before.listed, entries, gone);
      const pieces = textOf(before.rest, listed);
      await this.#requireReadable(entries, pieces);

      const isPutOff = this.#isInBulk && before.bytes >= Math.max(SMALL, before.journalBytes);
      // A kill can leave the journal beside the new package, and one that lacked this change would undo it.
      if (isPutOff || before.journalBytes > 0) {
        // It begins a new line, since a kill may have cut the last one short.
        const line = `\n${JSON.stringify({ added, gone })}`;
        await appendToPlainFile(this.#journalPath, line);
        this.#contents = { ...before, listed, journalBytes: before.journalBytes + Buffer.byteLength(line) };
      }
      if (isPutOff) return;
      const stats = await this.#write(pieces, drafts);
      this.#contents = {
        rest: before.rest,
        listed,
        stamp: stampOf(stats),
        bytes: stats.size,
        journalBytes: 0,
      };
    });
  }

  async #load(): Promise<Contents> {
    let journal, file;
    try {
      // In this order no change is missed, even while another writer moves the journal into the package.
      journal = await openIfThere(this.#journalPath);
      file = await openIfThere(this.#path);
      // A journal whose package was deleted tells of files that are no longer wanted.
      if (!file) return (this.#contents = NO_PACKAGE);
      const [stats, journalBytes] = [await file.stat(), (await journal?.stat())?.size ?? 0];
      requireFits(stats.size);
      const stamp = stampOf(stats);
      if (this.#contents.stamp === stamp && this.#contents.journalBytes === journalBytes)
        return this.#contents;
      const { rest, listed } = await readPackage(file);
      const current = journal && journalBytes > 0 ? await replay(journal, listed) : listed;
      return (this.#contents = { rest, listed: current, stamp, bytes: stats.size, journalBytes });
    } catch (cause) {
      this.#contents = NO_PACKAGE;
      if (cause instanceof Error && 'syscall' in cause) throw explainFileError(cause, `read ${this.#path}`);
      const message = `${this.#path} is not a data package that Seiche can add to. Move it, or choose another folder.`;
      throw new SeicheError('file-failed', message, { cause });
    } finally {
      await Promise.all([journal?.close(), file?.close()]);
    }
  }

  /** A package past the limits on reading would make Seiche refuse its own folder. */
  async #requireReadable(entries: readonly Listed[], pieces: readonly Buffer[], spare = 0): Promise<void> {
    try {
      requireFits(pieces.reduce((size, { length }) => size + length, spare));
      for (const { text } of entries) await finishInTurns(checkEntry(text), createPacer());
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      const names = entries.map(({ path }) => path).join(', ');
      throw new SeicheError(
        'file-failed',
        `${this.#path} has no room for ${names}: with that, it ${error.message}. Download fewer platforms into one file or folder.`,
      );
    }
  }

  async #write(pieces: Buffer[], drafts: Drafts): Promise<Stats> {
    // The draft also shows that the disk has room, before another account's file is written in place.
    await writeFile(await drafts.open(), pieces);
    const [draft = ''] = await drafts.finish();
    const stats = await stat(draft);
    if (isOutOfReach(this.#path)) {
      await rm(draft);
      await writeInPlace(this.#path, Buffer.concat(pieces));
    } else {
      await shareWithWriters(draft);
      await renameOver(draft, this.#path);
    }
    // Where only its owner may delete it, it is emptied.
    await rm(this.#journalPath, { force: true }).catch(() => writeInPlace(this.#journalPath, ''));
    return stats;
  }
}

function textOf(rest: object, listed: readonly Listed[]): Buffer[] {
  return packageText(
    rest,
    listed.map(({ text }) => text),
  );
}

async function readPackage(file: FileHandle): Promise<Pick<Contents, 'rest' | 'listed'>> {
  const [cutter, pace] = [new PackageCutter(), createPacer()];
  const listed: Listed[] = [];
  for await (const chunk of chunksOf(file)) {
    for (const text of cutter.cut(chunk)) {
      listed.push(listedOf(resourceSchema.parse(readJson(text)), text));
      await pace();
    }
  }
  const rest = packageSchema.parse(readJson(cutter.rest()));
  // The cutter leaves a list whose name is oddly spelled or spaced.
  return { rest, listed: listed.concat(rest.resources.map((resource) => listedOf(resource))) };
}

async function replay(journal: FileHandle, listed: readonly Listed[]): Promise<readonly Listed[]> {
  const [text, pace] = [await buffer(chunksOf(journal)), createPacer()];
  let current = listed;
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    const change = changeIn(text.subarray(start, end));
    if (change)
      current = withChanges(
        current,
        change.added.map((resource) => listedOf(resource)),
        change.gone,
      );
    await pace();
  }
  return current;
}

/** Null for a line that a kill cut short, whose file was never reported as written. */
function changeIn(line: Buffer): z.infer<typeof changeSchema> | null {
  try {
    return changeSchema.parse(readJson(line));
  } catch {
    return null;
  }
}

function stampOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}

function openIfThere(path: string): Promise<FileHandle | undefined> {
  return open(path).catch((error: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(errorCodeOf(error))) throw error;
    return undefined;
  });
}

async function* chunksOf(file: FileHandle): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of file.createReadStream({ autoClose: false, highWaterMark: MEBIBYTE })) {
    const bytes = chunk as Buffer;
    size += bytes.length;
    requireFits(size);
    yield bytes;
  }
}

function requireFits(size: number): void {
  if (size > MAX_FILE_BYTES.dataPackage)
    throw new PastLimit(`is over ${MAX_FILE_BYTES.dataPackage / MEBIBYTE} MB`);
}
