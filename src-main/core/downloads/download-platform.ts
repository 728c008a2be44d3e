import type { Job, JobItem } from '#shared/downloads.ts';
import { hasCode, type Failure } from '#shared/errors.ts';
import type { Platform } from '#shared/model.ts';
import { rangeOfDays, type TimeRange } from '#shared/ranges.ts';
import { DAY, startOfUtcDay } from '#shared/time.ts';
import type { Access } from '../archive/archive-client.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { Core } from '../core.ts';
import { downloadStem } from '../export/file-names.ts';
import { provenanceOf } from '../export/provenance.ts';
import { publish } from '../export/publish.ts';
import { openTable } from '../export/table/open-table.ts';
import { API_WINDOW_DAYS } from '../portal/portal-client.ts';
import { abortable } from '../system/abortable.ts';
import { describeGaps, findGaps } from './gaps.ts';
import { isRequested, rangesOf } from './request.ts';

export interface PlatformWork {
  job: Job;
  datasetId: number;
  access: Access;
  /** The fraction is of this platform's work, and the values are those handled since the last call. */
  onProgress: (step: 'Fetching' | 'Writing', fraction: number, values: number) => void;
}

export interface Fetched {
  /** Null where that could not be found out, or no archive is configured. */
  hasArchive: boolean | null;
  failures: Failure[];
  warnings: string[];
}

export type Outcome = Pick<JobItem, 'files' | 'values' | 'shortfalls' | 'notes'>;

/** Over a real network, fetching is most of the work. */
const FETCH_SHARE = 0.85;

function rangesFor({ clock }: Core, { request }: Job): TimeRange[] {
  return rangesOf(request, startOfUtcDay(clock()) + 2 * DAY);
}

function seriesFor({ catalog }: Core, { job, datasetId }: PlatformWork): StoredSeries[] {
  return catalog.series(datasetId).filter((series) => isRequested(series, job.request));
}

/** Marks what the archive gave as due again. The points stay until new ones replace them. */
export function beginRefresh(core: Core, work: PlatformWork): void {
  core.storage.observations.expire(
    seriesFor(core, work).map(({ seriesId }) => seriesId),
    rangesFor(core, work.job),
  );
}

/** The archive first, then the API for what that leaves. Only a ban or a cancellation rejects. */
export async function fetchPlatform(core: Core, work: PlatformWork): Promise<Fetched> {
  const { job, datasetId, access, onProgress } = work;
  const ranges = rangesFor(core, job);
  const fetched: Fetched = { hasArchive: null, failures: [], warnings: [] };
  const attempt = (step: Promise<unknown>): Promise<unknown> =>
    step.catch((error: unknown) => {
      access.signal.throwIfAborted();
      if (hasCode(error, 'archive-blocked')) throw error;
      fetched.failures.push(core.report(error));
    });
  if (core.isOffline) return fetched;

  if (core.archive) {
    const fromArchive = core.archive.fetch({
      datasetId,
      isWanted: (series) => isRequested(series, job.request),
      ranges,
      access,
      onProgress: (fraction, values) => onProgress('Fetching', fraction * FETCH_SHARE, values),
    });
    await attempt(fromArchive.then((hasArchive) => (fetched.hasArchive = hasArchive)));
  }
  for (const range of ranges.slice(-2)) {
    const fromApi = core.seriesSync.fetch({
      datasetId,
      series: seriesFor(core, work),
      range,
      maxAge: 0,
      refresh: job.request.refresh,
    });
    await attempt(abortable(fromApi, access.signal).then((warnings) => fetched.warnings.push(...warnings)));
  }
  return fetched;
}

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
    isIncomplete: hasHoles && core.isOffline,
  });
  const provenance = provenanceOf(core, platform, command);
  const written = await publish(core, {
    table,
    folder,
    stem,
    request,
    provenance,
    shortfalls,
    signal: access.signal,
  });
  return { ...written, shortfalls, notes };
}

/** What the files will lack, and what else the user should know. */
function judge(
  core: Core,
  { job, datasetId }: PlatformWork,
  series: readonly StoredSeries[],
  { hasArchive, failures, warnings }: Fetched,
): Pick<Outcome, 'shortfalls' | 'notes'> & { hasHoles: boolean } {
  const { from, to, parameters } = job.request;
  const ranges = rangesFor(core, job);
  const didArchiveFail = core.archive !== null && hasArchive === null && !core.isOffline;
  // With no dates, the whole record is whatever can be had.
  const owesUnarchivedDays = from !== null || didArchiveFail;
  const gaps = findGaps(core, { datasetId, series, ranges, owesUnarchivedDays });

  const lack =
    hasArchive === false ? 'This platform has no archive' : core.archive ? null : 'No archive is configured';
  const limit = lack && `${lack}, and the portal's API keeps only the last ${API_WINDOW_DAYS} days.`;
  const reasons = core.isOffline ? ['Seiche is offline.'] : failures.map(({ message }) => message);
  const reason = reasons.join(' ') || limit;
  const missing =
    gaps.length > 0 ? describeGaps(gaps, from === null ? (ranges[0]?.start ?? null) : null) : null;
  const shortfall =
    missing ?? (failures.length > 0 ? `Not brought up to date${to ? ` for ${to}` : ''}` : null);

  const textColumns = parameters ? [] : (core.storage.archives.find(datasetId)?.textColumns ?? []);
  const isShort = shortfall !== null && reason !== null;
  return {
    hasHoles: isShort && missing !== null,
    shortfalls: [...(isShort ? [`${shortfall}. ${reason}`] : []), ...warnings],
    notes: [
      ...(limit && !isShort ? [limit] : []),
      ...(textColumns.length > 0
        ? [`The archive's columns of text are left out: ${textColumns.join(', ')}.`]
        : []),
    ],
  };
}

/** A lake's platforms may have nothing to give. One asked for by name has to be explained. */
function withNoFile(
  { datasetId }: Platform,
  series: readonly StoredSeries[],
  { request }: Job,
  { hasArchive, failures }: Fetched,
  { shortfalls, notes }: Pick<Outcome, 'shortfalls' | 'notes'>,
): Outcome {
  const outcome = { files: [], values: 0, shortfalls, notes };
  if (failures.length > 0) return outcome;
  const isNamed = request.datasetIds.includes(datasetId);
  if (series.length === 0) {
    const lack = request.parameters ? 'It has none of these parameters.' : 'It has no parameters.';
    return isNamed ? { ...outcome, shortfalls: [lack] } : { ...outcome, notes: [lack] };
  }
  if (shortfalls.length > 0) return outcome;
  if (isNamed && hasArchive === false && request.from === null)
    return { ...outcome, shortfalls: notes, notes: [] };
  return { ...outcome, notes: [...notes, 'No data in this range.'] };
}

/** The days asked for, and where one is left open, the first or last day that there is data. */
function spanOf({ storage }: Core, series: readonly StoredSeries[], { request }: Job): TimeRange {
  const { start, end } = rangeOfDays(request.from, request.to);
  const extents = series.flatMap(({ seriesId }) => storage.observations.extent(seriesId) ?? []);
  return {
    start: request.from === null ? Math.min(...extents.map(({ first }) => first)) : start,
    end: request.to === null ? Math.max(...extents.map(({ last }) => last + 1)) : end,
  };
}
