import { SeicheError } from '#shared/errors.ts';
import { LOWEST_REAL_VALUE, QARTOD, worseFlag } from '#shared/qartod.ts';
import { parseUtcTimestamp } from '#shared/time.ts';
import { canConvert, converter, type Converter } from '#shared/units/convert.ts';
import { unitIdOf } from '#shared/units/spellings.ts';
import { at, buildPoints, slicePoints, sortPoints, type Points } from '../series/points.ts';
import type { DatasetInfo, Measurement, Variable } from './dataset-info.ts';
import type { ErddapTable } from './replies.ts';

/** A column of the archive, and the series that it fills. */
export interface Target {
  measurement: Measurement;
  /** The series' canonical unit id; empty for none. */
  unit: string;
  profiling: boolean;
}

const FLAGS = new Set<unknown>([
  QARTOD.good,
  QARTOD.notEvaluated,
  QARTOD.suspect,
  QARTOD.failed,
  QARTOD.missing,
]);

/** The columns that a request for these measurements must name. */
export function columnsFor(info: DatasetInfo, measurements: readonly Measurement[]): string[] {
  const own = measurements.flatMap(({ name, flagColumns, depth }) => [
    name,
    ...flagColumns,
    ...(depth ? [depth.name] : []),
  ]);
  return [...new Set(['time', ...info.positionColumns, ...own])];
}

/** One reply's rows, which need be neither sorted nor unique, as each series' points. */
export class RowReader {
  readonly #table: ErddapTable;
  readonly #times: Float64Array;
  readonly #latitudes: Float64Array;
  readonly #longitudes: Float64Array;

  /** Throws unless the reply has every column asked for, and a time in every row. */
  constructor(table: ErddapTable, columns: readonly string[]) {
    this.#table = table;
    const absent = columns.find((name) => !table.columnNames.includes(name));
    if (absent) throw new SeicheError('portal-bad-reply', `The archive's reply lacks the column ${absent}.`);

    const time = table.columnNames.indexOf('time');
    this.#times = new Float64Array(table.rows.length).map((_, index) => {
      const cell = table.rows[index]?.[time];
      const parsed = typeof cell === 'string' ? parseUtcTimestamp(cell) : null;
      if (parsed === null)
        throw new SeicheError('portal-bad-reply', "The archive's reply has a row with no time.");
      return parsed;
    });
    this.#latitudes = this.#numbers({ name: 'latitude', fillValues: [] });
    this.#longitudes = this.#numbers({ name: 'longitude', fillValues: [] });
  }

  pointsOf({ measurement, unit, profiling }: Target): Points {
    const { depth, flagColumns } = measurement;
    const { rows, columnNames } = this.#table;
    const values = this.#numbers(measurement);
    const convert = this.#converterFor(measurement, unit);
    const depths = depth && this.#numbers(depth);
    const toMeters = depth && converter(this.#unitOf(depth) ?? 'meters', 'meters');
    const flagIndexes = flagColumns.map((name) => columnNames.indexOf(name));

    const points = buildPoints(() => new Float64Array(rows.length));
    let count = 0;
    for (let row = 0; row < rows.length; row++) {
      const value = at(values, row);
      if (Number.isNaN(value)) continue;
      let flag: number = QARTOD.none;
      for (const index of flagIndexes) {
        const cell = rows[row]?.[index];
        if (FLAGS.has(cell)) flag = worseFlag(flag, cell as number);
      }
      points.times[count] = at(this.#times, row);
      points.values[count] = convert(value);
      points.flags[count] = flag;
      points.depths[count] =
        depths && toMeters ? toMeters(at(depths, row)) * (depth.isUpward ? -1 : 1) + 0 : NaN;
      points.latitudes[count] = at(this.#latitudes, row);
      points.longitudes[count++] = at(this.#longitudes, row);
    }
    return sortPoints(slicePoints(points, 0, count), { profiling });
  }

  /** NaN where missing. Stand-ins go here, before a conversion could disguise them. */
  #numbers({ name, fillValues }: Omit<Variable, 'unit'>): Float64Array {
    const { rows, columnNames } = this.#table;
    const index = columnNames.indexOf(name);
    const column = new Float64Array(rows.length).fill(NaN);
    for (let row = 0; index !== -1 && row < rows.length; row++) {
      const cell = rows[row]?.[index];
      if (typeof cell === 'number' && cell >= LOWEST_REAL_VALUE && !fillValues.includes(cell))
        column[row] = cell;
    }
    return column;
  }

  /** The reply's own word on a unit counts for more than the info page's. */
  #unitOf({ name, unit }: Variable): string | null {
    return unitIdOf(this.#table.columnUnits?.[this.#table.columnNames.indexOf(name)]) ?? unit;
  }

  #converterFor(measurement: Measurement, wanted: string): Converter {
    const sent = this.#unitOf(measurement) ?? wanted;
    if (sent === wanted || canConvert(sent, wanted)) return converter(sent, wanted);
    const message = `The archive sent ${measurement.name} in ${sent}, where the library has it in ${wanted || 'no unit'}.`;
    throw new SeicheError('portal-bad-reply', message);
  }
}
