import { hasCode, SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { ALL_TIME, clipRanges, subtractRanges, unionOfRanges, type TimeRange } from '#shared/time/time.ts';
import type { Access } from '#core/base/http/retry.ts';
import { among, fetchFromSource } from '#core/library/fetch-series.ts';
import { withSiblings } from '#core/library/findings.ts';
import { describeSpans, findGaps } from '#core/library/gaps.ts';
import { sourceOf, type Library } from '#core/library/library.ts';
import type { ReadableSeries } from '#core/library/read-series.ts';
import { withSpeeds } from '#core/library/selections.ts';
import { SYNC_INTERVAL } from '#core/sources/freshness.ts';

export interface Fetching {
  /** `lacking` asks for what the library lacks. `afresh` asks for everything again, and rejects on any failure. */
  fetch: 'lacking' | 'afresh';
  signal: AbortSignal;
  onProgress?: (activity: string, fraction: number, values: number) => void;
}

export interface Shortfall {
  warnings: string[];
  notes: string[];
  /** A source that was asked has failed to give dates that it may have. */
  isIncomplete: boolean;
}

function accessOf({ signal }: Fetching): Access {
  // A download's priority, so that the archive serves any chart first.
  return { priority: 'bulk', signal, retries: 2 };
}

/** A series that the catalog does not list may be in the archive. */
export async function lookInArchive(
  library: Library,
  platformKey: PlatformKey,
  how: Fetching,
): Promise<void> {
  if (library.isOffline) return;
  await sourceOf(library, platformKey).describe?.(platformKey, accessOf(how));
}

/** Fetches one platform's series as a download would, and tells what is then still missing. */
export async function fetchSeriesFor(
  library: Library,
  platformKey: PlatformKey,
  chosen: readonly ReadableSeries[],
  asked: { ranges: readonly TimeRange[]; from: string | null; to: string | null },
  how: Fetching,
): Promise<Shortfall> {
  const { ranges, from, to } = asked;
  const [before, { id }] = [withSpeeds(library, chosen), library.catalog.platform(platformKey)];
  const refresh = how.fetch === 'afresh';
  if (refresh) {
    const ids = before.map(({ seriesId }) => seriesId);
    library.observations.markDue(ids, ranges, ({ stage }) => stage === 'final');
  }
  const fetched = await fetchFromSource(library, {
    platformKey,
    // The check of these series rests on other sensors too, but no result does, so none is asked afresh.
    choose: refresh ? among(before) : (all) => withSiblings(among(before)(all), all),
    ranges,
    purpose: 'file',
    access: accessOf(how),
    maxAge: refresh ? 0 : SYNC_INTERVAL,
    refresh,
    onProgress: (fraction, values) => how.onProgress?.(`Fetching ${id}`, fraction, values),
  });
  const failures = fetched.errors.filter((error) => !hasCode(error, 'offline')).map(library.report);
  if (refresh && failures[0]) throw new SeicheError(failures[0].code, failures[0].message);

  // A first fetch finds out which of the archive's columns each series has.
  const series = among(before)(library.catalog.series(platformKey));
  const limits = fetched.explain?.(series, { hasFirstDay: from !== null, isEverySeries: false });
  const owesEarlierDays = limits?.owesEarlierDays ?? false;
  const gaps = findGaps(library, { platformKey, series, ranges, isOpenEnded: to === null, owesEarlierDays });
  const failure = [...new Set(failures.map(({ message }) => message))].join(' ');
  const reason = library.isOffline ? 'Seiche is offline.' : failure || (limits?.reason ?? '');
  const spans = describeSpans(joined(gaps, ranges), from === null ? (ranges[0]?.start ?? null) : null);
  const lack =
    gaps.length > 0
      ? [`Partial: values of ${id} are missing for ${spans}. ${reason}`.trim()]
      : failure
        ? [`${id} was not brought up to date. ${failure}`]
        : [];
  return {
    warnings: [...lack, ...fetched.warnings],
    notes: [...(limits?.caution && gaps.length === 0 ? [limits.caution] : []), ...(limits?.notes ?? [])],
    isIncomplete: gaps.length > 0 && failure !== '',
  };
}

/** Gaps with only unwanted months between them are told as one, or there would be one for each year. */
function joined(gaps: readonly TimeRange[], ranges: readonly TimeRange[]): TimeRange[] {
  return unionOfRanges([...gaps, ...subtractRanges(ALL_TIME, ranges)]).flatMap((run) => {
    const inside = clipRanges(gaps, run);
    const [first, last] = [inside[0], inside.at(-1)];
    return first && last ? { start: first.start, end: last.end } : [];
  });
}
