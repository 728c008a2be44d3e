import type { FileHandle } from 'node:fs/promises';
import { ByteWriter, type KeyValue, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import { sourceIdOf, GLOS, obsDatasetIdOf } from '#shared/domain/platform-key.ts';
import { QARTOD } from '#shared/domain/qartod.ts';
import { at } from '#core/model/points.ts';
import { countValues, type Batch, type Table } from '../table/table.ts';
import { type Field, fieldsOf } from './fields.ts';
import type { FormatWriter, Part, Provenance, WriteContext } from './format.ts';

type Cell = number | string | null;

// A row group is encoded whole, so a wide table gets shorter ones.
const GROUP_CELLS = 1_000_000;

const TYPES: Record<Field['type'], Omit<SchemaElement, 'name'>> = {
  datetime: {
    type: 'INT64',
    converted_type: 'TIMESTAMP_MILLIS',
    logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' },
  },
  string: { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } },
  integer: { type: 'INT32' },
  number: { type: 'DOUBLE' },
};

/** Outside GLOS, `obs_dataset_id` is empty. */
function requiredFields(tables: readonly Table[]): string[] {
  return [
    'time_utc',
    'platform',
    'parameter',
    ...(tables.every(({ platform }) => sourceIdOf(platform.platformKey) === GLOS) ? ['obs_dataset_id'] : []),
  ];
}

export const writeParquet: FormatWriter = (table, context) => writeParquetTables([table], context);

/** Several tables go one after another, which only the long layout allows. */
export async function writeParquetTables(
  tables: readonly Table[],
  { layout, provenance, openPart }: WriteContext,
): Promise<Part[]> {
  const fields = tables[0] ? fieldsOf(tables[0], layout) : [];
  const groups = new RowGroups(await openPart(), fields, requiredFields(tables), provenance);
  const rowsOf = layout === 'long' ? longRows : wideRows;
  let [rows, values] = [0, 0];
  for (const table of tables) {
    for await (const batch of table.batches()) {
      for (const row of rowsOf(table, batch)) {
        rows++;
        groups.add(row);
        if (groups.isFull) await groups.flush();
      }
      values += countValues(batch);
    }
  }
  await groups.finish();
  return [{ fields, rows, values }];
}

/** Gathers rows and writes them out a row group at a time. */
class RowGroups {
  readonly #file: FileHandle;
  readonly #bytes = new ByteWriter();
  readonly #encoder: ParquetWriter;
  readonly #columns: { name: string; data: Cell[]; statistics: boolean }[];
  readonly #capacity: number;
  #rows = 0;

  constructor(file: FileHandle, fields: Field[], required: readonly string[], provenance: Provenance) {
    this.#file = file;
    this.#encoder = new ParquetWriter({
      writer: this.#bytes,
      schema: schemaOf(fields, required),
      codec: 'SNAPPY',
      kvMetadata: metadataOf(provenance),
    });
    // Every group holds much the same strings, so their bounds would cost time and let no reader skip one.
    this.#columns = fields.map(({ name, type }) => ({ name, data: [], statistics: type !== 'string' }));
    this.#capacity = Math.ceil(GROUP_CELLS / fields.length);
  }

  get isFull(): boolean {
    return this.#rows === this.#capacity;
  }

  add(row: Cell[]): void {
    let index = 0;
    for (const { data } of this.#columns) data[this.#rows] = row[index++] ?? null;
    this.#rows++;
  }

  async flush(): Promise<void> {
    // Each group overwrites the one before, which spares the garbage collector; only the last is shorter.
    for (const { data } of this.#columns) data.length = this.#rows;
    await this.#encoder.write({ columnData: this.#columns, rowGroupSize: this.#capacity });
    this.#rows = 0;
    await this.#drain();
  }

  async finish(): Promise<void> {
    await this.flush();
    await this.#encoder.finish();
    await this.#drain();
  }

  async #drain(): Promise<void> {
    await this.#file.writeFile(this.#bytes.getBytes());
    // This empties the buffer; the encoder takes positions in the file from `offset`, which runs on.
    this.#bytes.index = 0;
  }
}

function schemaOf(fields: Field[], required: readonly string[]): SchemaElement[] {
  const element = ({ name, type }: Field): SchemaElement => ({
    name,
    ...TYPES[type],
    repetition_type: required.includes(name) ? 'REQUIRED' : 'OPTIONAL',
  });
  return [{ name: 'schema', num_children: fields.length }, ...fields.map(element)];
}

function metadataOf({ isSimulated, servers, ...texts }: Provenance): KeyValue[] {
  const entries = Object.entries({ ...texts, simulated: String(isSimulated) });
  return entries.flatMap(([key, value]) => (value === null ? [] : [{ key, value }]));
}

function* wideRows({ columns }: Table, { times, latitudes, longitudes, cells }: Batch): Generator<Cell[]> {
  for (let i = 0; i < times.length; i++) {
    const row: Cell[] = [at(times, i), numberCell(latitudes, i), numberCell(longitudes, i)];
    cells.forEach(({ values, flags, depths, counts, days }, column) => {
      const hasValue = !Number.isNaN(at(values, i));
      row.push(numberCell(values, i), hasValue ? flagCell(flags, i) : null);
      if (columns[column]?.depthKind) row.push(hasValue ? numberCell(depths, i) : null);
      if (counts) row.push(hasValue ? at(counts, i) : null);
      if (days) row.push(hasValue ? at(days, i) : null);
    });
    yield row;
  }
}

function* longRows({ platform, columns }: Table, batch: Batch): Generator<Cell[]> {
  const obsDatasetId = obsDatasetIdOf(platform.platformKey);
  for (let i = 0; i < batch.times.length; i++) {
    let column = 0;
    for (const { series, unit } of columns) {
      const cells = batch.cells[column++];
      if (!cells || Number.isNaN(at(cells.values, i))) continue;
      const row = [
        at(batch.times, i),
        platform.id,
        obsDatasetId,
        numberCell(batch.latitudes, i),
        numberCell(batch.longitudes, i),
        series.name,
        series.standardName,
        numberCell(cells.depths, i),
        at(cells.values, i),
        unit.symbol || null,
        flagCell(cells.flags, i),
      ];
      if (cells.counts) row.push(at(cells.counts, i));
      if (cells.days) row.push(at(cells.days, i));
      yield row;
    }
  }
}

function numberCell(column: Float64Array, index: number): Cell {
  const number = at(column, index);
  return Number.isNaN(number) ? null : number;
}

function flagCell(flags: Float64Array, index: number): Cell {
  const flag = at(flags, index);
  return flag === QARTOD.none ? null : flag;
}
