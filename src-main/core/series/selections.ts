import type { Selection } from '#shared/calls/series.ts';
import type { Observations } from '#shared/model.ts';
import type { ChartPeriod } from '#shared/plot.ts';
import { intersectRanges, periodEndingAt, rangeOfDays, type TimeRange } from '#shared/ranges.ts';
import type { Access } from '../archive/archive-client.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { Core } from '../core.ts';
import { apiWindowStart } from '../portal/portal-client.ts';
import { SYNC_INTERVAL } from '../sync/syncer.ts';
import { concatPoints } from './points.ts';
import { newestOf, readableSeries, shownRuns, type ReadableSeries } from './read-series.ts';

export interface ResolvedSelection {
  /** A derived series is here as its components. */
  series: StoredSeries[];
  range: TimeRange;
}

export interface FetchOptions {
  /** How old the API's newest answer may be. */
  maxAge?: number;
  onProgress?: (fraction: number) => void;
}

export function resolveSelection(core: Core, { datasetId, names, period }: Selection): ResolvedSelection {
  const series = readableSeries(core, datasetId, names);
  return { series: sourcesOf(series), range: rangeOfPeriod(core, series, period) };
}

/** A period ends at the newest observation, so a silent or unreachable platform still has a chart. */
export function rangeOfPeriod(core: Core, series: readonly ReadableSeries[], period: ChartPeriod): TimeRange {
  if (typeof period !== 'string') return rangeOfDays(period.from, period.to);
  const times = series.flatMap((each) => newestOf(core, each) ?? []);
  return periodEndingAt(period, times.length > 0 ? Math.max(...times) : core.clock());
}

function sourcesOf(series: readonly ReadableSeries[]): StoredSeries[] {
  return [...new Map(series.flatMap(({ sources }) => sources).map((each) => [each.seriesId, each])).values()];
}

export function interactiveAccess({ signal }: Core): Access {
  return { priority: 'interactive', signal };
}

/** Resolves with warnings. */
export async function fetchSelection(
  core: Core,
  { datasetId, names, period }: Selection,
  maxAge = SYNC_INTERVAL,
): Promise<string[]> {
  return fetchPeriod(core, readableSeries(core, datasetId, names), period, { maxAge });
}

/** Fetches one period for series of any platforms. A platform that fails does not stop the others. */
export async function fetchPeriod(
  core: Core,
  series: readonly ReadableSeries[],
  period: ChartPeriod,
  { maxAge = SYNC_INTERVAL, onProgress }: FetchOptions = {},
): Promise<string[]> {
  const platforms = [...Map.groupBy(series, ({ datasetId }) => datasetId)];
  const fractions = platforms.map(() => 0);
  const fetchAll = async (rangeFor: (own: readonly ReadableSeries[]) => TimeRange): Promise<string[]> => {
    const steps = platforms.map(async ([datasetId, own], index) => {
      const advance = (fraction: number): void => {
        fractions[index] = fraction;
        onProgress?.(fractions.reduce((a, b) => a + b) / fractions.length);
      };
      return fetchRange(core, datasetId, sourcesOf(own), rangeFor(own), {
        maxAge,
        onProgress: advance,
      }).finally(() => advance(1));
    });
    await Promise.allSettled(steps);
    return (await Promise.all(steps)).flat();
  };

  const shown = rangeOfPeriod(core, series, period);
  if (typeof period !== 'string') return fetchAll(() => shown);

  // With no latest reading, what is held may be years old, and only the archive knows when the data ends.
  const isSilent = (own: readonly ReadableSeries[]): boolean => own.every(({ latest }) => latest === null);
  const warnings = await fetchAll((own) => ({
    start: isSilent(own) ? Math.max(shown.start, apiWindowStart(core.clock())) : shown.start,
    end: Infinity,
  }));
  for (const [datasetId, own] of platforms) {
    if (!core.archive || !isSilent(own)) continue;
    const archived =
      core.storage.archives.find(datasetId) ??
      (await core.archive.describe(datasetId, interactiveAccess(core)));
    const ends = [archived?.last, ...own.map((each) => newestOf(core, each))].flatMap((time) => time ?? []);
    if (ends.length > 0)
      await fetchRange(core, datasetId, sourcesOf(own), periodEndingAt(period, Math.max(...ends)), {
        maxAge,
      });
  }
  return warnings;
}

/** The slow archive is asked only for what the API cannot give. */
async function fetchRange(
  core: Core,
  datasetId: number,
  series: readonly StoredSeries[],
  range: TimeRange,
  { maxAge = SYNC_INTERVAL, onProgress }: FetchOptions,
): Promise<string[]> {
  const older = intersectRanges(range, { start: -Infinity, end: apiWindowStart(core.clock()) });
  const fromArchive = async (wanted: readonly StoredSeries[], ranges: TimeRange[]): Promise<void> => {
    if (wanted.length === 0 || ranges.length === 0) return;
    const isWanted = ({ name }: StoredSeries): boolean => wanted.some((each) => each.name === name);
    await core.archive?.fetch({
      datasetId,
      isWanted,
      ranges,
      access: interactiveAccess(core),
      ...(onProgress && { onProgress }),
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

export function readSelection(core: Core, { datasetId, names, period }: Selection): Observations[] {
  const series = readableSeries(core, datasetId, names);
  const range = rangeOfPeriod(core, series, period);
  return series.map((each) => {
    const { times, values, flags } = concatPoints([...shownRuns(core, each, range)]);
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
