// Reading and writing a database that is open.
import type Sqlite from 'better-sqlite3';
import { SECOND } from '#shared/time/time.ts';
import { errorCodeOf } from '#core/base/file-errors.ts';
import { NOTICEABLE, type Waits } from '#core/base/waits.ts';

export type Database = Sqlite.Database;

export const BUSY_TIMEOUT = 15 * SECOND;

const waitsOf = new WeakMap<Database, Waits>();
const statementsOf = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** Has `writeAtomically` tell of its long waits for other processes. */
export function reportWaits(database: Database, waits: Waits): void {
  waitsOf.set(database, waits);
}

/** Prepares a statement once, at its first use. Preparing a short one takes longer than running it. */
export function prepared<Row = unknown>(database: Database, sql: string): Sqlite.Statement<unknown[], Row> {
  const statements = statementsOf.get(database) ?? new Map<string, Sqlite.Statement>();
  const statement = statements.get(sql) ?? database.prepare(sql);
  statementsOf.set(database, statements.set(sql, statement));
  return statement as Sqlite.Statement<unknown[], Row>;
}

/** Takes the write lock at once: a transaction that upgrades from reading fails rather than waits. */
export function writeAtomically<T>(database: Database, work: () => T): T {
  const waits = waitsOf.get(database);
  const write = (): T => database.transaction(work).immediate();
  if (!waits || database.inTransaction || isWritableSoon(database)) return write();
  return waits.whileBlocked('Waiting for another Seiche to finish writing to the data folder.', write);
}

function isWritableSoon(database: Database): boolean {
  database.exec(`PRAGMA busy_timeout = ${NOTICEABLE}`);
  try {
    database.exec('BEGIN IMMEDIATE; ROLLBACK');
    return true;
  } catch (error) {
    if (!errorCodeOf(error).startsWith('SQLITE_BUSY')) throw error;
    return false;
  } finally {
    database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT}`);
  }
}
