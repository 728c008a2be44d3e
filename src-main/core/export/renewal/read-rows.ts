// Reads back the files that Seiche writes, a part at a time, as rows under a header.
import { createReadStream } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { asyncBufferFromFile, parquetMetadataAsync, parquetRead } from 'hyparquet';
import { NetCDFReader } from 'netcdfjs';
import Papa from 'papaparse';
import type { Format } from '#shared/domain/downloads.ts';
import { awaitedLater } from '#core/base/awaited-later.ts';
import { MEBIBYTE } from '#core/base/limits.ts';
import { FILL } from '../formats/netcdf-dataset.ts';

export type Row = readonly unknown[];

export interface Rows {
  header: readonly string[];
  rows: readonly Row[];
}

/** Far more than Seiche puts into one line, header or row group. Anyone may have put a file into the folder. */
const MOST_AT_ONCE = 8 * MEBIBYTE;
/** In rows. */
const PARQUET_CHUNK = 1000;
/** In bytes. */
const NETCDF_CHUNK = MEBIBYTE / 4;

async function* csvRows(path: string): AsyncGenerator<Rows> {
  const parser = new Papa.Parser({ delimiter: ',', newline: '\n' });
  let [header, rest]: [string[] | undefined, string] = [undefined, ''];
  for await (const chunk of createReadStream(path, 'utf8') as AsyncIterable<string>) {
    const text = rest + chunk.replaceAll('\r', '');
    const { data: rows, meta } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>;
    rest = text.slice(meta.cursor);
    if (rest.length > MOST_AT_ONCE) throw new Error('A line is too long.');
    header ??= rows.shift();
    if (header) yield { header, rows };
  }
}

async function* parquetRows(path: string): AsyncGenerator<Rows> {
  const whole = await asyncBufferFromFile(path);
  // The library reads ahead, and never awaits a part that a damaged footer puts out of reach.
  const slice = (start: number, end?: number): Promise<ArrayBuffer> =>
    awaitedLater(new Promise((resolve) => resolve(whole.slice(start, end))));
  const file = { byteLength: whole.byteLength, slice };
  const metadata = await parquetMetadataAsync(file);
  const header = metadata.schema.slice(1).map(({ name }) => name);
  for (const group of metadata.row_groups) {
    const length = Number(group.num_rows);
    if (length * header.length > MOST_AT_ONCE) throw new Error('A row group is too large.');
    const columns: ArrayLike<unknown>[] = [];
    // One at a time, since decoding them together would leave no turn for other calls.
    for (const name of header) {
      const parts: ArrayLike<unknown>[] = [];
      await parquetRead({
        file,
        metadata: { ...metadata, row_groups: [group], num_rows: group.num_rows },
        columns: [name],
        parsers: { timestampFromMilliseconds: Number },
        onChunk: ({ columnData }) => parts.push(columnData),
      });
      columns.push((parts.length === 1 ? parts[0] : undefined) ?? parts.flatMap((part) => Array.from(part)));
    }
    // Rows take far more memory than columns, so they are made a few at a time.
    for (let first = 0; first < length; first += PARQUET_CHUNK) {
      const rows = Array.from({ length: Math.min(PARQUET_CHUNK, length - first) }, (_, row) =>
        columns.map((column) => column[first + row]),
      );
      yield { header, rows };
    }
  }
}

/** The library reads only the header, since it needs the whole file in memory for the rest. */
async function* netcdfRows(path: string): AsyncGenerator<Rows> {
  const file = await open(path);
  try {
    yield* recordsOf(file);
  } finally {
    await file.close();
  }
}

async function* recordsOf(file: FileHandle): AsyncGenerator<Rows> {
  const read = async (position: number, length: number): Promise<Buffer> => {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  };
  const { variables, recordDimension } = new NetCDFReader(await read(0, MOST_AT_ONCE));
  const columns = variables.filter(({ record }) => record);
  const header = columns.map(({ name }) => name);
  const [start, size] = [columns[0]?.offset ?? 0, recordDimension.recordStep ?? 0];
  if (size <= 0 || size > MOST_AT_ONCE) throw new Error('Its records have an impossible size.');

  const step = Math.ceil(NETCDF_CHUNK / size);
  for (let first = 0; first < recordDimension.length; first += step) {
    const length = Math.min(step, recordDimension.length - first);
    const bytes = await read(start + first * size, length * size);
    const cell = (type: string, at: number): number | null => {
      if (type !== 'double') return type === 'int' ? bytes.readInt32BE(at) : bytes.readInt8(at);
      const number = bytes.readDoubleBE(at);
      return number === FILL ? null : number;
    };
    const rows = Array.from({ length }, (_, row) =>
      columns.map(({ type, offset }) => cell(type, row * size + offset - start)),
    );
    yield { header, rows };
  }
}

export const ROW_READERS: Record<Format, (path: string) => AsyncGenerator<Rows>> = {
  csv: csvRows,
  'excel-csv': csvRows,
  parquet: parquetRows,
  netcdf: netcdfRows,
};
