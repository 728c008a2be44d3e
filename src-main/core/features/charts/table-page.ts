import type { CallInput } from '#shared/contract/contract.ts';
import { TABLE_PAGE_TIMES, type TablePage } from '#shared/domain/plot/plot.ts';
import type { TimeRange } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { createPacer, mapInTurns } from '#core/base/pacer.ts';
import type { Library } from '#core/library/library.ts';
import { hasPoints, resolveSeries, shownRuns, type ReadableSeries } from '#core/library/read-series.ts';
import { concatPoints, NO_POINTS, pointsWithin, type Points } from '#core/model/points.ts';

type Request = CallInput<'plot.rows'>;

/** A page is found by time, not by row number, so that the last page costs no more than the first. */
export async function readTablePage(library: Library, request: Request): Promise<TablePage> {
  const { range, hidden, direction } = request;
  const series = resolveSeries(library, request.series);
  const at = clamp(request.at, range.start, range.end);
  const pace = createPacer(library.signal);
  const hasAny = async (part: TimeRange): Promise<boolean> => {
    for (const each of series) {
      if (hasPoints(library, each, part, hidden)) return true;
      await pace();
    }
    return false;
  };

  const nearest = await mapInTurns(series, (each) => nearestPoints(library, each, { ...request, at }), pace);
  const times = Float64Array.from(nearest.flatMap(({ times }) => [...new Set(times)])).sort();
  const page = pageOf(times, direction) ?? { start: at, end: at };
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
    hasEarlier: await hasAny({ start: range.start, end: page.start }),
    hasLater: await hasAny({ start: page.end, end: range.end }),
  };
}

/** A page's worth of one series. It reads outward a block at a time, so a long silence costs nothing. */
function nearestPoints(
  library: Library,
  series: ReadableSeries,
  { range, hidden, direction, at }: Request,
): Points {
  const isForward = direction === 'from';
  const side = isForward ? { start: at, end: range.end } : { start: range.start, end: at };
  const steps = library.observations.splitAtBlocks(series.sources[0].seriesId, side);
  let points = NO_POINTS;
  for (const step of isForward ? steps : steps.reverse()) {
    // A latest reading shows only where nothing is held after it.
    const own = step.end < side.end ? { ...series, latest: null } : series;
    const more = [...shownRuns(library, own, step, hidden)];
    points = concatPoints(isForward ? [points, ...more] : [...more, points]);
    const page = pageOf(points.times, direction);
    if (page?.isFull) return pointsWithin(points, page);
  }
  return points;
}

/** The span of the first or the last page of some times, which are in order and may repeat. */
function pageOf(
  times: Float64Array,
  direction: Request['direction'],
): (TimeRange & { isFull: boolean }) | null {
  const distinct = new Set<number>();
  for (const time of direction === 'from' ? times : times.toReversed())
    if (distinct.add(time).size === TABLE_PAGE_TIMES) break;
  if (distinct.size === 0) return null;
  return {
    start: Math.min(...distinct),
    end: Math.max(...distinct) + 1,
    isFull: distinct.size === TABLE_PAGE_TIMES,
  };
}
