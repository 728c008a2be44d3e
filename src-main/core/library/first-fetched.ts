import { ALL_TIME, clipRanges, type TimeRange } from '#shared/time/time.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Library } from './library.ts';

/** When the oldest of these values came from their source. Values whose age was not kept are passed over. */
export function firstFetched(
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
