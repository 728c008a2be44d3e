import type { PlatformJob, PlatformItem } from '#shared/domain/downloads.ts';
import { ALL_LEFT_OUT } from '#shared/domain/jobs.ts';
import type { Platform } from '#shared/domain/model.ts';
import type { TimeRange } from '#shared/time/ranges.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import { API_WINDOW_DAYS, apiWindowStart } from '#core/clients/portal/portal-client.ts';
import { describeUnreadFlags, listNames } from '#core/library/caveats.ts';
import { describeSpans, findGaps } from '#core/library/gaps.ts';
import type { Fetched } from './fetch-platform.ts';
import { rangesFor, type PlatformWork } from './platform-work.ts';

export type Outcome = Pick<PlatformItem, 'files' | 'values' | 'shortfalls' | 'notes'>;

const API_LIMIT = `the portal's API keeps only the last ${API_WINDOW_DAYS} days`;

/** What the files will lack, and what else the user should know. */
export function judge(
  core: Core,
  work: PlatformWork,
  series: readonly StoredSeries[],
  fetched: Fetched,
  loss: string | null,
): Pick<Outcome, 'shortfalls' | 'notes'> & { hasHoles: boolean } {
  const ranges = rangesFor(core, work.job);
  const gaps = owedGaps(core, work, series, ranges, fetched);
  const unarchived = describeUnarchived(core, series, ranges, fetched);
  const hasNoColumn = series.every(({ archiveColumn }) => archiveColumn === null);
  const limit = describeLimit(core, fetched) ?? (hasNoColumn ? unarchived : null);
  const reason = describeFailures(core, fetched) ?? limit;
  const isShort = reason !== null && (gaps.length > 0 || fetched.failures.length > 0);

  const openStart = work.job.request.from === null ? (ranges[0]?.start ?? null) : null;
  const shortfall = gaps.length > 0 ? `Missing ${describeSpans(gaps, openStart)}` : 'Not brought up to date';
  return {
    hasHoles: (isShort && gaps.length > 0) || loss !== null,
    shortfalls: [
      ...(isShort ? [`${shortfall}. ${reason}`] : []),
      ...(loss ? [loss] : []),
      ...fetched.warnings,
    ],
    notes: [
      isShort ? null : (limit ?? unarchived),
      describeDroppedColumns(series, fetched),
      describeUnreadFlags(core, work.platformKey),
      describeTextColumns(core, work),
    ].filter((note) => note !== null),
  };
}

function owedGaps(
  core: Core,
  { job, platformKey }: PlatformWork,
  series: readonly StoredSeries[],
  ranges: readonly TimeRange[],
  { hasArchive }: Fetched,
): TimeRange[] {
  const { from, to } = job.request;
  const didArchiveFail = core.archive !== null && hasArchive === null && !core.isOffline;
  // With no dates, the whole record is whatever can be had.
  const owesUnarchivedDays =
    from !== null || didArchiveFail || ranges.every(({ end }) => end <= apiWindowStart(core.clock()));
  return findGaps(core, { platformKey, series, ranges, isOpenEnded: to === null, owesUnarchivedDays });
}

function describeLimit({ archive }: Core, { hasArchive }: Fetched): string | null {
  if (archive && hasArchive !== false) return null;
  const lack = hasArchive === false ? 'This platform has no archive' : 'No archive is configured';
  return `${lack}, and ${API_LIMIT}.`;
}

/** Of a platform that has or may have an archive, the parameters for which the library knows of no column there. */
function describeUnarchived(
  { isOffline, clock }: Core,
  series: readonly StoredSeries[],
  ranges: readonly TimeRange[],
  { hasArchive }: Fetched,
): string | null {
  const names = series
    .filter(({ parameterId, archiveColumn }) => parameterId !== null && archiveColumn === null)
    .map(({ name }) => name);
  if (names.length === 0 || ranges.every(({ start }) => start >= apiWindowStart(clock()))) return null;
  if (hasArchive) return `The archive has no column for ${names.join(', ')}, and ${API_LIMIT}.`;
  return isOffline ? 'Seiche is offline, so it could not ask the archive for earlier days.' : null;
}

function describeDroppedColumns(series: readonly StoredSeries[], { hasArchive }: Fetched): string | null {
  const names = series.filter(
    ({ parameterId, archiveColumn }) => parameterId === null && archiveColumn === null,
  );
  return hasArchive && names.length > 0
    ? `Neither the portal nor the archive still has ${listNames(names.map(({ name }) => name))}, so the file has only what the library held.`
    : null;
}

function describeFailures({ isOffline }: Core, { failures }: Fetched): string | null {
  return isOffline ? 'Seiche is offline.' : failures.map(({ message }) => message).join(' ') || null;
}

function describeTextColumns({ storage }: Core, { job, platformKey }: PlatformWork): string | null {
  const columns = job.request.parameters ? [] : (storage.archives.find(platformKey)?.textColumns ?? []);
  return columns.length > 0 ? `The archive's columns of text are left out: ${columns.join(', ')}.` : null;
}

/** A lake's platforms may have nothing to give. One asked for by name has to be explained. */
export function withNoFile(
  { platformKey }: Platform,
  series: readonly StoredSeries[],
  { request }: PlatformJob,
  { hasArchive, failures }: Fetched,
  { shortfalls, notes }: Pick<Outcome, 'shortfalls' | 'notes'>,
  leftOut: readonly string[],
): Outcome {
  const outcome = { files: [], values: 0, shortfalls, notes: [...notes, ...leftOut] };
  if (failures.length > 0) return outcome;
  const isNamed = request.platformKeys.includes(platformKey);
  if (series.length === 0) {
    const lack = request.parameters ? 'It has none of these parameters.' : 'It has no parameters.';
    return isNamed ? { ...outcome, shortfalls: [lack] } : { ...outcome, notes: [lack] };
  }
  if (shortfalls.length > 0) return outcome;
  if (leftOut.length > 0) return { ...outcome, notes: [...outcome.notes, ALL_LEFT_OUT] };
  if (isNamed && hasArchive === false && request.from === null)
    return { ...outcome, shortfalls: notes, notes: [] };
  const none = request.qartod ? 'No data in this range with these flags.' : 'No data in this range.';
  return { ...outcome, notes: [...notes, none] };
}
