// What the entries of each table and index look like, as an empty database of the same schema tells.
import type Sqlite from 'better-sqlite3';
import type { Entry, Value } from './b-tree.ts';

/** A rowid is under `rowid`, and also under the column that stands for it. */
export type Row = Record<string, Value>;

interface Column {
  name: string;
  type: string;
  /** It has no default, and cannot be null. */
  isRequired: boolean;
}

export interface Tree {
  name: string;
  /** The table that it holds or indexes. */
  table: string;
  /** Its root page in the empty database, and so most likely in the damaged one. */
  usualRoot: number;
  hasRowid: boolean;
  /** The column that stands for its table's rowid. */
  rowidColumn: string | undefined;
  /** In the order in which they are stored. */
  columns: Column[];
}

export interface Table extends Tree {
  indexes: Tree[];
}

const ROWID: Column = { name: 'rowid', type: 'INTEGER', isRequired: true };

/** SQLite's own list of tables and indexes. */
export const SCHEMA_TREE: Tree = {
  name: 'sqlite_schema',
  table: 'sqlite_schema',
  usualRoot: 1,
  hasRowid: true,
  rowidColumn: undefined,
  columns: ['type', 'name', 'tbl_name', 'rootpage', 'sql'].map((name) => ({
    name,
    type: name === 'rootpage' ? 'INTEGER' : 'TEXT',
    isRequired: name !== 'sql',
  })),
};

/** The ordinary tables: neither SQLite's own, nor those of a full-text index. */
export function layoutOf(database: Sqlite.Database): Table[] {
  const all = <T>(sql: string, ...names: string[]): T[] => database.prepare<string[], T>(sql).all(...names);
  const rootOf = database
    .prepare<[string], number>('SELECT rootpage FROM sqlite_schema WHERE name = ?')
    .pluck();

  return all<{ name: string; wr: number }>(
    `SELECT name, wr FROM pragma_table_list WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name`,
  ).map(({ name, wr }) => {
    const hasRowid = wr === 0;
    const fields = all<{ name: string; type: string; required: number; pk: number }>(
      'SELECT name, type, "notnull" AND dflt_value IS NULL AS required, pk FROM pragma_table_info(?)',
      name,
    );
    const columns = fields.map(({ name, type, required }) => ({ name, type, isRequired: required === 1 }));
    const [key, ...otherKeys] = fields.filter(({ pk }) => pk > 0);
    const rowidColumn = hasRowid && key?.type === 'INTEGER' && otherKeys.length === 0 ? key.name : undefined;
    const keyedTree = (tree: string): Tree => ({
      name: tree,
      table: name,
      usualRoot: rootOf.get(tree) ?? 0,
      hasRowid: false,
      rowidColumn,
      columns: all<{ cid: number }>('SELECT cid FROM pragma_index_xinfo(?)', tree).map(
        ({ cid }) => columns[cid] ?? ROWID,
      ),
    });
    const indexes = all<{ name: string }>(
      `SELECT name FROM sqlite_schema WHERE type = 'index' AND tbl_name = ?`,
      name,
    ).map((index) => keyedTree(index.name));
    return { ...keyedTree(name), ...(hasRowid && { hasRowid, columns }), indexes };
  });
}

/** Null if the entry cannot be of this tree. A row from before a column was added lacks that column. */
export function rowOf(tree: Tree, { rowid, values, isCut }: Entry): Row | null {
  if (tree.hasRowid !== (rowid !== null) || values.length > tree.columns.length) return null;
  const row: Row = rowid === null ? {} : { rowid };
  for (const [index, column] of tree.columns.entries()) {
    const value = values[index];
    if (tree.hasRowid && column.name === tree.rowidColumn) {
      if (value !== null) return null;
    } else if (value === undefined) {
      if (column.isRequired && !isCut) return null;
    } else if (fits(column, value)) row[column.name] = value;
    else return null;
  }
  if (tree.rowidColumn !== undefined) row[tree.rowidColumn] = row.rowid ?? null;
  return row;
}

function fits({ type, isRequired }: Column, value: Value): boolean {
  if (value === null) return !isRequired;
  if (type === 'INTEGER') return Number.isSafeInteger(value);
  if (type === 'REAL') return typeof value === 'number';
  return type === 'TEXT' ? typeof value === 'string' : Buffer.isBuffer(value);
}
