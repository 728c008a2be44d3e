import type { PlatformKey } from '#shared/domain/platform-key.ts';
import {
  ALL_TIME,
  clipRanges,
  daysOf,
  subtractRanges,
  unionOfRanges,
  type TimeRange,
} from '#shared/time/ranges.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, startOfUtcDay } from '#shared/time/time.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import { answeredPart } from '#core/sources/freshness.ts';

const NAMED_SPANS = 3;

export interface Owed {
  platformKey: PlatformKey;
  series: readonly StoredSeries[];
  ranges: readonly TimeRange[];
  /** With no last day asked for, a file may end where the library does, and is named for that day. */
  isOpenEnded: boolean;
  /** Whether days before the API's reach are owed even though no archive is known to have them. */
  owesUnarchivedDays: boolean;
}

/** What some series lacks of a request, short of the time since it was last brought up to date. */
export function findGaps(
  { storage, clock }: Core,
  { platformKey, series, ranges, isOpenEnded, owesUnarchivedDays }: Owed,
): TimeRange[] {
  const now = clock();
  const reach = apiWindowStart(now);
  const archive = storage.archives.find(platformKey);
  const recordStart = archive ? startOfUtcDay(archive.first ?? 0) : -Infinity;
  const isOwedAll = owesUnarchivedDays && series.every(({ archiveColumn }) => archiveColumn === null);
  const gaps = series.flatMap(({ seriesId, parameterId, archiveColumn }) => {
    if (parameterId === null && archiveColumn === null) return [];
    const held = unionOfRanges(
      storage.observations.heldRanges(seriesId, ALL_TIME).flatMap((each) => answeredPart(each) ?? []),
    );
    const heldUntil = held.at(-1)?.end ?? -Infinity;
    const start = archiveColumn !== null || isOwedAll ? Math.min(recordStart, reach) : reach;
    const owed = { start, end: heldUntil > (isOpenEnded ? reach : now - DAY) ? heldUntil : now };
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
