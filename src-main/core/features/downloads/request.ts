import {
  lakesOf,
  ONE_FILE_FORMATS,
  type DownloadRequest,
  type FileRequest,
} from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Platform } from '#shared/domain/model.ts';
import { isOfType } from '#shared/domain/platforms.ts';
import {
  ALL_TIME,
  clipRanges,
  intersectRanges,
  rangeOfDays,
  unionOfRanges,
  type TimeRange,
} from '#shared/time/time.ts';
import type { Catalog } from '#core/library/catalog.ts';
import { hasDepth, isAtDepths, isNamed } from '#core/library/choose-series.ts';
import type { Library } from '#core/library/library.ts';
import { placementsOver } from '#core/library/read-series.ts';
import { refusalOf } from '#core/model/means/statistic.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';

export function checkRequest(request: DownloadRequest): void {
  const { platformKeys, lake, from, to, months, mean, includeFailed } = request;
  if (platformKeys.length === 0 && lake === null)
    throw new SeicheError('invalid-input', 'Name at least one platform, or a lake.');
  if (from !== null && to !== null && from > to) {
    throw new SeicheError('invalid-input', `The first day, ${from}, is after the last, ${to}.`);
  }
  if (from !== null && to !== null && months && rangesOf(request, Infinity).length === 0)
    throw new SeicheError('invalid-input', `No day from ${from} to ${to} is in the chosen months.`);
  if (request.types && lake === null)
    throw new SeicheError('invalid-input', "--type chooses among a lake's platforms, so it needs --lake.");
  if (request.statistic !== 'mean' && mean === null)
    throw new SeicheError('invalid-input', '--statistic needs an interval: --mean hour, day, month or year.');
  if (request.oneFile !== null && !ONE_FILE_FORMATS.includes(request.format))
    throw new SeicheError('invalid-input', '--one-file needs --format csv or parquet.');
  if (request.oneFile !== null && request.layout !== 'long')
    throw new SeicheError(
      'invalid-input',
      '--one-file writes a long table, so it cannot go with --layout wide.',
    );
  if (includeFailed && mean === null) {
    const message = '--include-failed needs --mean. A file of every value has the failed ones already.';
    throw new SeicheError('invalid-input', message);
  }
}

/** The platforms that the request names, followed by the rest of its lakes'. */
export function platformsOf(
  catalog: Catalog,
  {
    platformKeys,
    lake,
    sources,
    types,
  }: Pick<DownloadRequest, 'platformKeys' | 'lake' | 'sources' | 'types'>,
): Platform[] {
  const named = [...new Set(platformKeys)].map((platformKey) => catalog.platform(platformKey));
  const others = lakesOf({ lake }).flatMap((name) =>
    catalog
      .platforms(sources)
      .filter((each) => each.lake === name && !platformKeys.includes(each.platformKey))
      .filter((each) => types?.some((type) => isOfType(each, type)) ?? true),
  );
  return [...named, ...others];
}

/** Whether a request's names and depths take a series. */
export function isChosen(
  library: Library,
  series: StoredSeries,
  { parameters, depth }: FileRequest,
): boolean {
  if (parameters && !parameters.some((name) => isNamed(series, name))) return false;
  if (!depth || isAtDepths(series, depth) || (parameters && !hasDepth(series))) return true;
  // A sensor may have hung at these depths in an earlier season.
  return placementsOver(library, series, [ALL_TIME]).some(
    (then) => then.depth !== null && isAtDepths({ ...series, depth: then.depth }, depth),
  );
}

export function isRequested(library: Library, series: StoredSeries, request: FileRequest): boolean {
  return isChosen(library, series, request) && refusalOf(series, request.statistic) === null;
}

/** No record on the lakes is older, and it keeps a mistyped year from making thousands of months. */
const EARLIEST = Date.UTC(1800, 0);

/** The spans of time that a request asks for, in order, up to `end`. */
export function rangesOf({ from, to, months }: FileRequest, end: number): TimeRange[] {
  const whole = intersectRanges(rangeOfDays(from, to), { start: EARLIEST, end });
  if (!whole || !months) return whole ? [whole] : [];

  const spans: TimeRange[] = [];
  for (let year = new Date(whole.start).getUTCFullYear(); Date.UTC(year, 0) < whole.end; year++) {
    spans.push(...months.map((month) => ({ start: Date.UTC(year, month - 1), end: Date.UTC(year, month) })));
  }
  return clipRanges(unionOfRanges(spans), whole);
}
