import { lakesOf, type DownloadRequest, type FileRequest } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Platform } from '#shared/domain/model.ts';
import {
  clipRanges,
  intersectRanges,
  rangeOfDays,
  unionOfRanges,
  type TimeRange,
} from '#shared/time/time.ts';
import type { Catalog } from '#core/library/catalog.ts';
import { isNamed } from '#core/library/choose-series.ts';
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
  if (includeFailed && mean === null) {
    const message = '--include-failed needs --mean. A file of every value has the failed ones already.';
    throw new SeicheError('invalid-input', message);
  }
}

/** The platforms that the request names, followed by the rest of its lakes'. */
export function platformsOf(
  catalog: Catalog,
  { platformKeys, lake, sources }: Pick<DownloadRequest, 'platformKeys' | 'lake' | 'sources'>,
): Platform[] {
  const named = [...new Set(platformKeys)].map((platformKey) => catalog.platform(platformKey));
  const others = lakesOf({ lake }).flatMap((name) =>
    catalog
      .platforms(sources)
      .filter((each) => each.lake === name && !platformKeys.includes(each.platformKey)),
  );
  return [...named, ...others];
}

export function isRequested(series: StoredSeries, { parameters }: FileRequest): boolean {
  return parameters?.some((name) => isNamed(series, name)) ?? true;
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
