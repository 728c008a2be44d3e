import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { plural } from '#shared/text/text.ts';
import { DAILY_STALE_AFTER } from '#shared/time/daily-values.ts';
import {
  ALL_TIME,
  clipRanges,
  DAY,
  daysOf,
  startOfUtcDay,
  subtractRanges,
  unionOfRanges,
  type TimeRange,
} from '#shared/time/time.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { answeredPart } from '#core/sources/freshness.ts';
import { type Library, sourceOf } from './library.ts';

const NAMED_SPANS = 3;

export interface Owed {
  platformKey: PlatformKey;
  series: readonly StoredSeries[];
  ranges: readonly TimeRange[];
  /** With no last day asked for, a file may end where the library does, and is named for that day. */
  isOpenEnded: boolean;
  /** Whether days before the source's recent ones are owed even though it is not known to have them. */
  owesEarlierDays: boolean;
}

/** Finds the spans of a request that some series lacks, apart from the time since its last update. */
export function findGaps(
  library: Library,
  { platformKey, series, ranges, isOpenEnded, owesEarlierDays }: Owed,
): TimeRange[] {
  const [now, source] = [library.clock(), sourceOf(library, platformKey)];
  if (source.isLocal) return [];
  const reach = source.recentSince(now);
  const record = source.recordOf(platformKey);
  const recordStart = record ? startOfUtcDay(record.first ?? 0) : -Infinity;
  const gaps = series.flatMap((each) => {
    const isRecorded = source.recordOf(platformKey, each) !== null;
    if (!each.isListed && !isRecorded) return [];
    const held = unionOfRanges(
      library.observations.heldRanges(each.seriesId, ALL_TIME).flatMap((range) => answeredPart(range) ?? []),
    );
    const heldUntil = held.at(-1)?.end ?? -Infinity;
    const start = isRecorded || owesEarlierDays ? Math.min(recordStart, reach) : reach;
    // The days that a daily source has yet to publish are not missing.
    const lag = each.isDaily ? DAILY_STALE_AFTER : DAY;
    const owed = { start, end: heldUntil > (isOpenEnded ? reach : now - lag) ? heldUntil : now };
    return clipRanges(ranges, owed).flatMap((range) => subtractRanges(range, held));
  });
  return unionOfRanges(gaps);
}

/** A request with no first day is missing everything before some day, not everything since 1800. */
export function describeSpans(spans: readonly TimeRange[], openStart: number | null = null): string {
  const named = spans.slice(0, NAMED_SPANS).map((span) => {
    const [first, last] = daysOf(span);
    return span.start === openStart
      ? `everything up to ${last}`
      : first === last
        ? first
        : `${first} to ${last}`;
  });
  const unnamed = spans.length - named.length;
  return named.join(', ') + (unnamed > 0 ? ` and ${plural(unnamed, 'more span')}` : '');
}
