import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, SeicheError } from '#shared/errors.ts';
import { formatUtc, SECOND } from '#shared/time.ts';
import type { Clock } from '../system/clock.ts';
import { errorCodeOf, explainFileError } from '../system/file-errors.ts';

export type Database = Sqlite.Database;

export interface Schema {
  /** The `user_version` that the first migration gives. Each later one adds one. */
  firstVersion: number;
  /** Append only. */
  migrations: readonly string[];
}

export interface DatabaseOptions extends Schema {
  file: string;
  /** The user's own work: backed up before a migration, and flushed to disk at every commit. */
  isIrreplaceable: boolean;
  clock: Clock;
  onSetAside: (notice: string) => void;
}

const BUSY_TIMEOUT = 15 * SECOND;
/** Checking a larger file would slow every start, so that waits until damage has been seen. */
const ALWAYS_CHECKED_BYTES = 32 * 1024 * 1024;

/** Where SQLite's own words would not help. It calls a WAL index that has no room to grow an I/O error. */
const CAUSES = [
  [/^SQLITE_BUSY/, 'another program is holding it'],
  [/^SQLITE_(FULL|IOERR_SHMSIZE)/, 'the disk is full'],
] as const;

/** Opens and migrates a file. A damaged one is set aside and replaced; one of another version is refused untouched. */
export function openDatabase(options: DatabaseOptions): Database {
  const { file } = options;
  try {
    mkdirSync(dirname(file), { recursive: true });
    try {
      return openAndMigrate(options);
    } catch (error) {
      if (!isDamage(error)) throw error;
      options.onSetAside(
        `${basename(file)} was damaged, so Seiche started a new one. The old file is ${setAside(options)}.`,
      );
      return openAndMigrate(options);
    }
  } catch (error) {
    throw explainStorageError(explainFileError(error, `use the data folder ${dirname(file)}`));
  }
}

/** A schema's tables in memory, for rows whose parents are elsewhere. It goes when nothing refers to it. */
export function openScratchDatabase(migrations: readonly string[]): Database {
  const database = new Sqlite(':memory:');
  database.pragma('foreign_keys = OFF');
  for (const migration of migrations) database.exec(migration);
  return database;
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(errorCodeOf(error));
}

/** Has the next start check the file, whatever its size. */
export function markSuspect(database: Database): void {
  writeFileSync(suspectMarker(database.name), '');
}

/** Puts an SQLite error into words, and lets any other error through as it is. */
export function explainStorageError(error: unknown): unknown {
  const code = errorCodeOf(error);
  if (!code.startsWith('SQLITE_')) return error;
  if (isDamage(error)) {
    const message = 'A Seiche database is damaged. Start Seiche again, and it will set the file aside.';
    return new SeicheError('storage-damaged', message, { cause: error });
  }
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? messageOf(error);
  return new SeicheError('storage-failed', `Seiche cannot use its database: ${cause}.`, { cause: error });
}

/** The first thing wrong with the file, or null. */
export function findDamage(database: Database): string | null {
  const verdict = String(database.pragma('quick_check(1)', { simple: true }));
  return verdict === 'ok' ? null : verdict;
}

/** Takes the write lock at once: a transaction that upgrades from reading fails rather than waits. */
export function writeAtomically<T>(database: Database, work: () => T): T {
  return database.transaction(work).immediate();
}

function openAndMigrate({ file, isIrreplaceable, ...schema }: DatabaseOptions): Database {
  const { firstVersion, migrations } = schema;
  const latest = latestVersionOf(schema);
  const version = inspect(file, schema);
  const database = new Sqlite(file, { timeout: BUSY_TIMEOUT });
  try {
    enableWal(database, version === 0);
    database.pragma(`synchronous = ${isIrreplaceable ? 'FULL' : 'NORMAL'}`);
    if (version < latest) {
      writeAtomically(database, () => {
        // Read again under the lock: another Seiche process may have just migrated it.
        const current = versionOf(database, schema);
        if (isIrreplaceable && current > 0 && current < latest) backUp(file, current);
        const applied = current === 0 ? 0 : current - firstVersion + 1;
        for (const migration of migrations.slice(applied)) database.exec(migration);
        database.pragma(`user_version = ${latest}`);
      });
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Returns the version of a sound file, and changes nothing in one that is damaged or refused. */
function inspect(file: string, schema: Schema): number {
  if (!existsSync(file)) return 0;
  // Closing a connection that can write would fold the WAL into the file and delete it.
  const database = new Sqlite(file, { timeout: BUSY_TIMEOUT, readonly: existsSync(`${file}-wal`) });
  try {
    const version = versionOf(database, schema);
    verify(database);
    return version;
  } finally {
    database.close();
  }
}

function latestVersionOf({ firstVersion, migrations }: Schema): number {
  return firstVersion + migrations.length - 1;
}

/** Zero for a new file. */
function versionOf(database: Database, schema: Schema): number {
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version > latestVersionOf(schema))
    throw new SeicheError(
      'storage-too-new',
      `${database.name} was written by a newer Seiche, and has been left as it is. Update Seiche to open it.`,
    );
  if (version !== 0 && version < schema.firstVersion)
    throw new SeicheError(
      'storage-failed',
      `${database.name} was written by a Seiche from before the first release, and has been left as it is. Move it away, or use another data folder.`,
    );
  return version;
}

function verify(database: Database): void {
  const marker = suspectMarker(database.name);
  if (statSync(database.name).size > ALWAYS_CHECKED_BYTES && !existsSync(marker)) return;
  const damage = findDamage(database);
  rmSync(marker, { force: true });
  if (damage) throw new Sqlite.SqliteError(damage, 'SQLITE_CORRUPT');
}

/** SQLite does not wait for its turn at this one step, so two first starts at once need a retry. */
function enableWal(database: Database, isNew: boolean): void {
  const deadline = performance.now() + BUSY_TIMEOUT;
  for (;;) {
    try {
      // This lets a removal give its space back, and can be set only on a file that has no page yet.
      if (isNew) database.pragma('auto_vacuum = INCREMENTAL');
      database.pragma('journal_mode = WAL');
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
  // By a second connection, since one that is in a transaction cannot vacuum.
  const reader = new Sqlite(file, { timeout: BUSY_TIMEOUT, readonly: true });
  try {
    reader.prepare('VACUUM INTO ?').run(partial);
  } finally {
    reader.close();
  }
  renameSync(partial, backup);
}

function setAside({ file, clock }: DatabaseOptions): string {
  const target = `${file}.damaged-${formatUtc(clock()).replaceAll(':', '')}`;
  for (const suffix of ['-wal', '-shm', '']) {
    if (existsSync(file + suffix)) renameSync(file + suffix, target + suffix);
  }
  return target;
}

function suspectMarker(file: string): string {
  return `${file}.suspect`;
}
