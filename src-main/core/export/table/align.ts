import type { Converter } from '#shared/units/convert.ts';
import { at, NO_POINTS } from '#main/core/series/points.ts';
import type { CountedPoints } from './means.ts';
import type { Batch, Cells, Column, Table } from './table.ts';

const CELLS_PER_BATCH = 32_768;
const LEAST_ROWS_PER_BATCH = 256;

/** Walks one series, with only its current run of points in memory. */
export class Cursor {
  /** Of the next point; Infinity at the end. */
  time = Infinity;
  /** Infinity where depth does not set the order of rows. */
  depth = Infinity;
  readonly isProfile: boolean;
  readonly #runs: Iterator<CountedPoints>;
  readonly #convert: Converter;
  readonly #nominalDepth: number;
  #points: CountedPoints = NO_POINTS;
  #index = -1;

  constructor({ series }: Column, runs: Iterator<CountedPoints>, convert: Converter) {
    this.isProfile = series.profiling;
    this.#nominalDepth = series.profiling ? NaN : (series.depth ?? NaN);
    this.#runs = runs;
    this.#convert = convert;
    this.#advance();
  }

  takeInto(batch: Batch, cells: Cells, row: number): void {
    const points = this.#points;
    const index = this.#index;
    const depth = at(points.depths, index);
    cells.values[row] = this.#convert(at(points.values, index));
    cells.flags[row] = at(points.flags, index);
    cells.depths[row] = Number.isNaN(depth) ? this.#nominalDepth : depth;
    if (cells.counts && points.counts) cells.counts[row] = at(points.counts, index);

    const latitude = at(points.latitudes, index);
    const longitude = at(points.longitudes, index);
    if (!Number.isNaN(latitude + longitude)) {
      batch.latitudes[row] = latitude;
      batch.longitudes[row] = longitude;
    }
    this.#advance();
  }

  #advance(): void {
    this.#index++;
    while (this.#index >= this.#points.times.length) {
      const run = this.#runs.next();
      if (run.done) {
        this.time = Infinity;
        return;
      }
      this.#points = run.value;
      this.#index = 0;
    }
    this.time = at(this.#points.times, this.#index);
    if (this.isProfile) {
      const depth = at(this.#points.depths, this.#index);
      this.depth = Number.isNaN(depth) ? Infinity : depth;
    }
  }
}

/** The next rows: earliest first, then shallowest. A fixed sensor joins its time's first row. Null at the end. */
export function takeBatch(
  cursors: readonly Cursor[],
  { platform, mean }: Pick<Table, 'platform' | 'mean'>,
): Batch | null {
  const capacity = Math.max(Math.floor(CELLS_PER_BATCH / (cursors.length + 1)), LEAST_ROWS_PER_BATCH);
  const column = (fill: number): Float64Array => new Float64Array(capacity).fill(fill);
  const lanes = cursors.map((cursor) => ({
    cursor,
    cells: { values: column(NaN), flags: column(0), depths: column(NaN), counts: mean && column(0) },
  }));
  const batch: Batch = {
    times: column(0),
    latitudes: column(platform.latitude),
    longitudes: column(platform.longitude),
    cells: [],
  };

  let rows = 0;
  for (; rows < capacity; rows++) {
    let time = Infinity;
    let depth = Infinity;
    for (const cursor of cursors) {
      if (cursor.time < time || (cursor.time === time && cursor.depth < depth)) ({ time, depth } = cursor);
    }
    if (time === Infinity) break;
    batch.times[rows] = time;
    for (const { cursor, cells } of lanes) {
      if (cursor.time === time && (!cursor.isProfile || cursor.depth === depth))
        cursor.takeInto(batch, cells, rows);
    }
  }
  if (rows === 0) return null;

  const cut = (full: Float64Array): Float64Array => full.subarray(0, rows);
  return {
    times: cut(batch.times),
    latitudes: cut(batch.latitudes),
    longitudes: cut(batch.longitudes),
    cells: lanes.map(({ cells: { values, flags, depths, counts } }) => ({
      values: cut(values),
      flags: cut(flags),
      depths: cut(depths),
      counts: counts && cut(counts),
    })),
  };
}
