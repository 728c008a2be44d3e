import type Sqlite from 'better-sqlite3';
import type { TableLoss } from './copy-table.ts';
import type { JsonColumns } from './json-columns.ts';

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
