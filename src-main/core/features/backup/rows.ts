import type { Database } from '#core/store/database.ts';

export type Row = Record<string, unknown>;

export function rowsOf<Shape = Row>(database: Database, table: string, ...parameters: string[]): Shape[] {
  return database.prepare<string[], Shape>(`SELECT * FROM ${table}`).all(...parameters);
}

/** Adds rows that all have the same columns. Where the table has one with the same key, that one stays. */
export function addRows(database: Database, table: string, rows: readonly object[]): void {
  const [first] = rows;
  if (!first) return;
  const columns = Object.keys(first);
  const insert = database.prepare(
    `INSERT OR IGNORE INTO ${table} (${columns.join()}) VALUES (${columns.map((name) => `:${name}`).join()})`,
  );
  for (const row of rows) insert.run(row);
}
