import type { PlatformJob } from '#shared/downloads.ts';
import { ALL_TIME, clipRanges, rangeOfDays, type TimeRange } from '#shared/ranges.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { Core } from '../core.ts';
import { downloadStem } from '../export/file-names.ts';
import { provenanceOf } from '../export/provenance.ts';
import { publish } from '../export/publish.ts';
import { openTable } from '../export/table/open-table.ts';
import { EXPIRED } from '../store/held-ranges.ts';
import type { Fetched } from './fetch-platform.ts';
import { FETCH_SHARE, rangesFor, seriesFor, type PlatformWork } from './platform-work.ts';
import { judge, withNoFile, type Outcome } from './verdict.ts';

/** Writes the platform's files from the library, unless a failure has left holes in it. */
export async function writePlatform(core: Core, work: PlatformWork, fetched: Fetched): Promise<Outcome> {
  const { job, datasetId, access, onProgress } = work;
  const { request, folder, command } = job;
  const platform = core.catalog.platform(datasetId);
  const series = seriesFor(core, work);
  const ranges = rangesFor(core, job);
  const { shortfalls, notes, hasHoles } = judge(core, work, series, fetched);
  if (hasHoles && fetched.failures.length > 0) return { files: [], values: 0, shortfalls, notes };

  const span = spanOf(core, series, job);
  const table = openTable(core.storage.observations, {
    ...request,
    platform,
    series,
    ranges,
    signal: access.signal,
    onBatch: ({ times }) => {
      const share = ((times.at(-1) ?? 0) - span.start) / (span.end - span.start);
      onProgress('Writing', FETCH_SHARE + (1 - FETCH_SHARE) * Math.min(Math.max(share, 0), 1), 0);
    },
  });
  if (!table) return withNoFile(platform, series, job, fetched, { shortfalls, notes });

  const stem = downloadStem(platform, span, request, {
    isSimulated: core.isSimulated,
    isIncomplete: hasHoles,
  });
  const retrievedAt = lastFetched(core, series, ranges);
  const provenance = provenanceOf(core, platform, command, retrievedAt);
  const written = await publish(core, {
    table,
    folder,
    stem,
    request,
    provenance,
    retrievedAt,
    shortfalls,
    report: () => ({
      notes,
      series: table.columns.map(({ series, unit, depthKind }) => ({
        parameter: series.name,
        standard_name: series.standardName,
        unit: unit.symbol,
        depth_m: series.profiling ? null : series.depth,
        depth_kind: depthKind,
      })),
    }),
    signal: access.signal,
  });
  return {
    ...written,
    shortfalls: [...shortfalls, ...written.shortfalls],
    notes: [...notes, ...written.notes],
  };
}

/** The days asked for, and where one is left open, the first or last day that there is data. */
function spanOf({ storage }: Core, series: readonly StoredSeries[], { request }: PlatformJob): TimeRange {
  const { start, end } = rangeOfDays(request.from, request.to);
  const extents = series.flatMap(({ seriesId }) => storage.observations.extent(seriesId) ?? []);
  return {
    start: request.from === null ? Math.min(...extents.map(({ first }) => first)) : start,
    end: request.to === null ? Math.max(...extents.map(({ last }) => last + 1)) : end,
  };
}

/** A file can be written months after its values came. Those kept through a refresh no longer say when. */
function lastFetched(
  { storage, clock }: Core,
  series: readonly StoredSeries[],
  ranges: readonly TimeRange[],
): number {
  const last = series
    .flatMap(({ seriesId }) => storage.observations.heldRanges(seriesId, ALL_TIME))
    .filter((held) => clipRanges(ranges, held).length > 0)
    .reduce((latest, { fetchedAt }) => Math.max(latest, fetchedAt), EXPIRED);
  return last === EXPIRED ? clock() : last;
}
