import type { PlatformJob } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { ALL_TIME, clipRanges, rangeOfDays, type TimeRange } from '#shared/time/ranges.ts';
import { DAY } from '#shared/time/time.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import { downloadStem } from '#core/export/file-names.ts';
import { provenanceOf } from '#core/export/provenance.ts';
import { publish } from '#core/export/publish.ts';
import { openTable } from '#core/export/table/open-table.ts';
import { untilNow } from '#core/library/read-series.ts';
import { portableCommand } from './command-line.ts';
import { fetchPlatform, type Fetched } from './fetch-platform.ts';
import { fileColumns } from './file-columns.ts';
import { reportOn, type FileReport } from './file-report.ts';
import { FETCH_SHARE, rangesFor, seriesFor, type PlatformWork } from './platform-work.ts';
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
export async function writePlatform(core: Core, work: PlatformWork, fetched: Fetched): Promise<Outcome> {
  try {
    return await writeFiles(core, work, fetched);
  } catch (error) {
    if (!(error instanceof DamageFound)) throw error;
    return writeFiles(core, work, await fetchPlatform(core, work));
  }
}

async function writeFiles(core: Core, work: PlatformWork, fetched: Fetched): Promise<Outcome> {
  const { job, platformKey, access, onProgress } = work;
  const { request, folder } = job;
  const { observations } = core.storage;
  const damagedBefore = observations.damagedBlocks;
  const requireNoDamage = (): void => {
    if (observations.damagedBlocks > damagedBefore) throw new DamageFound();
  };

  const platform = core.catalog.platform(platformKey);
  const series = seriesFor(core, work);
  const ranges = rangesFor(core, job);
  const columns = fileColumns(core, platformKey, request, ranges);
  // These ranges go on into the future, so that values dated there are counted.
  const report = (): FileReport =>
    reportOn(core, columns, request, rangesOf(request, core.clock() + CENTURY));
  const { shortfalls, notes, hasHoles } = judge(core, work, series, fetched, report().loss);
  if (hasHoles && fetched.failures.length > 0) return { files: [], values: 0, shortfalls, notes };

  const span = spanOf(core, series, job);
  const table = openTable(core, columns, {
    platform,
    ranges,
    mean: request.mean,
    signal: access.signal,
    onBatch: ({ times }) => {
      const share = ((times.at(-1) ?? 0) - span.start) / (span.end - span.start);
      onProgress('Writing', FETCH_SHARE + (1 - FETCH_SHARE) * Math.min(Math.max(share, 0), 1), 0);
    },
    onEnd: requireNoDamage,
  });
  requireNoDamage();
  if (!table) return withNoFile(platform, series, job, fetched, { shortfalls, notes }, report().notes);

  const stem = downloadStem(platform, span, request, {
    isSimulated: core.isSimulated,
    isIncomplete: hasHoles,
  });
  const retrievedAt = firstFetched(core, series, ranges);
  const provenance = provenanceOf(core, platform, portableCommand(core, request, platformKey), retrievedAt);
  const written = await publish(core, {
    table,
    folder,
    stem,
    request,
    provenance,
    retrievedAt,
    shortfalls,
    report: () => {
      const read = report();
      return { notes: [...notes, ...read.notes], series: read.series };
    },
    signal: access.signal,
  });
  return {
    ...written,
    shortfalls,
    notes: [...notes, ...report().notes, ...written.notes],
  };
}

/** The days asked for, and where one is left open, the first or last day that there is data. */
function spanOf(core: Core, series: readonly StoredSeries[], { request }: PlatformJob): TimeRange {
  const { start, end } = rangeOfDays(request.from, request.to);
  const past = untilNow(core, ALL_TIME);
  const extents = series.flatMap(({ seriesId }) => core.storage.observations.extent(seriesId, past) ?? []);
  return {
    start: request.from === null ? Math.min(...extents.map(({ first }) => first)) : start,
    end: request.to === null ? Math.max(...extents.map(({ last }) => last + 1)) : end,
  };
}

/** When the file's oldest part came from its source. Values whose age was not kept are passed over. */
function firstFetched(
  { storage: { observations }, clock }: Core,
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
