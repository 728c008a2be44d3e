// Fetches what a check rests on, and says what it had to do without.
import { hasCode } from '#shared/domain/errors.ts';
import { listNames } from '#shared/text/text.ts';
import { clipRanges, DAY, unionOfRanges, type TimeRange } from '#shared/time/time.ts';
import {
  fetchSeriesFor,
  type Fetching,
  type Shortfall,
} from '#core/features/analysis/runner/fetch-series.ts';
import { among, fetchFromSource } from '#core/library/fetch-series.ts';
import { withSiblings, withSurroundings } from '#core/library/findings.ts';
import { describeSpans, findGaps } from '#core/library/gaps.ts';
import type { Library } from '#core/library/library.ts';
import { readableSeries, sourcesOf } from '#core/library/read-series.ts';
import { LEAST_OTHER_YEARS, YEAR } from '#core/model/check/season.ts';
import { tuningOf } from '#core/model/check/tunings.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { SYNC_INTERVAL } from '#core/sources/freshness.ts';
import { rangeOf, type CheckRequest } from './request.ts';

/** How many years before and after a period are fetched to learn what is usual. */
const YEARS_AROUND = 10;
/** A day is set against those of other years that are this close to its date. */
const SEASON_REACH = 20 * DAY;

const hasSeason = (series: StoredSeries): boolean =>
  !series.profiling && tuningOf(series).season !== undefined;

export async function fetchEvidence(
  library: Library,
  request: CheckRequest,
  how: Omit<Fetching, 'fetch'>,
): Promise<Shortfall> {
  const { platformKey, names } = request;
  const [chosen, range] = [readableSeries(library, platformKey, names), rangeOf(library, request)];
  const shortfall = await fetchSeriesFor(
    library,
    platformKey,
    chosen,
    { ...request, ranges: [range] },
    { ...how, fetch: 'lacking' },
  );
  const always = rangeOf(library, { from: null, to: null });
  if (shortfall.isIncomplete || (range.start === always.start && range.end === always.end)) return shortfall;

  const own = sourcesOf(chosen);
  const steps: [activity: string, StoredSeries[], TimeRange[]][] = [
    [
      'Fetching the days around',
      withSiblings(own, library.catalog.series(platformKey)),
      [withSurroundings(range)],
    ],
    ['Fetching other years', own.filter(hasSeason), inOtherYears(range)],
  ];
  for (const [activity, series, ranges] of steps) {
    if (series.length === 0) continue;
    const { errors } = await fetchFromSource(library, {
      platformKey,
      choose: among(series),
      ranges: clipRanges(ranges, always),
      purpose: 'file',
      access: { priority: 'bulk', signal: how.signal, retries: 2 },
      maxAge: SYNC_INTERVAL,
      onProgress: (fraction, values) => how.onProgress?.(activity, fraction, values),
    });
    const [failure] = errors.filter((error) => !hasCode(error, 'offline')).map(library.report);
    if (failure) {
      shortfall.warnings.push(`The check lacks other dates to compare with. ${failure.message}`);
      break;
    }
  }
  return shortfall;
}

function inOtherYears({ start, end }: TimeRange): TimeRange[] {
  const shifts = Array.from(
    { length: 2 * YEARS_AROUND + 1 },
    (_, i) => Math.round(((i - YEARS_AROUND) * YEAR) / DAY) * DAY,
  );
  return unionOfRanges(
    shifts.map((shift) => ({ start: start + shift - SEASON_REACH, end: end + shift + SEASON_REACH })),
  );
}

/** The tests that what the library holds did not allow. */
export function describeUntested(library: Library, request: CheckRequest): string[] {
  const { platformKey, names, to } = request;
  const own = sourcesOf(readableSeries(library, platformKey, names));
  const isOwn = ({ seriesId }: StoredSeries): boolean => own.some((each) => each.seriesId === seriesId);
  const siblings = withSiblings(own, library.catalog.series(platformKey)).filter((each) => !isOwn(each));
  const range = rangeOf(library, request);
  const lacking = siblings
    .map((series) => ({
      title: series.title,
      gaps: findGaps(library, {
        platformKey,
        series: [series],
        ranges: [range],
        isOpenEnded: to === null,
        owesEarlierDays: false,
      }),
    }))
    .filter(({ gaps }) => gaps.length > 0);
  const short = own.filter(hasSeason).filter(({ seriesId }) => {
    const held = library.observations.extent(seriesId);
    return held && held.last - held.first < LEAST_OTHER_YEARS * YEAR - SEASON_REACH;
  });
  const titles = (all: readonly { title: string }[]): string => listNames(all.map(({ title }) => title));
  return [
    lacking.length > 0 &&
      `Not compared with ${titles(lacking)}, which the library lacks for ${describeSpans(unionOfRanges(lacking.flatMap(({ gaps }) => gaps)), request.from === null ? range.start : null)}.`,
    short.length > 0 &&
      `Not compared with the season's usual, which takes ${LEAST_OTHER_YEARS} other years: ${titles(short)}.`,
  ].filter((note) => note !== false);
}
