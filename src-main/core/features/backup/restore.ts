import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasCode, SeicheError } from '#shared/domain/errors.ts';
import { SOURCE_SERVICES } from '#shared/domain/label.ts';
import { plural } from '#shared/text/text.ts';
import { formatUtc } from '#shared/time/time.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { withScratchFolder } from '#core/base/scratch-folder.ts';
import { writeWhole } from '#core/base/write-whole.ts';
import { KIOSK_FILES } from '#core/features/kiosk/file-names.ts';
import { writeAtomically, type Database } from '#core/store/database.ts';
import { explainStorageError, isDamage } from '#core/store/faults.ts';
import { VALUE_TABLES } from '#core/store/holdings-store.ts';
import { Servers, sourceServedBy, type Addresses } from '#core/store/servers.ts';
import { LIBRARY, libraryFiles, PROFILE, PROFILE_FILE } from '#core/store/storage.ts';
import { BACKUP_EXTENSION, BadBackup, DAMAGED, encodeBackup, readBackup, TOO_NEW } from './backup-file.ts';
import { openMember, withDatabase, type DataFolder } from './data-folder.ts';
import { describeAdded, mergeHistory, type Merged } from './merge-history.ts';
import { profileMembers, replaceProfile } from './profile-copy.ts';
import { rowsOf } from './rows.ts';

interface Unpacked {
  createdAt: number;
  profile: Database;
  kiosk: Buffer | null;
  libraries: Database[];
}

/**
 * Adds a backup's history to the folder's libraries, and puts its profile and kiosk settings in place of
 * the folder's, which are kept as a backup of their own. Gives sentences on what it did.
 */
export function restore(data: DataFolder, path: string): Promise<string[]> {
  return withScratchFolder(data.lockFolder, async (scratch) => {
    const opened: Database[] = [];
    try {
      const backup = await unpack(data, path, scratch, opened).catch((error: unknown) => {
        throw explainRefusal(error, path);
      });
      return await apply(data, backup);
    } catch (error) {
      throw explainStorageError(explainFileError(error, `restore into ${data.folder}`));
    } finally {
      for (const database of opened) database.close();
    }
  });
}

function unpack(data: DataFolder, path: string, scratch: string, opened: Database[]): Promise<Unpacked> {
  return readBackup(path, async ({ createdAt, isSimulated, members }, chunksOf) => {
    if (isSimulated && !data.isSimulated)
      throw new BadBackup('it is a backup of the demo, whose simulated values must not mix with real ones');
    if (!isSimulated && data.isSimulated)
      throw new BadBackup('it is a backup of real data, and this is the demo');

    let [profile, kiosk]: [Database | null, Buffer | null] = [null, null];
    const libraries: Database[] = [];
    for (const [index, { kind }] of members.entries()) {
      const file = join(scratch, String(index));
      await writeFile(file, chunksOf(index));
      if (kind === 'kiosk') {
        kiosk = readFileSync(file);
        continue;
      }
      const database = openMember(file, kind === 'profile' ? PROFILE : LIBRARY);
      opened.push(database);
      if (kind === 'profile') profile = database;
      else libraries.push(database);
    }
    if (!profile) throw new BadBackup(DAMAGED);
    return { createdAt, profile, kiosk, libraries };
  });
}

function explainRefusal(error: unknown, path: string): unknown {
  const reason =
    error instanceof BadBackup
      ? error.message
      : hasCode(error, 'storage-too-new')
        ? TOO_NEW
        : isDamage(error) && DAMAGED;
  if (!reason) return explainFileError(error, `restore ${path}`);
  return new SeicheError('file-failed', `Cannot restore ${path}: ${reason}. Nothing was changed.`, {
    cause: error,
  });
}

/** History goes first. It only adds, so after a kill the same restore can simply be run again. */
async function apply(data: DataFolder, backup: Unpacked): Promise<string[]> {
  const notes: string[] = [];
  await refuseNamesakes(data, backup.profile, notes);
  const merges: Merged[] = [];
  for (const library of backup.libraries) merges.push(await restoreLibrary(data, library, notes));

  const isFirst =
    !existsSync(join(data.folder, PROFILE_FILE)) && !existsSync(join(data.folder, KIOSK_FILES.settings));
  const kept = await withDatabase(data, { name: PROFILE_FILE, kind: PROFILE, notes }, (profile) =>
    // Under the write lock, so that nothing can be saved between the copy and the change.
    writeAtomically(profile, () => {
      const path = isFirst ? null : keepProfile(data, profile);
      replaceProfile(profile, backup.profile);
      if (backup.kiosk) writeWhole(join(data.folder, KIOSK_FILES.settings), backup.kiosk);
      return path;
    }),
  );

  const sum = (key: keyof Merged): number => merges.reduce((total, merged) => total + merged[key], 0);
  const what = backup.kiosk ? "the profile and the kiosk's settings" : 'the profile';
  const values = describeAdded({ added: sum('added'), imported: sum('imported') }, data.isSimulated);
  return [
    `Restored ${what} from the backup of ${formatUtc(backup.createdAt - (backup.createdAt % 1000))}.`,
    `Added ${values} to the library.`,
    sum('alreadyHeld') > 0 &&
      `For ${plural(sum('alreadyHeld'), 'other')} it already had its own, which stay.`,
    kept !== null && `What was replaced is kept in ${kept}. Restore that file to have it back.`,
    ...notes,
  ].filter((sentence) => sentence !== false);
}

/** A source's name stands for one dataset, so taking the backup's would cost the values held of the other. */
async function refuseNamesakes(data: DataFolder, backup: Database, notes: string[]): Promise<void> {
  if (!existsSync(join(data.folder, PROFILE_FILE))) return;
  const sourcesOf = (profile: Database): { name: string; address: string }[] =>
    rowsOf(profile, 'added_sources');
  const own = await withDatabase(data, { name: PROFILE_FILE, kind: PROFILE, notes }, sourcesOf);
  const clash = sourcesOf(backup).find(({ name, address }) =>
    own.some((each) => each.name === name && each.address !== address),
  );
  if (clash)
    throw new SeicheError(
      'file-failed',
      `The backup's source "${clash.name}" is ${clash.address}, and yours is another dataset. Remove yours first. Nothing was changed.`,
    );
}

function keepProfile({ folder, clock, isSimulated }: DataFolder, profile: Database): string {
  const createdAt = clock();
  const backups = join(folder, 'backups');
  // This restore has the write lock, so any draft is of one that was killed.
  for (const name of existsSync(backups) ? readdirSync(backups) : [])
    if (name.endsWith('.partial')) rmSync(join(backups, name));
  const stem = join(backups, `before-restore-${formatUtc(createdAt).slice(0, 19).replaceAll(':', '')}Z`);
  let path = `${stem}.${BACKUP_EXTENSION}`;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}_${copy}.${BACKUP_EXTENSION}`;
  const chunks = encodeBackup({ createdAt, isSimulated, settledValues: 0 }, profileMembers(folder, profile));
  writeWhole(path, Buffer.concat([...chunks]));
  return path;
}

/** Restores into the library of the same servers, or else into a new one. */
async function restoreLibrary(data: DataFolder, backup: Database, notes: string[]): Promise<Merged> {
  const known = new Servers(backup, { api: null, erddap: null });
  const addresses = { api: known.addressOf('api'), erddap: known.addressOf('erddap') };
  const names = libraryFiles(data.folder);
  for (let index = 0; ; index++) {
    const name = names[index] ?? `library-${randomBytes(4).toString('hex')}.sqlite`;
    const merged = await withDatabase(data, { name, kind: LIBRARY, notes }, (library) => {
      if (!isOfSameServers(backup, library, addresses)) return null;
      keepServersApart(backup, library, notes);
      return mergeHistory(backup, library, data).finally(() => {
        // A backup lacks the replies that a source keeps with its list, such as which gauges report.
        writeAtomically(library, () => library.exec("DELETE FROM sync_times WHERE subject LIKE '% catalog'"));
      });
    });
    if (!merged) continue;
    if (index > 0)
      notes.push(
        `The history from ${addresses.api ?? 'another server'} is in a library of its own, ${name}, which Seiche opens when it is given that server.`,
      );
    return merged;
  }
}

/** Two servers' values of one source never mix. It changes only the unpacked copy of the backup. */
function keepServersApart(backup: Database, library: Database, notes: string[]): void {
  const theirs = new Servers(backup, { api: null, erddap: null });
  for (const service of SOURCE_SERVICES) {
    const address = theirs.addressOf(service);
    const own = new Servers(library, { api: null, erddap: null, [service]: address });
    if (own.mismatch([service]) === null) continue;
    if (!theirs.hasValuesOf(service)) theirs.forget(service, VALUE_TABLES);
    else if (!own.hasValuesOf(service)) own.forget(service);
    else {
      theirs.forget(service, VALUE_TABLES);
      notes.push(
        `The backup's values of ${sourceServedBy(service)} were left out: they are from ${address ?? ''}, and the library's are from ${own.addressOf(service) ?? ''}. To have them, restore into another --data-dir.`,
      );
    }
  }
}

/** A library not synced since Seiche 0.1.0 has no record of its servers, so its platforms are compared. */
function isOfSameServers(backup: Database, library: Database, addresses: Addresses): boolean {
  const servers = new Servers(library, addresses);
  if (servers.mismatch() !== null) return false;
  if (addresses.api !== null && servers.addressOf('api') !== null) return true;
  const platformsOf = (database: Database): { platform_key: string; org_platform_id: string }[] =>
    rowsOf(database, 'platforms');
  const ids = new Map(platformsOf(library).map((row) => [row.platform_key, row.org_platform_id]));
  const agreeing = platformsOf(backup).filter(
    (row) => ids.get(row.platform_key) === row.org_platform_id,
  ).length;
  return 2 * agreeing >= Math.min(ids.size, platformsOf(backup).length);
}
