import type { CallInput } from '#shared/contract/contract.ts';
import { TABLE_PAGE_TIMES, type TablePage } from '#shared/domain/plot.ts';
import { DAY, type TimeRange } from '#shared/time/time.ts';
import type { Library } from '#core/library/library.ts';
import { hasPoints, resolveSeries, shownRuns } from '#core/library/read-series.ts';
import { concatPoints, NO_POINTS, pointsWithin, type Points } from '#core/model/points.ts';

/** A page is found by time, not by row number, so that the last page costs no more than the first. */
export function readTablePage(library: Library, request: CallInput<'plot.rows'>): TablePage {
  const { range, hidden, direction } = request;
  const series = resolveSeries(library, request.series);
  const at = Math.min(Math.max(request.at, range.start), range.end);
  const isForward = direction === 'from';
  const hasAny = (part: TimeRange): boolean => series.some((each) => hasPoints(library, each, part, hidden));

  // Outward from `at`, in ever longer steps, until each series has filled a page or the range has ended.
  const nearest = series.map((each) => {
    let points = NO_POINTS;
    for (let near = 0, far = DAY; ; near = far, far = Math.min(2 * far, far + 366 * DAY)) {
      const step = isForward
        ? { start: at + near, end: Math.min(at + far, range.end) }
        : { start: Math.max(at - far, range.start), end: at - near };
      if (step.start >= step.end) return points;
      const more = [...shownRuns(library, each, step, hidden)];
      points = concatPoints(isForward ? [points, ...more] : [...more, points]);
      if (distinctTimes([points]).length >= TABLE_PAGE_TIMES) return points;
    }
  });

  const all = distinctTimes(nearest);
  const times = isForward ? all.subarray(0, TABLE_PAGE_TIMES) : all.subarray(-TABLE_PAGE_TIMES);
  const page = { start: times[0] ?? at, end: (times.at(-1) ?? at - 1) + 1 };
  return {
    columns: nearest.map((points, index) => {
      const { times, values, flags, depths } = pointsWithin(points, page);
      return {
        times: times.slice(),
        values: values.slice(),
        flags: new Uint8Array(flags),
        depths: series[index]?.profiling ? depths.slice() : NO_POINTS.depths,
      };
    }),
    hasEarlier: hasAny({ start: range.start, end: page.start }),
    hasLater: hasAny({ start: page.end, end: range.end }),
  };
}

function distinctTimes(columns: readonly Points[]): Float64Array {
  return Float64Array.from(new Set(columns.flatMap(({ times }) => [...times]))).sort();
}
