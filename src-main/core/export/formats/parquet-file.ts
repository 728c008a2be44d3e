import type { FileHandle } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { ByteWriter, type KeyValue } from 'hyparquet-writer';
import { tasksOfAnySize } from '#core/base/workers.ts';
import { writeChunk, type ParquetColumn, type RowGroup } from './parquet-chunk.ts';
import { encodeFooter } from './parquet-footer-worker.ts';

const runTask = tasksOfAnySize(import.meta.dirname, 'parquet-footer-worker', { encodeFooter });

const MAGIC = Buffer.from('PAR1');
/** Each row group repeats its dictionaries, but is held in memory whole, here and by whoever reads it. */
const GROUP_CELLS = 3_000_000;
/** One column of a group is encoded without a pause. */
const GROUP_ROWS = 200_000;
/** The footer describes each column of each group, and one of more would hold up other calls. */
const QUICK_FOOTER_CHUNKS = 3000;

/** Sets every one of a column's cells for some rows. */
export type Fill = (cells: Float64Array) => void;

/** Gathers rows as columns of numbers, in which NaN is null, and writes them out a row group at a time. */
export class ParquetFile {
  readonly #file: FileHandle;
  readonly #columns: readonly ParquetColumn[];
  readonly #groupRows: number;
  readonly #bytes = new ByteWriter();
  readonly #groups: RowGroup[] = [];
  readonly #texts: string[] = [];
  readonly #places = new Map<string, number>();
  #cells: Float64Array[];
  #rows = 0;

  constructor(file: FileHandle, columns: readonly ParquetColumn[]) {
    this.#file = file;
    this.#columns = columns;
    this.#groupRows = Math.min(Math.ceil(GROUP_CELLS / columns.length), GROUP_ROWS);
    this.#cells = columns.map(() => new Float64Array(0));
    this.#bytes.appendBytes(MAGIC);
  }

  /** The number that stands for a string in a column. */
  numberFor(text: string | null): number {
    if (text === null) return NaN;
    const place = this.#places.get(text) ?? this.#texts.push(text) - 1;
    this.#places.set(text, place);
    return place;
  }

  /** Adds rows, given a `Fill` for each column. */
  async add(count: number, fills: readonly Fill[]): Promise<void> {
    const end = this.#rows + count;
    this.#cells = this.#cells.map((cells) => (end > cells.length ? this.#enlarge(cells, count) : cells));
    this.#cells.forEach((cells, column) => fills[column]?.(cells.subarray(this.#rows, end)));
    this.#rows = end;
    // Groups are of one length, so that the file does not depend on how its rows arrived.
    while (this.#rows >= this.#groupRows) await this.#writeGroup(this.#groupRows);
  }

  async finish(metadata: KeyValue[]): Promise<void> {
    if (this.#rows > 0) await this.#writeGroup(this.#rows);
    const footer = {
      version: 2,
      created_by: 'hyparquet',
      schema: [{ name: 'schema', num_children: this.#columns.length }, ...this.#columns],
      num_rows: this.#groups.reduce((sum, group) => sum + group.num_rows, 0n),
      row_groups: this.#groups,
      key_value_metadata: metadata,
      metadata_length: 0,
    };
    const isSmall = this.#groups.length * this.#columns.length <= QUICK_FOOTER_CHUNKS;
    this.#bytes.appendBytes(await runTask('encodeFooter', [footer], { isSmall }));
    this.#bytes.appendBytes(MAGIC);
    await this.#drain();
  }

  /** A table of one batch takes only the room that it needs. */
  #enlarge(cells: Float64Array, count: number): Float64Array {
    const larger = new Float64Array(cells.length === 0 ? count : this.#groupRows + 2 * count);
    larger.set(cells.subarray(0, this.#rows));
    return larger;
  }

  async #writeGroup(rows: number): Promise<void> {
    const start = this.#bytes.offset;
    const chunks: RowGroup['columns'] = [];
    for (const [index, column] of this.#columns.entries()) {
      const cells = this.#cells[index] ?? new Float64Array(0);
      chunks.push(writeChunk(this.#bytes, column, cells.subarray(0, rows), this.#texts));
      cells.copyWithin(0, rows, this.#rows);
      await setImmediate();
    }
    this.#rows -= rows;
    this.#groups.push({
      columns: chunks,
      num_rows: BigInt(rows),
      total_byte_size: chunks.reduce(
        (sum, chunk) => sum + (chunk.meta_data?.total_uncompressed_size ?? 0n),
        0n,
      ),
      total_compressed_size: BigInt(this.#bytes.offset - start),
    });
    await this.#drain();
  }

  async #drain(): Promise<void> {
    await this.#file.writeFile(this.#bytes.getBytes());
    // This empties the buffer; positions in the file come from `offset`, which runs on.
    this.#bytes.index = 0;
  }
}
