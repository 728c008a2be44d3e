import { ALL_TIME } from '#shared/time/ranges.ts';
import { ARCHIVE_MAX_AGE, type ArchiveRequest } from '#core/sources/glos/archive-sync.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import type { SeriesRequest } from '#core/sources/glos/api-sync.ts';
import { SYNC_INTERVAL } from './syncer.ts';

type RecordRequest = Pick<SeriesRequest, 'platformKey' | 'series'> &
  Pick<ArchiveRequest, 'access'> & { isWanted: (series: StoredSeries) => boolean };

/** All that the API and the archive have. Resolves with warnings, and fails only once both have had their try. */
export async function fetchRecord(
  core: Core,
  { platformKey, series, isWanted, access }: RecordRequest,
): Promise<string[]> {
  const steps = [
    core.seriesSync.fetch({ platformKey, series, range: ALL_TIME, maxAge: SYNC_INTERVAL }),
    core.archive?.fetch({
      platformKey,
      choose: (all) => all.filter(isWanted),
      ranges: [ALL_TIME],
      access,
      maxAge: ARCHIVE_MAX_AGE,
    }) ?? Promise.resolve(false),
  ] as const;
  await Promise.allSettled(steps);
  const [warnings] = await Promise.all(steps);
  return warnings;
}
