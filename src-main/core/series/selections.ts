import type { Selection } from '#shared/calls/series.ts';
import type { Observations } from '#shared/model.ts';
import { intersectRanges, periodEndingAt, rangeOfDays, type TimeRange } from '#shared/ranges.ts';
import { DAY } from '#shared/time.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { Core } from '../core.ts';
import { apiWindowStart } from '../portal/portal-client.ts';
import { SYNC_INTERVAL } from '../sync/syncer.ts';
import { indexOfTime, mergePoints, timeAt, toPoints, type Points } from './points.ts';

export interface ResolvedSelection {
  series: StoredSeries[];
  range: TimeRange;
}

/** A period ends at the newest observation, so a silent or unreachable platform still has a chart. */
export function resolveSelection(core: Core, { datasetId, names, period }: Selection): ResolvedSelection {
  const series = core.catalog.series(datasetId, names);
  if (typeof period !== 'string') return { series, range: rangeOfDays(period.from, period.to) };

  const now = core.clock();
  const times = series
    .flatMap(({ seriesId, latest }) => [latest?.time, core.storage.observations.extent(seriesId)?.last])
    .filter((time) => time !== undefined)
    // One point from a buoy with a wrong clock must not carry the period off into the future.
    .filter((time) => time < now + DAY);
  return { series, range: periodEndingAt(period, times.length > 0 ? Math.max(...times) : now) };
}

/** Resolves with warnings. The slow archive is asked only for what the API cannot give. */
export async function fetchSelection(
  core: Core,
  selection: Selection,
  maxAge = SYNC_INTERVAL,
): Promise<string[]> {
  const { datasetId, period } = selection;
  const { series, range: shown } = resolveSelection(core, selection);
  const range = typeof period === 'string' ? { start: shown.start, end: Infinity } : shown;
  const older = intersectRanges(range, { start: -Infinity, end: apiWindowStart(core.clock()) });

  const fromArchive = async (wanted: readonly StoredSeries[], ranges: TimeRange[]): Promise<void> => {
    if (wanted.length === 0 || ranges.length === 0) return;
    const isWanted = ({ name }: StoredSeries): boolean => wanted.some((each) => each.name === name);
    await core.archive?.fetch({
      datasetId,
      isWanted,
      ranges,
      access: { priority: 'interactive', signal: core.signal },
    });
  };
  const archiveOnly = series.filter(
    ({ parameterId, archiveColumn }) => parameterId === null && archiveColumn !== null,
  );
  const steps = [
    core.seriesSync.fetch({ datasetId, series, range, maxAge }),
    fromArchive(series, older ? [older] : []).then(() => fromArchive(archiveOnly, [range])),
  ] as const;
  await Promise.allSettled(steps);
  const [warnings] = await Promise.all(steps);
  return warnings;
}

export function readSelection(core: Core, selection: Selection): Observations[] {
  const { series, range } = resolveSelection(core, selection);
  return series.map((each) => {
    const { times, values, flags } = withLatest(
      core.storage.observations.read(each.seriesId, range),
      each,
      range,
    );
    // Copies, because a view would take its whole block across to the page.
    return {
      name: each.name,
      range,
      times: times.slice(),
      values: values.slice(),
      flags: Uint8Array.from(flags),
    };
  });
}

/** Latest readings can run ahead of the series, and a chart should end on the number shown above it. */
function withLatest(points: Points, { latest, profiling }: StoredSeries, range: TimeRange): Points {
  if (!latest || latest.time < range.start || latest.time >= range.end) return points;
  if (timeAt(points, indexOfTime(points.times, latest.time)) === latest.time) return points;
  return mergePoints(points, toPoints([{ ...latest, flag: latest.qartod }], { profiling }));
}
