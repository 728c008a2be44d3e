// Replaces a download's files under the names that they have, and logs what that changes.
import { lstatSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Format } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { DAY, formatUtc } from '#shared/time/time.ts';
import { createPacer } from '#core/base/pacer.ts';
import type { DataPackage, FolderLibrary } from '../data-package.ts';
import type { Resource } from '../package-entries.ts';
import type { Entry } from '../deliveries.ts';
import { Drafts, hasContent, setAside, type FileFacts } from '../disk/drafts.ts';
import { partNames } from '../file-names.ts';
import { inTurn } from '../disk/folder-turn.ts';
import type { Part, WriteContext } from '../formats/format.ts';
import { FILE_FORMATS } from '../formats/formats.ts';
import { renameOver, requireClosed } from '../disk/open-files.ts';
import { finishDrafts, type Written } from '../publish.ts';
import { isOutOfReach } from '../disk/shared-folder.ts';
import { logChanges } from './change-log.ts';
import {
  CHANGE_KINDS,
  describeChange,
  findChanges,
  type Changes,
  type Comparison,
  type PlatformChanges,
} from './changes.ts';
import type { readMoments } from './read-moments.ts';

export interface Renewal extends Omit<Comparison, 'pace'> {
  folder: string;
  stem: string;
  format: Format;
  /** Of a file that does not name its platform. */
  platformKey: string;
  write: (openPart: WriteContext['openPart']) => Promise<Part[]>;
  /** The entries of the files to replace. It is called in the folder's turn, so nobody else changes them. */
  findEarlier: (dataPackage: DataPackage) => Entry[];
  /** An incomplete file of the same download, which a whole one makes needless. */
  findSpare?: (dataPackage: DataPackage) => Entry | undefined;
  /** Throws if the earlier files must stay. Gives false if they are as good as the new ones. */
  approve: (changes: Changes) => boolean;
  describe: (name: string, part: Written, index: number, dataPackage: DataPackage) => Resource;
  /** What the log calls a platform, in a file of several. */
  titleOf?: (platformKey: string) => string;
  /** A first download has nothing to log. */
  logsNewFile: boolean;
  signal: AbortSignal;
  onWait: (reason: string) => void;
}

export interface Renewed {
  files: string[];
  changes: Changes;
  isWritten: boolean;
  /** What went into the log. */
  notes: string[];
}

type Present = FileFacts & { path: string; isListed: boolean };

/** Sources mend their last weeks all the time. Results may rest on older values, so their file is kept. */
const SETTLED_AFTER = 60 * DAY;

export function renew(library: FolderLibrary, renewal: Renewal): Promise<Renewed> {
  const { folder, signal, onWait } = renewal;
  return Drafts.in(folder, library.lockFolder, async (drafts) => {
    const parts = await finishDrafts(await renewal.write(drafts.open), drafts);
    return inTurn({ folder, writer: drafts.writer, signal, waits: library.waits, onWait }, () =>
      replace(library, renewal, parts, drafts),
    );
  });
}

async function replace(
  library: FolderLibrary,
  renewal: Renewal,
  parts: Written[],
  drafts: Drafts,
): Promise<Renewed> {
  const { folder, stem, format, titleOf } = renewal;
  const pathOf = (name: string): string => join(folder, name);
  const dataPackage = await library.dataPackage.open();
  const earlier = renewal.findEarlier(dataPackage);
  const files = partNames(stem, 1, parts.length, FILE_FORMATS[format].extension);
  const present = await presentFiles(folder, earlier, files);

  const isSame = present.map(({ hash }) => hash).join() === parts.map(({ hash }) => hash).join();
  const isLogged = present.length > 0 || renewal.logsNewFile;
  const changes: Changes =
    isSame || !isLogged ? new Map<string, PlatformChanges>() : await compareFiles(renewal, present, parts);
  const isInOrder = present.map(({ path, isListed }) => isListed && path).join() === files.join();
  if (!renewal.approve(changes) && isInOrder) return { files, changes, isWritten: false, notes: [] };

  await requireClosed(present.map(({ path }) => pathOf(path)));
  const notes = [...changes].flatMap(([platformKey, own]) =>
    CHANGE_KINDS.filter((kind) => own[kind].count > 0).map(
      (kind) =>
        `${titleOf ? `${titleOf(platformKey)}: ` : ''}${kind === 'reflagged' ? 'revised the flags of' : kind} ${describeChange(own[kind])}`,
    ),
  );
  const isWorthKeeping = changes
    .values()
    .some(
      ({ removed, revised, reflagged, earlier: { last } }) =>
        removed.count > 0 ||
        [...revised.spans, ...reflagged.spans].some(({ start }) => start < last - SETTLED_AFTER),
    );
  for (const file of isWorthKeeping ? present : [])
    notes.push(`the earlier file is kept as ${await setAside(folder, file, { isCopy: true })}`);
  const gone = earlier.map(({ path }) => path).filter((path) => !files.includes(path));
  notes.push(...gone.map((path) => `takes the place of ${path}`));
  const spare = renewal.findSpare?.(dataPackage);
  const shelved =
    spare && !earlier.some(({ path }) => path === spare.path) && (await setAside(folder, spare));
  if (shelved) notes.push(`${spare.path} is kept as ${shelved}`);
  await logChanges(folder, library.clock(), files.join(', '), notes);

  const entries = parts.map((part, index): Resource => {
    const entry = renewal.describe(files[index] ?? '', part, index, dataPackage);
    const [listed] = dataPackage.resourcesAt(earlier[index]?.path);
    const previous = present.find(({ path }) => path === entry.path);
    const history = {
      ...(isLogged && { updated_utc: formatUtc(library.clock()) }),
      ...(previous && { previous: { bytes: previous.bytes, hash: previous.hash } }),
    };
    return {
      ...listed,
      ...entry,
      seiche: { replaced: earlier[index]?.seiche.replaced, ...entry.seiche, ...history },
    };
  });
  if (gone.length > 0) await dataPackage.requireRoom(entries);
  // The entry comes first and knows both contents, so that after a kill neither is taken for the user's own edit.
  for (const path of gone) await rm(pathOf(path), { force: true });
  await dataPackage.save(entries, shelved ? [...gone, spare.path] : gone, drafts);
  for (const [index, { draft, hash }] of parts.entries()) {
    const name = files[index] ?? '';
    if (present.find(({ path }) => path === name)?.hash !== hash) await renameOver(draft, pathOf(name));
  }
  return { files, changes, isWritten: true, notes };
}

/** The earlier files that are there. Throws if any of them, or of `names`, is not Seiche's to replace. */
export async function presentFiles(
  folder: string,
  earlier: readonly Entry[],
  names: readonly string[],
): Promise<Present[]> {
  const present: Present[] = [];
  for (const name of new Set([...earlier.map(({ path }) => path), ...names])) {
    const path = join(folder, name);
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found) continue;
    const refuse = (reason: string): SeicheError => new SeicheError('file-failed', `${name} ${reason}`);
    const entry = earlier.find((each) => each.path === name);
    if (!entry || !found.isFile())
      throw refuse('is not a file of this download, and stays. Move it, or choose another name.');
    if (isOutOfReach(path)) throw refuse("is another account's, and stays.");
    const { previous } = entry.seiche;
    if (await hasContent(path, entry)) present.push({ ...entry, isListed: true });
    else if (previous && (await hasContent(path, previous)))
      present.push({ ...previous, path: name, isListed: false });
    else
      throw refuse('has been changed since it was written, and stays. Move it, and Seiche writes it anew.');
  }
  return present;
}

function compareFiles(
  renewal: Renewal,
  present: readonly Present[],
  parts: readonly Written[],
): Promise<Changes> {
  const { folder, format, platformKey, signal } = renewal;
  const paths = [present.map(({ path }) => join(folder, path)), parts.map(({ draft }) => draft)] as const;
  return readingBack(present, signal, (read) =>
    findChanges(read(paths[0], format, platformKey), read(paths[1], format, platformKey), {
      ...renewal,
      pace: createPacer(signal),
    }),
  );
}

/** Hands `work` the reader of Seiche's files, and names the files if they cannot be read. */
export async function readingBack<T>(
  present: readonly Present[],
  signal: AbortSignal,
  work: (read: typeof readMoments) => Promise<T>,
): Promise<T> {
  // Loaded only when it is used, so that its readers do not slow a plain download's start.
  const readers = await import('./read-moments.ts');
  try {
    return await work(readers.readMoments);
  } catch (cause) {
    signal.throwIfAborted();
    if (cause instanceof Error && 'syscall' in cause) throw cause;
    const names = present.map(({ path }) => path).join(', ');
    throw new SeicheError('file-failed', `${names} cannot be read as a file that Seiche wrote, and stays.`, {
      cause,
    });
  }
}
