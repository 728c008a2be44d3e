import type { PlatformJob } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { describePeriod } from '#shared/domain/plot/exclusions.ts';
import { areSimulated } from '#shared/domain/imports.ts';
import { describeTwins } from '#shared/domain/jobs.ts';
import { ALL_TIME, clipRanges, DAY, rangeOfDays, type TimeRange } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { errorCodeOf } from '#core/base/file-errors.ts';
import { downloadStem } from '#core/export/file-names.ts';
import { provenanceOf } from '#core/export/provenance.ts';
import { publish, type Publication } from '#core/export/publish.ts';
import { lakeChoiceOf } from '#core/export/recorded.ts';
import { openTable } from '#core/export/table/open-table.ts';
import { withdraw } from '#core/export/withdraw.ts';
import { exclusionsOver } from '#core/library/exclusions.ts';
import { firstFetched } from '#core/library/first-fetched.ts';
import type { Library } from '#core/library/library.ts';
import { untilNow } from '#core/library/read-series.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { portableCommand } from './command-line.ts';
import type { FolderContext } from './context.ts';
import {
  FETCH_SHARE,
  fetchPlatform,
  rangesFor,
  seriesFor,
  type PlatformFetch,
  type PlatformWork,
} from './fetch-platform.ts';
import { fileColumns } from './report/file-columns.ts';
import { reportOn, type FileReport } from './report/file-report.ts';
import { prepareFolder } from './jobs.ts';
import { rangesOf } from './request.ts';
import { judge, withNoFile, type Outcome } from './report/verdict.ts';

const CENTURY = 36_525 * DAY;

/** Damage shows only when a block is read, by which time the file has been judged whole and named. */
export class DamageFound extends SeicheError {
  constructor() {
    super('storage-damaged', 'Some observations in the library were damaged. Run the download again.');
  }
}

/** Writes the platform's files from the library, unless a failure has left holes in it. */
export async function writePlatform(
  context: FolderContext,
  work: PlatformWork,
  fetched: PlatformFetch,
): Promise<Outcome> {
  try {
    return await writeFiles(context, work, fetched);
  } catch (error) {
    if (error instanceof DamageFound) return writeFiles(context, work, await fetchPlatform(context, work));
    if (!(error instanceof SeicheError) || errorCodeOf(error.cause) !== 'ENOENT') throw error;
    // The folder was moved or emptied while this platform was being written.
    prepareFolder(work.job.folder);
    return writeFiles(context, work, fetched);
  }
}

async function writeFiles(
  library: FolderContext,
  work: PlatformWork,
  fetched: PlatformFetch,
): Promise<Outcome> {
  const { job, platformKey, access } = work;
  const { publication, outcome, isAllExcluded } = preparePlatform(library, work, fetched);
  if (publication) {
    const written = await publish(library, publication);
    return {
      ...outcome,
      ...written,
      notes: [...publication.report().notes.filter((note) => note !== twinsOf(work)), ...written.notes],
    };
  }
  await work.stages?.enter('publishing');
  if (!isAllExcluded) return outcome;
  // An earlier file would stay, with just the values that are now excluded.
  const withdrawn = await withdraw(library, {
    folder: job.folder,
    request: job.request,
    platformKey,
    provenance: provenanceOf(library, library.catalog.platform(platformKey), '', library.clock()),
    signal: access.signal,
    onWait: (reason) => access.onWait?.(reason),
  });
  return { ...outcome, notes: [...outcome.notes, ...withdrawn] };
}

function twinsOf({ job, platformKey }: PlatformWork): string | null {
  return describeTwins({ items: job.items.filter((item) => item.platformKey === platformKey) });
}

/** A platform as it has been judged, before anything is written. */
export interface Prepared {
  /** Null if there is nothing to write. */
  publication: Publication | null;
  /** It has no files yet. */
  outcome: Outcome;
  hasHoles: boolean;
  /** There is nothing to write because of exclusions. */
  isAllExcluded?: boolean;
}

/** `evenIfFailed` offers what the library holds of a platform that a failure has left with holes. */
export function preparePlatform(
  library: Library,
  work: PlatformWork,
  fetched: PlatformFetch,
  { evenIfFailed = false } = {},
): Prepared {
  const { job, platformKey, access, onProgress } = work;
  const { request, folder } = job;
  const { observations } = library;
  const damagedBefore = observations.damagedSeries.length;
  const requireNoDamage = (): void => {
    // The next platform is being fetched meanwhile, and its damage is its own.
    const isOwn = (id: number): boolean =>
      library.catalog.series(platformKey).some(({ seriesId }) => seriesId === id);
    if (observations.damagedSeries.slice(damagedBefore).some(isOwn)) throw new DamageFound();
  };

  const platform = library.catalog.platform(platformKey);
  const series = seriesFor(library, work);
  const ranges = rangesFor(library, job);
  const columns = fileColumns(library, platformKey, request, ranges);
  // These ranges go on into the future, so that values dated there are counted.
  const report = (): FileReport =>
    reportOn(library, columns, request, rangesOf(request, library.clock() + CENTURY));
  const verdict = judge(library, work, series, fetched, report().loss);
  const { shortfalls, notes, hasHoles } = verdict;
  const outcome = { files: [], values: 0, shortfalls, notes };
  if (hasHoles && fetched.failures.length > 0 && !evenIfFailed)
    return { publication: null, outcome, hasHoles };

  const span = spanOf(library, series, job, ranges);
  const table = openTable(library, columns, {
    platform,
    ranges,
    mean: request.mean,
    statistic: request.statistic,
    signal: access.signal,
    onBatch: ({ times }) => {
      const share = ((times.at(-1) ?? 0) - span.start) / (span.end - span.start);
      onProgress('Writing', FETCH_SHARE + (1 - FETCH_SHARE) * clamp(share, 0, 1), 0);
    },
    onEnd: async () => {
      requireNoDamage();
      await work.stages?.enter('publishing');
    },
  });
  requireNoDamage();
  if (!table) {
    return {
      publication: null,
      outcome: withNoFile(library, platform, series, job, fetched, verdict, report().notes),
      hasHoles,
      isAllExcluded: !hasHoles && columns.some(({ tally }) => tally.census.excluded > 0),
    };
  }

  const stem = downloadStem(platform, span, request, {
    isSimulated: areSimulated(library, [platform.platformKey]),
    isIncomplete: hasHoles,
  });
  const retrievedAt = firstFetched(library, series, ranges);
  const provenance = provenanceOf(
    library,
    platform,
    portableCommand(library, request, platformKey),
    retrievedAt,
  );
  const periods = exclusionsOver(
    columns.map((column) => column.series),
    ranges,
  )
    .map((each) => `${each.parameters?.join(', ') ?? 'All series'}, ${describePeriod(each)}: ${each.reason}`)
    .join('\n');
  const twins = twinsOf(work);
  const publication: Publication = {
    folder,
    request,
    lake: lakeChoiceOf(request),
    signal: access.signal,
    onWait: (reason) => access.onWait?.(reason),
    table,
    stem,
    provenance: { ...provenance, ...(periods !== '' && { exclusions: periods }) },
    retrievedAt,
    shortfalls,
    report: () => {
      const read = report();
      return { notes: [...notes, ...read.notes, ...(twins ? [twins] : [])], series: read.series };
    },
  };
  return { publication, outcome, hasHoles };
}

/** The days asked for, and where one is left open, the first or last day in `ranges` that has data. */
function spanOf(
  library: Library,
  series: readonly StoredSeries[],
  { request }: PlatformJob,
  ranges: readonly TimeRange[],
): TimeRange {
  const { start, end } = rangeOfDays(request.from, request.to);
  const past = clipRanges(ranges, untilNow(library, ALL_TIME));
  const extentsInFirst = (ordered: TimeRange[]): { first: number; last: number }[] =>
    ordered
      .values()
      .map((range) => series.flatMap(({ seriesId }) => library.observations.extent(seriesId, range) ?? []))
      .find((extents) => extents.length > 0) ?? [];
  return {
    start: request.from === null ? Math.min(...extentsInFirst(past).map(({ first }) => first)) : start,
    end:
      request.to === null ? Math.max(...extentsInFirst(past.toReversed()).map(({ last }) => last + 1)) : end,
  };
}
