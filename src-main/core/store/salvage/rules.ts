import type Sqlite from 'better-sqlite3';
import type { TableLoss } from './copy-table.ts';
import type { Row } from './layout.ts';

/** By table, the JSON columns that can outgrow a page. SQLite misses damage there, but parsing shows it. */
type JsonColumns = Partial<Record<string, readonly string[]>>;

/** Where the first such damage is, or null. */
export function findSpoiledJson(database: Sqlite.Database, jsonColumns: JsonColumns): string | null {
  const columnsOf = database.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck();
  for (const [table, columns] of Object.entries(jsonColumns)) {
    for (const column of columnsOf.all(table).filter((name) => columns?.includes(name))) {
      if (database.prepare(`SELECT 1 FROM ${table} WHERE NOT json_valid(${column})`).get())
        return `${table}.${column} is not JSON`;
    }
  }
  return null;
}

/** Whether a row would pass `findSpoiledJson`. */
export function jsonTest(database: Sqlite.Database, columns: readonly string[]): (row: Row) => boolean {
  const isSpoiled = database.prepare('SELECT NOT json_valid(?)').pluck();
  return (row) => !columns.some((name) => isSpoiled.get(row[name] ?? null));
}

/** By the name of each table that lost rows, or may have. */
export type Losses = ReadonlyMap<string, TableLoss>;

/** What salvage has to know of a database, beyond its schema. */
export interface SalvageRules {
  jsonColumns: JsonColumns;
  /** These can grow too large to be checked at every start. */
  largeTables: readonly string[];
  /** Makes the copied rows agree with each other once they are migrated, and says what was saved and lost. */
  mend: (draft: Sqlite.Database, losses: Losses) => string;
}
