import { setImmediate as breathe } from 'node:timers/promises';
import type { FileRequest } from '#shared/downloads.ts';
import { nothingLeftOut } from '#shared/left-out.ts';
import type { Platform, Series, Unit } from '#shared/model.ts';
import { QARTOD } from '#shared/qartod.ts';
import type { TimeRange } from '#shared/ranges.ts';
import { converter } from '#shared/units/convert.ts';
import { fileUnit } from '#shared/units/systems.ts';
import type { StoredSeries } from '#main/core/catalog/describe-series.ts';
import { DepthBins } from '#main/core/series/depth-bins.ts';
import { takeMeans } from '#main/core/series/means.ts';
import { filterPoints, type Points } from '#main/core/series/points.ts';
import type { ObservationStore } from '#main/core/store/observation-store.ts';
import { Cursor, takeBatch } from './align.ts';
import type { Batch, Column, Table } from './table.ts';

export interface TableRequest extends Pick<FileRequest, 'units' | 'qartod' | 'mean'> {
  platform: Platform;
  series: readonly StoredSeries[];
  /** In order, and apart. */
  ranges: readonly TimeRange[];
  signal: AbortSignal;
  onBatch?: (batch: Batch) => void;
}

/** What fills a column. `read` gives canonical values, and may be called more than once. */
export interface ColumnSource {
  series: Series & Pick<StoredSeries, 'hasMeasuredDepth'>;
  unit: Unit;
  read: () => Generator<Points>;
}

/** A view of the library, or null when it would have no rows. */
export function openTable(store: ObservationStore, request: TableRequest): Table | null {
  const { ranges, units, qartod } = request;
  const sources = request.series.map((series): ColumnSource => ({
    series,
    unit: fileUnit(series.units, units),
    read: function* () {
      for (const range of ranges) {
        for (const run of store.readInRuns(series.seriesId, range))
          yield qartod ? withFlags(run, qartod) : run;
      }
    },
  }));
  return tableOf(sources, request);
}

/** Null when it would have no rows. */
export function tableOf(
  sources: readonly ColumnSource[],
  { platform, mean, signal, onBatch }: Pick<TableRequest, 'platform' | 'mean' | 'signal' | 'onBatch'>,
): Table | null {
  const columns = sources.map(({ series, ...source }): Column & ColumnSource => ({
    ...source,
    series,
    depthKind:
      series.profiling || series.hasMeasuredDepth ? 'measured' : series.depth === null ? null : 'nominal',
  }));
  const depthBins = new DepthBins(sources);
  const openCursor = (column: (typeof columns)[number]): Cursor => {
    const { series, unit, read } = column;
    const runs = mean ? takeMeans(read(), { mean, series, depthBins, leftOut: nothingLeftOut() }) : read();
    return new Cursor(column, runs, converter(series.units.canonical.id, unit.id));
  };
  const start = Math.min(...columns.map((column) => openCursor(column).peek().times[0] ?? Infinity));
  if (start === Infinity) return null;

  const table: Table = {
    platform,
    columns,
    mean,
    start,
    batches: async function* () {
      const cursors = columns.map(openCursor);
      for (let batch = takeBatch(cursors, table); batch; batch = takeBatch(cursors, table)) {
        yield batch;
        onBatch?.(batch);
        await breathe();
        signal.throwIfAborted();
      }
    },
  };
  return table;
}

/** A value that came with no flag has not been evaluated. */
function withFlags(points: Points, wanted: readonly number[]): Points {
  return filterPoints(points, (index) => {
    const flag = points.flags[index];
    return wanted.includes(flag === undefined || flag === QARTOD.none ? QARTOD.notEvaluated : flag);
  });
}
