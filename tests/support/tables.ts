import { type FileHandle, open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as fc from 'fast-check';
import type { Layout, Mean } from '#shared/domain/downloads.ts';
import { UNITS } from '#shared/units/table.ts';
import type { FormatWriter, Provenance } from '#core/export/formats/format.ts';
import type { Batch, Column, Table } from '#core/export/table/table.ts';
import { makeFolder, removeFolder } from './files.ts';

export interface Row {
  time: number;
  latitude?: number;
  /** Null where a column has no value. */
  cells: ({ value: number; flag?: number; depth?: number | null; count?: number } | null)[];
}

export const START = Date.UTC(2025, 6, 1);

export const PROVENANCE: Provenance = {
  title: 'Buoy 45001',
  source: 'A portal',
  institution: null,
  license: 'CC-BY-4.0',
  citation: 'Someone (2025)',
  command: 'seiche download 45001',
  isSimulated: false,
};

type ColumnOptions = Partial<Column['series']> & { unit?: string; depthKind?: Column['depthKind'] };

export function makeColumn(
  name: string,
  { unit = '', depthKind = null, ...series }: ColumnOptions = {},
): Column {
  const shown = { id: unit, symbol: UNITS.get(unit)?.symbol ?? unit };
  const units = { canonical: shown };
  return {
    series: { name, standardName: null, title: 'Title', depth: null, profiling: false, units, ...series },
    unit: shown,
    depthKind,
  };
}

export function makeTable(
  columns: Column[],
  rows: Row[],
  { mean = null, batchRows = 2 }: { mean?: Mean | null; batchRows?: number } = {},
): Table {
  const toBatch = (some: Row[]): Batch => ({
    times: Float64Array.from(some, (row) => row.time),
    latitudes: Float64Array.from(some, (row) => row.latitude ?? 45.5),
    longitudes: Float64Array.from(some, () => -86.5),
    cells: columns.map((_, index) => {
      const cells = some.map((row) => row.cells[index]);
      // Beside a missing value is a 3, which no writer may let through.
      const part = (key, absent) => Float64Array.from(cells, (cell) => (cell ? (cell[key] ?? absent) : 3));
      return {
        values: Float64Array.from(cells, (cell) => cell?.value ?? NaN),
        flags: part('flag', 0),
        depths: part('depth', NaN),
        counts: mean && part('count', 1),
      };
    }),
  });
  return {
    platform: {
      id: '45001',
      platformKey: 'obs_7',
      name: 'Mid Lake',
      type: 'buoy',
      latitude: 45,
      longitude: -86,
    },
    columns,
    mean,
    statistic: 'mean',
    async *batches() {
      for (let i = 0; i < rows.length; i += batchRows) yield toBatch(rows.slice(i, i + batchRows));
    },
  };
}

// The library stores -0 as 0.
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const cell = fc.record({
  value: number,
  flag: fc.constantFrom(0, 1, 2, 3, 4, 9),
  depth: fc.option(number),
  count: fc.integer({ min: 1, max: 86_400 }),
});

/** Columns `c0`, `c1` and so on, without units and with measured depths. */
export const anyTable = fc
  .integer({ min: 1, max: 4 })
  .chain((width) => {
    const cells = fc.array(fc.option(cell, { freq: 3 }), { minLength: width, maxLength: width });
    const row = fc.record({
      time: fc.integer({ min: -1e12, max: 4e12 }),
      latitude: number,
      cells: cells.filter((list) => list.some(Boolean)),
    });
    return fc.record({
      width: fc.constant(width),
      unordered: fc.uniqueArray(row, { minLength: 1, size: 'medium', selector: ({ time }) => time }),
      mean: fc.constantFrom(null, 'hour', 'day'),
      batchRows: fc.integer({ min: 1, max: 50 }),
    });
  })
  .map(({ width, unordered, ...options }) => {
    const columns = Array.from({ length: width }, (_, i) => makeColumn(`c${i}`, { depthKind: 'varying' }));
    const rows = unordered.toSorted((a, b) => a.time - b.time);
    return { rows, table: makeTable(columns, rows, options) };
  });

/** Runs a writer on a real file. `onOpen` lets a test watch it grow. */
export async function writeTable(
  writer: FormatWriter,
  table: Table,
  options: { layout?: Layout; provenance?: Provenance; onOpen?: (file: FileHandle) => void } = {},
) {
  const { layout = 'wide', provenance = PROVENANCE, onOpen } = options;
  const folder = makeFolder();
  const path = join(folder, 'part');
  const file = await open(path, 'wx');
  try {
    onOpen?.(file);
    const parts = await writer(table, { layout, provenance, openPart: async () => file });
    return { parts, bytes: await readFile(path) };
  } finally {
    await file.close();
    removeFolder(folder);
  }
}

/** The same table, cancelled after its last batch. */
export function cancelled(table: Table): Table {
  return {
    ...table,
    async *batches() {
      yield* table.batches();
      throw new Error('cancelled');
    },
  };
}
