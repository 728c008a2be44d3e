import type { PlatformJob } from '#shared/domain/downloads.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { TimeRange } from '#shared/time/ranges.ts';
import { DAY, startOfUtcDay } from '#shared/time/time.ts';
import type { Access } from '#core/clients/erddap/erddap-client.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import { isRequested, rangesOf } from './request.ts';

/** One platform's part of a job. */
export interface PlatformWork {
  job: PlatformJob;
  platformKey: PlatformKey;
  access: Access;
  /** The fraction is of this platform's work, and the values are those handled since the last call. */
  onProgress: (step: 'Fetching' | 'Writing', fraction: number, values: number) => void;
}

/** Over a real network, fetching is most of the work. */
export const FETCH_SHARE = 0.85;

export function rangesFor({ clock }: Core, { request }: PlatformJob): TimeRange[] {
  return rangesOf(request, startOfUtcDay(clock()) + 2 * DAY);
}

export function seriesFor({ catalog }: Core, { job, platformKey }: PlatformWork): StoredSeries[] {
  return catalog.series(platformKey).filter((series) => isRequested(series, job.request));
}
