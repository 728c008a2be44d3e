import type Sqlite from 'better-sqlite3';
import { SeicheError } from '#shared/domain/errors.ts';

/** SQL, or a function for what SQL alone cannot do. */
export type Migration = string | ((database: Sqlite.Database) => void);

export interface Schema {
  /** The `user_version` that the first migration gives. Each later one adds one. */
  firstVersion: number;
  /** Append only. */
  migrations: readonly Migration[];
}

export function latestVersionOf({ firstVersion, migrations }: Schema): number {
  return firstVersion + migrations.length - 1;
}

/** Zero for a new file. */
export function versionOf(database: Sqlite.Database, schema: Schema): number {
  return acceptVersion(Number(database.pragma('user_version', { simple: true })), database.name, schema);
}

/** Throws for a version that this Seiche cannot open. */
export function acceptVersion(version: number, file: string, schema: Schema): number {
  if (version > latestVersionOf(schema))
    throw new SeicheError(
      'storage-too-new',
      `${file} was written by a newer Seiche, and has been left as it is. Update Seiche to open it.`,
    );
  if (version !== 0 && version < schema.firstVersion)
    throw new SeicheError(
      'storage-failed',
      `${file} was written by a Seiche from before the first release, and has been left as it is. Move it away, or use another data folder.`,
    );
  return version;
}

export function applyMigration(database: Sqlite.Database, migration: Migration): Sqlite.Database {
  if (typeof migration === 'string') database.exec(migration);
  else migration(database);
  return database;
}

/** Foreign keys must be off, since a migration may build a table anew. */
export function migrate(database: Sqlite.Database, schema: Schema, to = latestVersionOf(schema)): void {
  const from = versionOf(database, schema);
  schema.migrations.forEach((migration, index) => {
    const version = schema.firstVersion + index;
    if (version > from && version <= to) applyMigration(database, migration);
  });
  database.pragma(`user_version = ${to}`);
}

/** Lets removals give space back, and makes the file mark its free pages. It works only on an empty file. */
export function enableAutoVacuum(database: Sqlite.Database): void {
  database.pragma('auto_vacuum = INCREMENTAL');
}
