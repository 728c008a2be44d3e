// A column has no id. When one goes and another comes, only their values can show that it was renamed.
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { ALL_TIME, DAY } from '#shared/time/time.ts';
import { fitsUnit } from '#shared/units/systems.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { DatasetInfo } from '#core/clients/erddap/dataset-info.ts';
import { columnsFor } from '#core/clients/erddap/read-rows.ts';
import { WindowSizer } from '#core/clients/erddap/window-sizer.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { pointsWithin, type Points } from '#core/model/points.ts';
import type { ObservationStore } from '#core/store/observations/observation-store.ts';
import { reconcile, settleRepeats } from '#core/store/observations/reconcile.ts';
import type { Archive } from './archive.ts';
import { depthColumnOf } from './depth-column.ts';

const SAMPLE_LENGTH = 2 * DAY;
/** The archive may have corrected a few values too. */
const LEAST_AGREEMENT = 0.9;
const ANY_VALUE = { min: -Infinity, max: Infinity };

function knownColumns(all: readonly StoredSeries[]): Set<string | null> {
  return new Set(
    all.flatMap(({ name, formerNames, archiveColumn }) => [name, ...formerNames, archiveColumn]),
  );
}

function lacksColumn(series: StoredSeries, { measurements }: DatasetInfo): boolean {
  const own = knownColumns([series]);
  return !measurements.some(({ name }) => own.has(name));
}

/** Whether the archive has a column that is new to the library, and none for one of the portal's sensors. */
export function suggestsRename(info: DatasetInfo, all: readonly StoredSeries[]): boolean {
  const known = knownColumns(all);
  return (
    info.measurements.some(({ name }) => !known.has(name)) &&
    all.some((series) => series.parameterId !== null && lacksColumn(series, info))
  );
}

/** Each series whose column has gone, with the one new column that has its values, if there is just one. */
export async function findRenamedColumns(
  { archive, observations }: { archive: Archive; observations: ObservationStore },
  { platformKey, info, all }: { platformKey: PlatformKey; info: DatasetInfo; all: readonly StoredSeries[] },
  access: Access,
): Promise<{ seriesId: number; column: string }[]> {
  const known = knownColumns(all);
  const orphans = all.filter((series) => series.archiveColumn !== null && lacksColumn(series, info));

  const found: { seriesId: number; column: string }[] = [];
  for (const series of orphans) {
    const { seriesId, storedUnit: unit, profiling } = series;
    const targets = info.measurements
      .filter((measurement) => !known.has(measurement.name) && fitsUnit(measurement.unit, unit))
      .map((measurement) => ({ measurement, depth: depthColumnOf(measurement, series, info.axis).column }));
    const archived = observations
      .heldRanges(seriesId, ALL_TIME)
      .findLast(({ stage, isEmpty }) => stage === 'final' && !isEmpty);
    const last = archived && observations.extent(seriesId, archived)?.last;
    if (targets.length === 0 || last === undefined) continue;

    const sample = { start: last - SAMPLE_LENGTH, end: last + 1 };
    const { range, rows } = await archive.window(
      platformKey,
      columnsFor(info, targets),
      sample,
      new WindowSizer(),
      access,
    );
    const held = observations.read(seriesId, range);
    const [match, rival] = targets.filter(
      (target) =>
        rows && agree(held, pointsWithin(rows.pointsOf({ ...target, unit, profiling }), range), profiling),
    );
    if (!match || rival) continue;
    found.push({ seriesId, column: match.measurement.name });
    known.add(match.measurement.name);
  }
  return found;
}

function agree(held: Points, sent: Points, profiling: boolean): boolean {
  const { points } = settleRepeats(sent, { profiling, possible: ANY_VALUE });
  const { superseded } = reconcile(held, points, {
    profiling,
    inheritsDepths: false,
    depthLimits: ANY_VALUE,
  });
  const differing = superseded.reduce((sum, { count }) => sum + count, 0);
  return held.times.length > 0 && differing <= (1 - LEAST_AGREEMENT) * held.times.length;
}
