// Finds damage in a database, and puts SQLite's errors into words.
import { existsSync, writeFileSync } from 'node:fs';
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import { errorCodeOf } from '#core/base/file-errors.ts';
import type { Database } from './database.ts';

/** Where SQLite's own words would not help. It calls a WAL index that has no room to grow an I/O error. */
const CAUSES = [
  [/^SQLITE_BUSY/, 'another program is holding it. If a Seiche is suspended, resume or close it'],
  [/^SQLITE_READONLY/, 'the data folder can only be read'],
  [/^SQLITE_(FULL|IOERR_SHMSIZE)/, 'the disk is full'],
] as const;

export function isDamage(error: unknown): boolean {
  // SQLite has no code of its own for one field of the header.
  return /^SQLITE_(CORRUPT|NOTADB|ERROR unsupported file format)/.test(
    `${errorCodeOf(error)} ${messageOf(error)}`,
  );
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
    const message =
      'A Seiche database is damaged. Start Seiche again, and it will salvage all that is still whole.';
    return new SeicheError('storage-damaged', message, { cause: error });
  }
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? messageOf(error);
  return new SeicheError('storage-failed', `Seiche cannot use its database: ${cause}.`, { cause: error });
}

/** The first thing wrong with the file, or null. A suspect file's indexes are checked against its tables. */
export function findDamage(database: Database): string | null {
  return check(database, existsSync(suspectMarker(database.name)) ? 'integrity_check(1)' : 'quick_check(1)');
}

export function findDamageOutside(database: Database, largeTables: readonly string[]): string | null {
  const tables = database
    .prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
    .pluck()
    .all();
  const small = tables.filter((table) => !largeTables.includes(table));
  return small.map((table) => check(database, `quick_check("${table}")`)).find(Boolean) ?? null;
}

function check(database: Database, pragma: string): string | null {
  const verdict = String(database.pragma(pragma, { simple: true }));
  return verdict === 'ok' ? null : verdict;
}

export function suspectMarker(file: string): string {
  return `${file}.suspect`;
}
