import type { Job, JobItem } from '#shared/downloads.ts';
import type { Platform } from '#shared/model.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { Core } from '../core.ts';
import { API_WINDOW_DAYS, apiWindowStart } from '../portal/portal-client.ts';
import type { Fetched } from './fetch-platform.ts';
import { describeGaps, findGaps } from './gaps.ts';
import { rangesFor, type PlatformWork } from './platform-work.ts';

export type Outcome = Pick<JobItem, 'files' | 'values' | 'shortfalls' | 'notes'>;

/** What the files will lack, and what else the user should know. */
export function judge(
  core: Core,
  { job, datasetId }: PlatformWork,
  series: readonly StoredSeries[],
  { hasArchive, failures, warnings }: Fetched,
): Pick<Outcome, 'shortfalls' | 'notes'> & { hasHoles: boolean } {
  const { from, to, parameters } = job.request;
  const ranges = rangesFor(core, job);
  const didArchiveFail = core.archive !== null && hasArchive === null && !core.isOffline;
  // With no dates, the whole record is whatever can be had.
  const owesUnarchivedDays =
    from !== null || didArchiveFail || ranges.every(({ end }) => end <= apiWindowStart(core.clock()));
  const gaps = findGaps(core, { datasetId, series, ranges, isOpenEnded: to === null, owesUnarchivedDays });

  const lack =
    hasArchive === false ? 'This platform has no archive' : core.archive ? null : 'No archive is configured';
  const limit = lack && `${lack}, and the portal's API keeps only the last ${API_WINDOW_DAYS} days.`;
  const reasons = core.isOffline ? ['Seiche is offline.'] : failures.map(({ message }) => message);
  const reason = reasons.join(' ') || limit;
  const missing =
    gaps.length > 0 ? describeGaps(gaps, from === null ? (ranges[0]?.start ?? null) : null) : null;
  const shortfall = missing ?? (failures.length > 0 ? 'Not brought up to date' : null);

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
export function withNoFile(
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
