import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SeicheError } from '#shared/domain/errors.ts';
import { MINUTE, SECOND, type Clock } from '#shared/time/time.ts';
import { errorCodeOf, explainFileError } from '#core/base/file-errors.ts';
import { FileLock, type Release } from '#core/base/file-lock.ts';
import { NOTICEABLE, type Waits } from '#core/base/waits.ts';
import { BUSY_TIMEOUT, reportWaits, writeAtomically, type Database } from './database.ts';
import { explainStorageError, findDamage, findDamageOutside, isDamage, suspectMarker } from './faults.ts';
import { mayBeOnNetwork } from './network-drive.ts';
import { findSpoiledJson, type SalvageRules } from './salvage/rules.ts';
import { isSalvageUnfinished, salvage } from './salvage/salvage.ts';
import {
  applyMigration,
  enableAutoVacuum,
  latestVersionOf,
  migrate,
  versionOf,
  type Migration,
  type Schema,
} from './schema.ts';

export interface DatabaseOptions extends Schema {
  file: string;
  /** The user's own work: backed up before a migration, and flushed to disk at every commit. */
  isIrreplaceable: boolean;
  clock: Clock;
  salvageRules: SalvageRules;
  onSalvaged: (notice: string) => void;
  /** Told of long waits for other processes. */
  waits?: Waits;
}

/** How long an opening waits for another process's salvage. */
const LONGEST_SALVAGE = 10 * MINUTE;
/** How long a salvage waits for others to close the file, and how often it checks if one has salvaged it. */
const SALVAGE_WAIT = { longest: 5 * SECOND, step: 100 };
/** Checking all of a larger file would slow every start, so that waits until damage has been seen. */
const ALWAYS_CHECKED_BYTES = 32 * 1024 * 1024;

/** Opens and migrates a file. A damaged one is salvaged; one of another version is refused untouched. */
export function openDatabase(options: DatabaseOptions): Database {
  const { file } = options;
  try {
    mkdirSync(dirname(file), { recursive: true });
    const database = openOrSalvage(options);
    if (options.waits) reportWaits(database, options.waits);
    return database;
  } catch (error) {
    throw explainStorageError(explainFileError(error, `use the data folder ${dirname(file)}`));
  }
}

/** A schema's tables in memory, for rows whose parents are elsewhere. It goes when nothing refers to it. */
export function openScratchDatabase(migrations: readonly Migration[]): Database {
  const database = new Sqlite(':memory:');
  database.pragma('foreign_keys = OFF');
  for (const migration of migrations) applyMigration(database, migration);
  return database;
}

function shareAfterSalvage(lock: FileLock, { waits }: DatabaseOptions): Release | null {
  const share = (): Release | null => lock.share(LONGEST_SALVAGE);
  if (!waits) return share();
  return (
    lock.share(NOTICEABLE) ??
    waits.whileBlocked('Waiting for another Seiche to repair a damaged database.', share)
  );
}

/** Every opener shares the file's lock. Salvage takes it alone, or others would write on to the old file. */
function openOrSalvage(options: DatabaseOptions): Database {
  const { file, salvageRules, clock, onSalvaged } = options;
  const lock = new FileLock(join(dirname(file), 'locks'), basename(file));
  let deadline: number | undefined;
  for (let isMended = false; ;) {
    const database = openIfSound(options, shareAfterSalvage(lock, options));
    if (database) return database;
    if (isMended) throw new Sqlite.SqliteError('still damaged', 'SQLITE_CORRUPT');

    deadline ??= performance.now() + SALVAGE_WAIT.longest;
    const release = lock.takeAlone(SALVAGE_WAIT.step);
    if (!release && performance.now() > deadline)
      throw new SeicheError(
        'storage-damaged',
        `${file} is damaged, and another Seiche has it open. Close that one and start again, and Seiche will salvage all that is still whole.`,
      );
    if (!release) continue;
    try {
      // Another process may have got there first.
      if (!openIfSound(options, () => undefined)?.close())
        onSalvaged(salvage(file, options, salvageRules, clock()));
      isMended = true;
    } finally {
      release();
    }
  }
}

/** Null for a damaged file. The lock is held for as long as the file is open. */
function openIfSound(options: DatabaseOptions, release: Release | null): Database | null {
  if (!release) throw new Sqlite.SqliteError('being salvaged', 'SQLITE_BUSY');
  let database: Database | null = null;
  try {
    database = isSalvageUnfinished(options.file) ? null : openAndMigrate(options);
  } catch (error) {
    if (!isDamage(error)) throw error;
  } finally {
    if (!database) release();
  }
  if (!database) return null;
  const close = database.close.bind(database);
  database.close = (): Database => {
    const closed = close();
    release();
    return closed;
  };
  return database;
}

function openAndMigrate(options: DatabaseOptions): Database {
  const { file, isIrreplaceable } = options;
  const latest = latestVersionOf(options);
  const version = inspect(options);
  const database = new Sqlite(file, { timeout: BUSY_TIMEOUT });
  try {
    // Without it, macOS leaves a flush in the drive's cache. Other systems ignore it.
    database.pragma('fullfsync = ON');
    // In KiB. The system caches the file too, so the default of 16 MB would only hold blocks twice.
    database.pragma('cache_size = -4000');
    // A WAL's index is shared memory, which two computers cannot have in common.
    const journal = mayBeOnNetwork(dirname(file)) ? 'DELETE' : 'WAL';
    setJournal(database, journal, version === 0);
    // Only with a WAL is a file that is flushed less often still sound after a power cut.
    database.pragma(`synchronous = ${isIrreplaceable || journal !== 'WAL' ? 'FULL' : 'NORMAL'}`);
    if (version < latest) {
      database.pragma('foreign_keys = OFF');
      writeAtomically(database, () => {
        // Read again under the lock: another Seiche process may have just migrated it.
        const current = versionOf(database, options);
        if (isIrreplaceable && current > 0 && current < latest) backUp(file, current);
        migrate(database, options);
      });
      database.pragma('foreign_keys = ON');
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Returns the version of a sound file, and changes nothing in one that is damaged or refused. */
function inspect(options: DatabaseOptions): number {
  const { file, salvageRules } = options;
  if (!existsSync(file)) return 0;
  // Closing a connection that can write would fold the WAL into the file and delete it.
  const database = new Sqlite(file, { timeout: BUSY_TIMEOUT, readonly: existsSync(`${file}-wal`) });
  try {
    const version = versionOf(database, options);
    const marker = suspectMarker(file);
    // The file is checked whole before a migration, which could overwrite pages wrongly marked as free.
    const isDue = version < latestVersionOf(options) || existsSync(marker);
    const isCheckedWhole = isDue || statSync(file).size <= ALWAYS_CHECKED_BYTES;
    const damage = isCheckedWhole
      ? (findDamage(database) ?? findSpoiledJson(database, salvageRules.jsonColumns))
      : findDamageOutside(database, salvageRules.largeTables);
    if (damage) throw new Sqlite.SqliteError(damage, 'SQLITE_CORRUPT');
    if (isCheckedWhole) rmSync(marker, { force: true });
    return version;
  } finally {
    database.close();
  }
}

/** SQLite does not wait for its turn at this one step, so two first starts at once need a retry. */
function setJournal(database: Database, journal: 'WAL' | 'DELETE', isNew: boolean): void {
  const deadline = performance.now() + BUSY_TIMEOUT;
  for (;;) {
    try {
      if (isNew) enableAutoVacuum(database);
      database.pragma(`journal_mode = ${journal}`);
      return;
    } catch (error) {
      if (!errorCodeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
    }
  }
}

/** Runs under the file's write lock, so a partial copy can only be a killed process's. */
function backUp(file: string, version: number): void {
  const backup = `${file}.v${version}.backup`;
  const partial = `${backup}.partial`;
  for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  // Uses a second connection, since one that is in a transaction cannot vacuum.
  const reader = new Sqlite(file, { timeout: BUSY_TIMEOUT, readonly: true });
  try {
    reader.prepare('VACUUM INTO ?').run(partial);
  } finally {
    reader.close();
  }
  renameSync(partial, backup);
}
