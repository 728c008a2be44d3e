// A backup opens a folder's databases for itself, so it needs no running core and holds up none.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Environment } from '#core/base/environment.ts';
import type { Database } from '#core/store/database.ts';
import { isDamage, markSuspect } from '#core/store/faults.ts';
import { openDatabase } from '#core/store/open-database.ts';
import { migrate, type Schema } from '#core/store/schema.ts';
import type { DatabaseKind } from '#core/store/storage.ts';

export type DataFolder = Pick<Environment, 'folder' | 'lockFolder' | 'isSimulated' | 'clock' | 'signal'>;

/** Opens a database for the work. Any notice of salvage is added to `notes`. */
export async function withDatabase<T>(
  { folder, clock }: DataFolder,
  { name, kind, notes }: { name: string; kind: DatabaseKind; notes: string[] },
  use: (database: Database) => T | Promise<T>,
): Promise<T> {
  const file = join(folder, name);
  const database = openDatabase({ ...kind, file, clock, onSalvaged: (notice) => notes.push(notice) });
  try {
    return await use(database);
  } catch (error) {
    if (isDamage(error)) markSuspect(database);
    throw error;
  } finally {
    database.close();
  }
}

/** A member of a backup, new or unpacked, at the latest version. Nothing in it need outlive a crash. */
export function openMember(file: string, schema: Schema): Database {
  const database = new Sqlite(file);
  try {
    database.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
    migrate(database, schema);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
