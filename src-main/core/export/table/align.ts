import { isOfDays, type Mean } from '#shared/domain/downloads.ts';
import { QARTOD, writtenFlag } from '#shared/domain/qartod.ts';
import { convertColumn, type Converter } from '#shared/units/systems.ts';
import type { CountedPoints } from '#core/model/means/means.ts';
import { at, depthOrder, NO_POINTS, slicePoints } from '#core/model/points.ts';
import { placementAt, type Placement } from '#core/store/placements.ts';
import type { Batch, Cells } from './table.ts';

const CELLS_PER_BATCH = 65_536;
const LEAST_ROWS_PER_BATCH = 256;

export interface CursorOptions {
  isProfile: boolean;
  convert: Converter;
  /** The moorings give the position of a row that has none. */
  moorings: readonly Placement[];
}

/** Walks one series, with only its current run of points in memory. */
export class Cursor {
  readonly isProfile: boolean;
  readonly #runs: Iterator<CountedPoints>;
  readonly #convert: Converter;
  readonly #moorings: readonly Placement[];
  #points: CountedPoints = NO_POINTS;

  constructor(runs: Iterator<CountedPoints>, { isProfile, convert, moorings }: CursorOptions) {
    this.isProfile = isProfile;
    this.#runs = runs;
    this.#convert = convert;
    this.#moorings = moorings;
  }

  /** The points that are next. There are none only at the end of the series. */
  peek(): CountedPoints {
    while (this.#points.times.length === 0) {
      const run = this.#runs.next();
      if (run.done) break;
      const { values, flags } = run.value;
      this.#points = {
        ...run.value,
        values: convertColumn(values, this.#convert),
        flags: flags.includes(QARTOD.excluded) ? flags.map(writtenFlag) : flags,
      };
    }
    return this.#points;
  }

  /** Moves the next points to the given rows of a batch. */
  take(rows: Uint32Array, length: number, mean: Mean | null): Cells {
    const points = this.#points;
    // A series that has a value in every row, as most do, needs no copy.
    const spread = (column: Float64Array, otherwise: number): Float64Array =>
      rows.length === length ? column.subarray(0, length) : scatter(column, rows, length, otherwise);
    const rest = slicePoints(points, rows.length, points.times.length);
    this.#points = rest;
    if (points.counts) this.#points.counts = points.counts.subarray(rows.length);
    if (points.days) this.#points.days = points.days.subarray(rows.length);
    return {
      values: spread(points.values, NaN),
      flags: spread(points.flags, QARTOD.none),
      depths: spread(points.depths, NaN),
      counts: mean ? spread(points.counts ?? NO_POINTS.values, 0) : null,
      days: isOfDays(mean) ? spread(points.days ?? NO_POINTS.values, 0) : null,
    };
  }

  /** Copies the positions of this series' next points into the rows that have no position yet. */
  locate(rows: Uint32Array, { latitudes, longitudes }: Omit<Batch, 'cells'>): void {
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i] ?? 0;
      if (!Number.isNaN(at(latitudes, row))) continue;
      latitudes[row] = at(this.#points.latitudes, i);
      longitudes[row] = at(this.#points.longitudes, i);
    }
  }

  /** Gives the mooring's position to the rows for which no series had a position. */
  moor(rows: Uint32Array, { times, latitudes, longitudes }: Omit<Batch, 'cells'>): void {
    for (const row of rows) {
      if (!Number.isNaN(at(latitudes, row))) continue;
      const mooring = placementAt(this.#moorings, at(times, row));
      latitudes[row] = mooring?.latitude ?? NaN;
      longitudes[row] = mooring?.longitude ?? NaN;
    }
  }
}

function scatter(column: Float64Array, rows: Uint32Array, length: number, otherwise: number): Float64Array {
  const target = new Float64Array(length).fill(otherwise);
  for (let i = 0; i < rows.length; i++) target[rows[i] ?? 0] = at(column, i);
  return target;
}

/** One series' progress through a batch: the row that each of its points has been given so far. */
interface Lane {
  times: Float64Array;
  /** Null where depth does not set the order of rows. */
  depths: Float64Array | null;
  rows: Uint32Array;
  taken: number;
}

/** The next rows, up to where some series needs its next run. Null at the end. */
export function takeBatch(cursors: readonly Cursor[], mean: Mean | null): Batch | null {
  const capacity = Math.max(Math.floor(CELLS_PER_BATCH / (cursors.length + 1)), LEAST_ROWS_PER_BATCH);
  const lanes = cursors.map((cursor): Lane & { cursor: Cursor } => {
    const { times, depths } = cursor.peek();
    return {
      cursor,
      times,
      depths: cursor.isProfile ? depths : null,
      rows: new Uint32Array(Math.min(capacity, times.length)),
      taken: 0,
    };
  });
  const running = lanes.filter((lane) => lane.times.length > 0);
  if (running.length === 0) return null;
  const room = new Float64Array(capacity);
  const times = room.subarray(0, assignRows(running, room));

  const unknown = (): Float64Array => new Float64Array(times.length).fill(NaN);
  const spine = { times, latitudes: unknown(), longitudes: unknown() };
  const isLocated = (): boolean => !spine.latitudes.includes(NaN);
  for (const { cursor, rows, taken } of lanes.toReversed())
    if (!isLocated()) cursor.locate(rows.subarray(0, taken), spine);
  for (const { cursor, rows, taken } of lanes) if (!isLocated()) cursor.moor(rows.subarray(0, taken), spine);
  const cells = lanes.map(({ cursor, rows, taken }) =>
    cursor.take(rows.subarray(0, taken), times.length, mean),
  );
  return { ...spine, cells };
}

/** Fills `times` and counts the rows, by time and then depth. A fixed sensor joins its time's first row. */
function assignRows(lanes: readonly Lane[], times: Float64Array): number {
  let row = 0;
  for (let goesOn = true; goesOn && row < times.length; row++) {
    let time = Infinity;
    let depth = Infinity;
    for (const lane of lanes) {
      const own = at(lane.times, lane.taken);
      if (own < time) {
        time = own;
        depth = Infinity;
      }
      if (lane.depths && own === time) depth = Math.min(depth, depthOrder(lane.depths, lane.taken));
    }
    times[row] = time;
    for (const lane of lanes) {
      if (
        at(lane.times, lane.taken) !== time ||
        (lane.depths && depthOrder(lane.depths, lane.taken) !== depth)
      )
        continue;
      lane.rows[lane.taken++] = row;
      if (lane.taken === lane.times.length) goesOn = false;
    }
  }
  return row;
}
