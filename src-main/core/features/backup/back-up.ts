import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { clipRanges, DAY } from '#shared/time/time.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { MEBIBYTE } from '#core/base/limits.ts';
import { createPacer, mapInTurns, type Pace } from '#core/base/pacer.ts';
import { withScratchFolder } from '#core/base/scratch-folder.ts';
import { Drafts, factsOf, setAside } from '#core/export/disk/drafts.ts';
import { renameOver, requireClosed } from '#core/export/disk/open-files.ts';
import { ArchiveStore } from '#core/store/archive-store.ts';
import type { Database } from '#core/store/database.ts';
import { explainStorageError } from '#core/store/faults.ts';
import { DUE } from '#core/store/observations/held-ranges.ts';
import { ObservationStore } from '#core/store/observations/observation-store.ts';
import { LIBRARY, libraryFiles, PROFILE, PROFILE_FILE } from '#core/store/storage.ts';
import { BadBackup, encodeBackup, readBackup, type Manifest, type Member } from './backup-file.ts';
import { openMember, withDatabase, type DataFolder } from './data-folder.ts';
import { describeAdded, mergeHistory, type Omission } from './merge-history.ts';
import { profileMembers } from './profile-copy.ts';
import { rowsOf } from './rows.ts';

export interface BackedUp {
  /** A sentence on what the file holds. */
  summary: string;
  warnings: string[];
}

/** Longer than the archive ever trails the API. */
const SETTLING_TIME = 7 * DAY;

/** Writes the profile, the kiosk's settings and all that cannot be fetched again into one file. */
export async function backUp(data: DataFolder, path: string): Promise<BackedUp> {
  if (!existsSync(join(data.folder, PROFILE_FILE)))
    throw new SeicheError(
      'no-data',
      `There is nothing to back up: Seiche has kept no data in ${data.folder}.`,
    );
  try {
    await requireClosed([path]);
    const earlierValues = await weighOccupant(data, path);
    return await withScratchFolder(data.lockFolder, async (scratch) => {
      const warnings: string[] = [];
      const { members, settledValues, summary } = await gather(data, scratch, warnings);
      const facts = { createdAt: data.clock(), isSimulated: data.isSimulated, settledValues };

      await Drafts.in(dirname(path), data.lockFolder, async (drafts) => {
        const draft = await drafts.open();
        // It is as private as the profile, on a disk that has permissions at all.
        await draft.chmod(0o600).catch(() => undefined);
        for (const chunk of encodeBackup(facts, members)) await draft.writeFile(chunk);
        const [whole = ''] = await drafts.finish();
        if (earlierValues > settledValues) {
          const kept = await setAside(dirname(path), { path: basename(path), ...(await factsOf(path)) });
          warnings.push(`The earlier backup may hold history that this one lacks, and is kept as ${kept}.`);
        }
        await renameOver(whole, path);
      });
      return { summary, warnings };
    });
  } catch (error) {
    throw explainStorageError(explainFileError(error, `back up to ${path}`));
  }
}

/** Counts the settled values in the file at `path`. Throws if a backup may not replace that file. */
async function weighOccupant({ isSimulated }: DataFolder, path: string): Promise<number> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return 0;
  const refusal = (what: string): SeicheError =>
    new SeicheError('file-failed', `${path} is ${what}, and has been left as it is. Choose another name.`);
  let earlier: Manifest;
  try {
    earlier = await readBackup(path, (manifest) => manifest);
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    if (error.isForeign) throw refusal('not a Seiche backup');
    return Infinity;
  }
  if (earlier.isSimulated !== isSimulated)
    throw refusal(`a backup of ${earlier.isSimulated ? 'the demo' : 'real data'}`);
  return earlier.settledValues;
}

async function gather(
  data: DataFolder,
  scratch: string,
  notes: string[],
): Promise<{ members: Member[]; settledValues: number; summary: string }> {
  const { folder, signal, clock, isSimulated } = data;
  const members = await withDatabase(data, { name: PROFILE_FILE, kind: PROFILE, notes }, (profile) =>
    profileMembers(folder, profile),
  );
  const hasKiosk = members.some(({ kind }) => kind === 'kiosk');

  let [values, imported, platforms, settledValues] = [0, 0, 0, 0];
  for (const name of libraryFiles(folder).filter((each) => existsSync(join(folder, each)))) {
    const file = join(scratch, name);
    const copy = openMember(file, LIBRARY);
    try {
      const merged = await withDatabase(data, { name, kind: LIBRARY, notes }, (library) =>
        withoutHoldingUp(library, `${file}.whole`, (source) =>
          mergeHistory(source, copy, { signal, omit: refetchableIn(source), isScratch: true }),
        ),
      );
      if (merged.damaged > 0)
        notes.push(`The backup lacks ${plural(merged.damaged, 'value')} that ${name} has lost to damage.`);
      values += merged.added;
      imported += merged.imported;
      platforms += merged.platforms;
      settledValues += await countBefore(copy, clock() - SETTLING_TIME, createPacer(signal));
    } finally {
      copy.close();
    }
    members.push({ kind: 'library', bytes: statSync(file).size, chunks: chunksOf(file) });
  }

  const own = hasKiosk ? "the profile, the kiosk's settings" : 'the profile';
  const history = `${describeAdded({ added: values, imported }, isSimulated)} of ${plural(platforms, 'platform')}`;
  const summary =
    values > 0
      ? `Backed up ${own} and ${history} that no archive is known to have.`
      : `Backed up ${own} and the catalog. The library has no values that an archive lacks.`;
  return { members, settledValues, summary };
}

/** Without a WAL, a long read would keep the app from writing, so it reads a snapshot at `spare`. */
async function withoutHoldingUp<T>(
  library: Database,
  spare: string,
  read: (source: Database) => Promise<T>,
): Promise<T> {
  if (library.pragma('journal_mode', { simple: true }) === 'wal') return read(library);
  await library.backup(spare);
  const snapshot = openMember(spare, LIBRARY);
  return read(snapshot).finally(() => snapshot.close());
}

async function countBefore(library: Database, end: number, pace: Pace): Promise<number> {
  const observations = new ObservationStore(library);
  const counts = await mapInTurns(
    rowsOf<{ id: number }>(library, '(SELECT DISTINCT series_id AS id FROM blocks)'),
    ({ id }) => observations.extent(id, { start: -Infinity, end })?.count ?? 0,
    pace,
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

function* chunksOf(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(MEBIBYTE);
      const count = readSync(descriptor, chunk);
      if (count === 0) return;
      yield chunk.subarray(0, count);
    }
  } finally {
    closeSync(descriptor);
  }
}

/**
 * The spans that the archive gave when it was last asked, and still lists. Any doubt keeps a span in the
 * backup: one that is due may have been withdrawn, and a platform that has left the portal may leave the
 * archive too.
 */
function refetchableIn(library: Database): Omission {
  const archives = new ArchiveStore(library);
  return ({ platform_key, archive_column }, held) => {
    const { first = null, last = null } = archives.find(platform_key) ?? {};
    const isListed =
      rowsOf(library, 'platforms WHERE is_listed AND platform_key = ?', platform_key).length > 0;
    if (!isListed || archive_column === null || first === null || last === null) return [];
    const confirmed = held.filter(
      (range) => range.stage === 'final' && !range.isEmpty && range.checkedAt !== DUE && !range.isWithdrawn,
    );
    return clipRanges(confirmed, { start: first, end: last + 1 });
  };
}
