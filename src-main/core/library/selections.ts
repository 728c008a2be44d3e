import type { Selection } from '#shared/contract/calls/series.ts';
import type { Observations } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { ChartPeriod } from '#shared/domain/plot.ts';
import { periodEndingAt, rangeOfDays, type TimeRange } from '#shared/time/ranges.ts';
import type { Access } from '#core/clients/erddap/erddap-client.ts';
import { ARCHIVE_MAX_AGE, type ArchiveRequest } from '#core/sources/glos/archive-sync.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import { SYNC_INTERVAL } from './syncer.ts';
import { ownSpeed } from './own-speeds.ts';
import { concatPoints } from '#core/model/points.ts';
import { newestOf, readableSeries, shownRuns, sourcesOf, type ReadableSeries } from './read-series.ts';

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

export function resolveSelection(core: Core, { platformKey, names, period }: Selection): ResolvedSelection {
  const series = readableSeries(core, platformKey, names);
  return { series: sourcesOf(series), range: rangeOfPeriod(core, series, period) };
}

/** A period ends at the newest observation, so a silent or unreachable platform still has a chart. */
export function rangeOfPeriod(core: Core, series: readonly ReadableSeries[], period: ChartPeriod): TimeRange {
  if (typeof period !== 'string') return rangeOfDays(period.from, period.to);
  const times = series.flatMap((each) => newestOf(core, each) ?? []);
  return periodEndingAt(period, times.length > 0 ? Math.max(...times) : core.clock());
}

/** Picks these series again, as the archive's info page has left them. */
export function among(chosen: readonly StoredSeries[]): ArchiveRequest['choose'] {
  const ids = new Set(chosen.map(({ seriesId }) => seriesId));
  return (all) => all.filter(({ seriesId }) => ids.has(seriesId));
}

/** A direction's mean needs its speed, by which its calms are known. */
function withSpeeds(core: Core, series: readonly ReadableSeries[]): StoredSeries[] {
  return sourcesOf([...series, ...series.flatMap((each) => ownSpeed(core, each) ?? [])]);
}

export function interactiveAccess({ signal }: Core): Access {
  return { priority: 'interactive', signal };
}

/** Resolves with warnings. */
export async function fetchSelection(
  core: Core,
  { platformKey, names, period }: Selection,
  maxAge = SYNC_INTERVAL,
): Promise<string[]> {
  return fetchPeriod(core, readableSeries(core, platformKey, names), period, { maxAge });
}

/** Fetches one period for series of any platforms. A platform that fails does not stop the others. */
export async function fetchPeriod(
  core: Core,
  series: readonly ReadableSeries[],
  period: ChartPeriod,
  { maxAge = SYNC_INTERVAL, onProgress }: FetchOptions = {},
): Promise<string[]> {
  const platforms = [...Map.groupBy(series, ({ platformKey }) => platformKey)];
  const fractions = platforms.map(() => 0);
  const fetchAll = async (rangeFor: (own: readonly ReadableSeries[]) => TimeRange): Promise<string[]> => {
    const steps = platforms.map(async ([platformKey, own], index) => {
      const advance = (fraction: number): void => {
        fractions[index] = fraction;
        onProgress?.(fractions.reduce((a, b) => a + b) / fractions.length);
      };
      return fetchRange(core, platformKey, withSpeeds(core, own), rangeFor(own), {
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
  for (const [platformKey, own] of platforms) {
    if (!core.archive || !isSilent(own)) continue;
    const archived =
      core.storage.archives.find(platformKey) ??
      (await core.archive.describe(platformKey, interactiveAccess(core)));
    const ends = [archived?.last, ...own.map((each) => newestOf(core, each))].flatMap((time) => time ?? []);
    if (ends.length > 0)
      await fetchRange(core, platformKey, withSpeeds(core, own), periodEndingAt(period, Math.max(...ends)), {
        maxAge,
      });
  }
  return warnings;
}

/** The API gives the last weeks quickly. The archive gives all before them, and their flags and depths. */
async function fetchRange(
  core: Core,
  platformKey: PlatformKey,
  series: readonly StoredSeries[],
  range: TimeRange,
  { maxAge = SYNC_INTERVAL, onProgress }: FetchOptions,
): Promise<string[]> {
  const isAllInApi =
    range.start >= apiWindowStart(core.clock()) && series.every(({ parameterId }) => parameterId !== null);
  const fromArchive = async (): Promise<string[]> => {
    try {
      await core.archive?.fetch({
        platformKey,
        choose: among(series),
        ranges: [range],
        access: interactiveAccess(core),
        maxAge: ARCHIVE_MAX_AGE,
        ...(onProgress && { onProgress }),
      });
      return [];
    } catch (error) {
      if (!isAllInApi) throw error;
      return [`The newest quality flags and depths could not be fetched. ${core.report(error).message}`];
    }
  };
  const steps = [core.seriesSync.fetch({ platformKey, series, range, maxAge }), fromArchive()];
  await Promise.allSettled(steps);
  return (await Promise.all(steps)).flat();
}

export function readSelection(core: Core, { platformKey, names, period }: Selection): Observations[] {
  const series = readableSeries(core, platformKey, names);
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
