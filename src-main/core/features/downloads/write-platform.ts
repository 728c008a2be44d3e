import type { PlatformJob } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { describePeriod } from '#shared/domain/exclusions.ts';
import { areSimulated } from '#shared/domain/imports.ts';
import { describeTwins } from '#shared/domain/jobs.ts';
import { ALL_TIME, clipRanges, DAY, rangeOfDays, type TimeRange } from '#shared/time/time.ts';
import { downloadStem } from '#core/export/file-names.ts';
import { provenanceOf } from '#core/export/provenance.ts';
import { publish } from '#core/export/publish.ts';
import { openTable } from '#core/export/table/open-table.ts';
import { withdraw } from '#core/export/withdraw.ts';
import { exclusionsOver } from '#core/library/exclusions.ts';
import type { Library } from '#core/library/library.ts';
import { untilNow } from '#core/library/read-series.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { portableCommand } from './command-line.ts';
import type { DownloadContext } from './context.ts';
import {
  FETCH_SHARE,
  fetchPlatform,
  rangesFor,
  seriesFor,
  type PlatformFetch,
  type PlatformWork,
} from './fetch-platform.ts';
import { fileColumns } from './file-columns.ts';
import { reportOn, type FileReport } from './file-report.ts';
import { rangesOf } from './request.ts';
import { judge, withNoFile, type Outcome } from './verdict.ts';

const CENTURY = 36_525 * DAY;

/** Damage shows only when a block is read, by which time the file has been judged whole and named. */
class DamageFound extends SeicheError {
  constructor() {
    super('storage-damaged', 'Some observations in the library were damaged. Run the download again.');
  }
}

/** Writes the platform's files from the library, unless a failure has left holes in it. */
export async function writePlatform(
  context: DownloadContext,
  work: PlatformWork,
  fetched: PlatformFetch,
): Promise<Outcome> {
  try {
    return await writeFiles(context, work, fetched);
  } catch (error) {
    if (!(error instanceof DamageFound)) throw error;
    return writeFiles(context, work, await fetchPlatform(context, work));
  }
}

async function writeFiles(library: Library, work: PlatformWork, fetched: PlatformFetch): Promise<Outcome> {
  const { job, platformKey, access, onProgress } = work;
  const { request, folder } = job;
  const { observations } = library;
  const damagedBefore = observations.damagedBlocks;
  const requireNoDamage = (): void => {
    if (observations.damagedBlocks > damagedBefore) throw new DamageFound();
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
  if (hasHoles && fetched.failures.length > 0) return { files: [], values: 0, shortfalls, notes };

  const span = spanOf(library, series, job, ranges);
  const table = openTable(library, columns, {
    platform,
    ranges,
    mean: request.mean,
    statistic: request.statistic,
    signal: access.signal,
    onBatch: ({ times }) => {
      const share = ((times.at(-1) ?? 0) - span.start) / (span.end - span.start);
      onProgress('Writing', FETCH_SHARE + (1 - FETCH_SHARE) * Math.min(Math.max(share, 0), 1), 0);
    },
    onEnd: requireNoDamage,
  });
  requireNoDamage();
  const delivery = {
    folder,
    request,
    signal: access.signal,
    onWait: (reason: string) => access.onWait?.(reason),
  };
  if (!table) {
    const outcome = withNoFile(platform, series, job, fetched, verdict, report().notes);
    if (hasHoles || columns.every(({ tally }) => tally.census.excluded === 0)) return outcome;
    // An earlier file would stay, with just the values that are now excluded.
    const provenance = provenanceOf(library, platform, '', library.clock());
    const withdrawn = await withdraw(library, { ...delivery, platformKey, provenance });
    return { ...outcome, notes: [...outcome.notes, ...withdrawn] };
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
  const twins = describeTwins({ items: job.items.filter((item) => item.platformKey === platformKey) });
  const written = await publish(library, {
    ...delivery,
    table,
    stem,
    provenance: { ...provenance, ...(periods !== '' && { exclusions: periods }) },
    retrievedAt,
    shortfalls,
    report: () => {
      const read = report();
      return { notes: [...notes, ...read.notes, ...(twins ? [twins] : [])], series: read.series };
    },
  });
  return {
    ...written,
    shortfalls,
    notes: [...notes, ...report().notes, ...written.notes],
  };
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

/** When the file's oldest part came from its source. Values whose age was not kept are passed over. */
function firstFetched(
  { observations, clock }: Library,
  series: readonly StoredSeries[],
  ranges: readonly TimeRange[],
): number {
  const oldest = series
    .flatMap(({ seriesId }) =>
      observations.heldRanges(seriesId, ALL_TIME).map((held) => ({ ...held, seriesId })),
    )
    .filter(({ isEmpty, fetchedAt }) => !isEmpty && fetchedAt > 0)
    .sort((a, b) => a.fetchedAt - b.fetchedAt)
    .find((held) => clipRanges(ranges, held).some((part) => observations.extent(held.seriesId, part)));
  return oldest?.fetchedAt ?? clock();
}
