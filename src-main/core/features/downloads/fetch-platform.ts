import type { FileRequest } from '#shared/domain/downloads.ts';
import { hasCode, type Failure } from '#shared/domain/errors.ts';
import { speedFor } from '#shared/domain/speeds.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import { abortable } from '#core/base/abortable.ts';
import { FETCH_SHARE, rangesFor, type PlatformWork } from './platform-work.ts';
import { isRequested } from './request.ts';

export interface Fetched {
  /** Null where that could not be found out, or no archive is configured. */
  hasArchive: boolean | null;
  failures: Failure[];
  warnings: string[];
}

/** Those asked for, and for means of a direction its speed too, by which its calms are known. */
function needed(all: readonly StoredSeries[], request: FileRequest): StoredSeries[] {
  const requested = all.filter((series) => isRequested(series, request));
  const speeds = request.mean ? requested.flatMap((series) => speedFor(series, all) ?? []) : [];
  return [...new Set([...requested, ...speeds])];
}

/** Marks what the archive gave as due again. The points stay until new ones replace them. */
export function beginRefresh(core: Core, work: PlatformWork): void {
  core.storage.observations.markDue(
    needed(core.catalog.series(work.platformKey), work.job.request).map(({ seriesId }) => seriesId),
    rangesFor(core, work.job),
    ({ source }) => source === 'archive',
  );
}

/** The archive first, then the API for what that leaves. Only a ban or a cancellation rejects. */
export async function fetchPlatform(core: Core, work: PlatformWork): Promise<Fetched> {
  const { job, platformKey, access, onProgress } = work;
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
      platformKey,
      choose: (all) => needed(all, job.request),
      ranges,
      access,
      refresh: job.request.refresh,
      onProgress: (fraction, values) => onProgress('Fetching', fraction * FETCH_SHARE, values),
    });
    await attempt(fromArchive.then((hasArchive) => (fetched.hasArchive = hasArchive)));
  }
  for (const range of ranges.filter(({ end }) => end > apiWindowStart(core.clock()))) {
    const fromApi = core.seriesSync.fetch({
      platformKey,
      series: needed(core.catalog.series(platformKey), job.request),
      range,
      maxAge: 0,
      refresh: job.request.refresh,
    });
    await attempt(abortable(fromApi, access.signal).then((warnings) => fetched.warnings.push(...warnings)));
  }
  return fetched;
}
