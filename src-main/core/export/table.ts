import type { Platform, Unit } from '#shared/model.ts';
import type { TimeRange } from '#shared/ranges.ts';
import { DAY } from '#shared/time.ts';
import { converter, type Converter } from '#shared/units/convert.ts';
import { fileUnit, type FileUnitSystem } from '#shared/units/systems.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import { at, type Points } from '../series/points.ts';
import type { ObservationStore } from '../store/observation-store.ts';

export interface Column {
  series: StoredSeries;
  unit: Unit;
  convert: Converter;
}

/** A point in the file's unit. An unknown depth is NaN. */
export interface Cell {
  value: number;
  flag: number;
  depth: number;
}

export interface Row {
  time: number;
  latitude: number;
  longitude: number;
  /** One for each column; null where it has no value. */
  cells: (Cell | null)[];
}

/** A platform's series side by side: a row for each time, and in a profile for each depth. */
export interface Table {
  platform: Platform;
  columns: Column[];
  rows: () => Generator<Row>;
}

/** How much is in memory at once. */
const WINDOW = 60 * DAY;

export interface TableRequest {
  platform: Platform;
  series: readonly StoredSeries[];
  range: TimeRange;
  units: FileUnitSystem;
}

export function openTable(store: ObservationStore, { platform, series, range, units }: TableRequest): Table {
  const columns = series.map((each): Column => {
    const unit = fileUnit(each.units, units);
    return { series: each, unit, convert: converter(each.units.canonical.id, unit.id) };
  });
  const extents = series.flatMap(({ seriesId }) => store.extent(seriesId) ?? []);
  const first = Math.max(range.start, Math.min(...extents.map((extent) => extent.first)));
  const end = Math.min(range.end, Math.max(...extents.map((extent) => extent.last + 1)));

  function* rows(): Generator<Row> {
    for (let start = first; start < end; start += WINDOW) {
      const window = { start, end: Math.min(start + WINDOW, end) };
      const cursors = columns.map((column) => ({
        column,
        points: store.read(column.series.seriesId, window),
        index: 0,
      }));
      for (let row = takeRow(cursors, platform); row; row = takeRow(cursors, platform)) yield row;
    }
  }
  return { platform, columns, rows };
}

interface Cursor {
  column: Column;
  points: Points;
  index: number;
}

/** Takes the earliest, then shallowest, point of each series. Fixed sensors join a time's first row. */
function takeRow(cursors: readonly Cursor[], platform: Platform): Row | null {
  let [time, depth] = [Infinity, Infinity];
  for (const cursor of cursors) {
    const own = at(cursor.points.times, cursor.index);
    if (own < time) [time, depth] = [own, profileDepth(cursor)];
    else if (own === time) depth = Math.min(depth, profileDepth(cursor));
  }
  if (time === Infinity) return null;

  const row: Row = { time, latitude: platform.latitude, longitude: platform.longitude, cells: [] };
  for (const cursor of cursors) {
    const { column, points, index } = cursor;
    const { series } = column;
    if (at(points.times, index) !== time || (series.profiling && profileDepth(cursor) !== depth)) {
      row.cells.push(null);
      continue;
    }
    const [latitude, longitude] = [at(points.latitudes, index), at(points.longitudes, index)];
    if (!Number.isNaN(latitude + longitude)) [row.latitude, row.longitude] = [latitude, longitude];
    const measuredDepth = at(points.depths, index);
    row.cells.push({
      value: column.convert(at(points.values, index)),
      flag: at(points.flags, index),
      depth: Number.isNaN(measuredDepth) && !series.profiling ? (series.depth ?? NaN) : measuredDepth,
    });
    cursor.index++;
  }
  return row;
}

/** Infinity where depth does not set the order. */
function profileDepth({ column, points, index }: Cursor): number {
  const depth = at(points.depths, index);
  return column.series.profiling && !Number.isNaN(depth) ? depth : Infinity;
}
