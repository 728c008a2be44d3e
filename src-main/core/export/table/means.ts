import type { Mean } from '#shared/file-options.ts';
import { QARTOD, worseFlag } from '#shared/qartod.ts';
import { DAY, HOUR } from '#shared/time.ts';
import { trimNoise } from '#shared/units/convert.ts';
import { BearingSum, isUsableBearing } from '#main/core/series/bearings.ts';
import {
  at,
  concatPoints,
  depthOrder,
  indexOfTime,
  NO_POINTS,
  slicePoints,
  timeAt,
  toPoints,
  type Point,
  type Points,
} from '#main/core/series/points.ts';

/** Points that may be means, and then have the count behind each. */
export interface CountedPoints extends Points {
  counts?: Float64Array;
}

export interface MeanOptions {
  mean: Mean;
  isBearing: boolean;
  profiling: boolean;
}

const INTERVALS: Record<Mean, number> = { hour: HOUR, day: DAY };

/** Turns a series' runs of points into means, each at the UTC start of its interval. */
export function* takeMeans(runs: Iterable<Points>, options: MeanOptions): Generator<CountedPoints> {
  const interval = INTERVALS[options.mean];
  let carried = NO_POINTS;
  for (const run of runs) {
    const points = concatPoints([carried, run]);
    // The last interval may go on in the next run.
    const cut = indexOfTime(points.times, Math.floor((points.times.at(-1) ?? 0) / interval) * interval);
    yield meansOf(slicePoints(points, 0, cut), interval, options);
    carried = slicePoints(points, cut, points.times.length);
  }
  yield meansOf(carried, interval, options);
}

function meansOf(points: Points, interval: number, { isBearing, profiling }: MeanOptions): CountedPoints {
  const { times, values, flags, depths } = points;
  const isUsable = (index: number): boolean =>
    flags[index] !== QARTOD.failed &&
    flags[index] !== QARTOD.missing &&
    (!isBearing || isUsableBearing(at(values, index)));

  const means: (Point & { count: number })[] = [];
  for (let from = 0, to = 0; from < times.length; from = to) {
    const time = Math.floor(at(times, from) / interval) * interval;
    const members: number[] = [];
    for (; timeAt(points, to) < time + interval; to++) if (isUsable(to)) members.push(to);

    const groups = profiling
      ? [...Map.groupBy(members, (index) => depthOrder(depths, index))]
          .sort(([a], [b]) => a - b)
          .map(([, group]) => group)
      : [members];
    for (const group of groups) {
      const pick = (column: Float64Array): number[] => group.map((index) => at(column, index));
      const value = isBearing ? vectorMean(pick(values)) : plainMean(pick(values));
      if (Number.isNaN(value)) continue;
      means.push({
        time,
        value,
        count: group.length,
        flag: pick(flags).reduce(worseFlag),
        depth: plainMean(pick(depths)),
        latitude: plainMean(pick(points.latitudes)),
        longitude: plainMean(pick(points.longitudes)),
      });
    }
  }
  // Already in order and distinct, so this keeps every mean in its place beside its count.
  return { ...toPoints(means, { profiling }), counts: Float64Array.from(means, ({ count }) => count) };
}

/** Of those that are known. A constant keeps every digit. */
function plainMean(numbers: number[]): number {
  const known = numbers.filter((number) => !Number.isNaN(number));
  const [first = NaN] = known;
  return known.every((number) => number === first)
    ? first
    : trimNoise(known.reduce((a, b) => a + b) / known.length);
}

function vectorMean(bearings: number[]): number {
  const sum = new BearingSum();
  for (const bearing of bearings) sum.add(bearing);
  return sum.mean();
}
