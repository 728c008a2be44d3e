import type { FileHandle } from 'node:fs/promises';
import { obsDatasetIdOf } from '#shared/domain/platform-key.ts';
import { at } from '#core/model/points.ts';
import { countValues, type Batch, type Table } from '../table/table.ts';
import { CsvBytes, textCell } from './csv-text.ts';
import { fieldsOf, type Field } from './fields.ts';
import type { FormatWriter, Part } from './format.ts';

export interface Dialect {
  preamble: string;
  lineEnd: string;
  /** What goes between a time's day and its clock, and after it. */
  timeSeparator: string;
  timeSuffix: string;
  /** The most lines in one file, header included. */
  maxLines: number;
}

export const PLAIN: Dialect = {
  preamble: '',
  lineEnd: '\n',
  timeSeparator: 'T',
  timeSuffix: 'Z',
  maxLines: Infinity,
};

/** Excel needs the byte order mark to read UTF-8, and takes an ISO time with T or Z for text. */
export const EXCEL: Dialect = {
  preamble: '\ufeff',
  lineEnd: '\r\n',
  timeSeparator: ' ',
  timeSuffix: '',
  maxLines: 1_048_576,
};

/** Writes a row as one line, or as a line for each of its values. */
type RowWriter = (batch: Batch, row: number) => void;

export function csvWriter(dialect: Dialect): FormatWriter {
  return async (table, { layout, openPart }) => {
    const fields = fieldsOf(table, layout);
    const header = headerOf(fields, dialect);
    const out = new CsvBytes();
    const writeRow = (layout === 'wide' ? wideRows : longRows)(table, dialect, out);

    /** Writes rows while they fit into the part, and gives the first that does not. */
    const fill = (part: Part, batch: Batch, valuesByRow: Uint32Array, from: number): number => {
      for (let row = from; row < valuesByRow.length; row++) {
        const values = valuesByRow[row] ?? 0;
        const lines = layout === 'wide' ? 1 : values;
        if (part.rows > 0 && 1 + part.rows + lines > dialect.maxLines) return row;
        writeRow(batch, row);
        part.rows += lines;
        part.values += values;
      }
      return valuesByRow.length;
    };

    const parts: Part[] = [];
    const startPart = async (): Promise<{ file: FileHandle; part: Part }> => {
      const part = { fields, rows: 0, values: 0 };
      parts.push(part);
      out.raw(header);
      return { file: await openPart(), part };
    };
    let current = await startPart();
    for await (const batch of table.batches()) {
      const valuesByRow = countByRow(batch);
      for (let row = 0; row < valuesByRow.length;) {
        row = fill(current.part, batch, valuesByRow, row);
        await current.file.writeFile(out.drain());
        if (row < valuesByRow.length) current = await startPart();
      }
    }
    return parts;
  };
}

/**
 * Several platforms, one after another under one header. Resolves with how many values it wrote.
 * `isMarked` adds the column `simulated`.
 */
export async function writeLongCsv(
  tables: readonly Table[],
  file: FileHandle,
  { isMarked = false } = {},
): Promise<number> {
  const out = new CsvBytes();
  const endingIn = (cell: string): Dialect => (isMarked ? { ...PLAIN, lineEnd: `,${cell}\n` } : PLAIN);
  let values = 0;
  for (const table of tables) {
    if (table === tables[0]) out.raw(headerOf(fieldsOf(table, 'long'), endingIn('simulated')));
    const writeRow = longRows(table, endingIn('true'), out);
    for await (const batch of table.batches()) {
      for (let row = 0; row < batch.times.length; row++) writeRow(batch, row);
      values += countValues(batch);
      await file.writeFile(out.drain());
    }
  }
  return values;
}

function headerOf(fields: readonly Field[], { preamble, lineEnd }: Dialect): Buffer {
  return Buffer.from(preamble + fields.map(({ name }) => textCell(name)).join(',') + lineEnd);
}

function countByRow({ times, cells }: Batch): Uint32Array {
  const counts = new Uint32Array(times.length);
  for (const { values } of cells) {
    for (let row = 0; row < values.length; row++)
      if (!Number.isNaN(at(values, row))) counts[row] = (counts[row] ?? 0) + 1;
  }
  return counts;
}

function wideRows({ columns }: Table, dialect: Dialect, out: CsvBytes): RowWriter {
  const [timeSuffix, lineEnd] = [Buffer.from(dialect.timeSuffix), Buffer.from(dialect.lineEnd)];
  const hasDepth = columns.map(({ depthKind }) => depthKind !== null);
  return (batch, row) => {
    out.time(at(batch.times, row), dialect.timeSeparator);
    out.raw(timeSuffix);
    out.number(batch.latitudes, row);
    out.number(batch.longitudes, row);
    let column = 0;
    for (const cells of batch.cells) {
      const withDepth = hasDepth[column++];
      if (Number.isNaN(at(cells.values, row))) {
        out.blanks(2 + (withDepth ? 1 : 0) + (cells.counts ? 1 : 0) + (cells.days ? 1 : 0));
        continue;
      }
      out.number(cells.values, row);
      out.flag(cells.flags, row);
      if (withDepth) out.number(cells.depths, row);
      if (cells.counts) out.number(cells.counts, row);
      if (cells.days) out.number(cells.days, row);
    }
    out.raw(lineEnd);
  };
}

function longRows({ platform, columns }: Table, dialect: Dialect, out: CsvBytes): RowWriter {
  const lineEnd = Buffer.from(dialect.lineEnd);
  const source = Buffer.from(
    `${dialect.timeSuffix},${textCell(platform.id)},${obsDatasetIdOf(platform.platformKey) ?? ''}`,
  );
  const texts = columns.map(({ series, unit }) => ({
    names: Buffer.from(`,${textCell(series.name)},${textCell(series.standardName ?? '')}`),
    unit: Buffer.from(`,${textCell(unit.symbol)}`),
  }));
  return (batch, row) => {
    let column = 0;
    for (const cells of batch.cells) {
      const text = texts[column++];
      if (!text || Number.isNaN(cells.values[row])) continue;
      out.time(at(batch.times, row), dialect.timeSeparator);
      out.raw(source);
      out.number(batch.latitudes, row);
      out.number(batch.longitudes, row);
      out.raw(text.names);
      out.number(cells.depths, row);
      out.number(cells.values, row);
      out.raw(text.unit);
      out.flag(cells.flags, row);
      if (cells.counts) out.number(cells.counts, row);
      if (cells.days) out.number(cells.days, row);
      out.raw(lineEnd);
    }
  };
}
