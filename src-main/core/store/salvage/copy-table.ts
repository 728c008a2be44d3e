import type Sqlite from 'better-sqlite3';
import type { DamagedFile, Find } from './damaged-file.ts';
import type { Row, Table } from './layout.ts';

/** What a damaged table has lost. */
export interface TableLoss {
  /** As much of each lost row as an index, or the row's own beginning, still tells. */
  traces: Row[];
  /** An index of the table was whole, so there are no other lost rows. */
  isAllTraced: boolean;
}

/** Copies all that is left of a table into the same table of `draft`. Null if nothing was lost. */
export function copyTable(
  file: DamagedFile,
  table: Table,
  draft: Sqlite.Database,
  isSound: (row: Row) => boolean,
): TableLoss | null {
  const insert = inserter(draft, table);
  const traces = new Map<unknown, Row>();
  const trace = (row: Row): void => void traces.set(row.rowid ?? row, { ...row, ...traces.get(row.rowid) });

  const isWhole = file.read(table, ({ row, isCut }) => {
    const isGood = !isCut && isSound(row);
    if (isGood) insert(row);
    else trace(Object.fromEntries(Object.entries(row).filter(([, value]) => !Buffer.isBuffer(value))));
    return isGood;
  });
  if (isWhole) return null;

  const find = table.hasRowid ? draft.prepare(`SELECT 1 FROM ${table.name} WHERE rowid = ?`) : null;
  const isCopied = (row: Row): boolean => find?.get(row.rowid) !== undefined;
  const takeFromIndex = ({ row, isCut }: Find): boolean => {
    if (!isCopied(row)) trace(row);
    return !isCut;
  };
  const isAllTraced = table.indexes.map((index) => file.read(index, takeFromIndex)).includes(true);

  // An index that has every required column is a second copy of its table.
  const isRestored = (row: Row): boolean =>
    table.columns.every(({ name, isRequired }) => !isRequired || name in row) &&
    isSound(row) &&
    (insert(row) || !table.hasRowid);
  const lost = [...traces.values()].filter((row) => !isCopied(row) && !isRestored(row));
  return isAllTraced && lost.length === 0 ? null : { traces: lost, isAllTraced };
}

/** Columns that a row lacks take their defaults. Gives false for a duplicate, or a row that breaks a rule. */
function inserter(draft: Sqlite.Database, table: Table): (row: Row) => boolean {
  const statements = new Map<string, Sqlite.Statement>();
  return (row) => {
    const names = Object.keys(row).filter((name) => name !== table.rowidColumn);
    const sql = `INSERT OR IGNORE INTO ${table.name} (${names.map((name) => `"${name}"`).join()})
      VALUES (${names.map(() => '?').join()})`;
    const statement = statements.get(sql) ?? draft.prepare(sql);
    statements.set(sql, statement);
    return statement.run(names.map((name) => row[name])).changes > 0;
  };
}
