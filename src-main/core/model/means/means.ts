import type { Mean } from '#shared/domain/downloads.ts';
import type { Series } from '#shared/domain/model.ts';
import { QARTOD, worseFlag } from '#shared/domain/qartod.ts';
import type { TimeRange } from '#shared/time/ranges.ts';
import { DAY, HOUR } from '#shared/time/time.ts';
import { at, buildPoints, type Points } from '../points.ts';
import { averagerFor } from './bearings.ts';
import type { DepthBins } from './depth-bins.ts';
import { inWholeIntervals } from './intervals.ts';
import { atMainDepth } from './rehanging.ts';
import { startOf, TimeMean, type Averager } from './time-mean.ts';
import { usableIndices, type UsableOptions } from './usable.ts';

/** Points that may be means, and then have the count behind each. */
export interface CountedPoints extends Points {
  counts?: Float64Array;
}

/** Each is stamped with the start of its interval, and has the worst flag that went into it. */
export interface Means extends Points {
  /** How many values went into each. */
  counts: Float64Array;
  /** How many different hours they were measured in. */
  hours: Float64Array;
}

export interface MeanOptions extends UsableOptions {
  /** The interval, by name or in milliseconds. */
  mean: Mean | number;
  series: Series;
  /** Sorts a profile's values by depth, for intervals of up to a day. */
  depthBins?: DepthBins;
  /** What was read, where it may cut short a day of a longer interval. */
  range?: TimeRange;
}

const INTERVALS: Record<Mean, number> = { hour: HOUR, day: DAY };

/** Turns a series' runs of points into means over time. */
export function* takeMeans(runs: Iterable<Points>, options: MeanOptions): Generator<Means> {
  const interval = typeof options.mean === 'number' ? options.mean : INTERVALS[options.mean];
  for (const points of inWholeIntervals(runs, interval)) yield meansOf(points, interval, options);
}

function meansOf(points: Points, interval: number, options: MeanOptions): Means {
  const { series, depthBins, range, leftOut } = options;
  const usable = usableIndices(points, options);
  const timeOf = (place: number): number => at(points.times, usable[place] ?? 0);
  const means = buildMeans(() => new Float64Array(usable.length));
  const [ofValues, ofPlaces] = [averagerFor(series, range), new TimeMean(range)];
  let row = 0;

  const addMean = (time: number, members: Uint32Array, binDepth?: number): void => {
    const value = average(ofValues, points.times, points.values, members);
    if (Number.isNaN(value)) {
      leftOut.cancelled += members.length;
      return;
    }
    means.times[row] = time;
    means.values[row] = value;
    means.depths[row] = binDepth ?? average(ofPlaces, points.times, points.depths, members);
    means.latitudes[row] = average(ofPlaces, points.times, points.latitudes, members);
    means.longitudes[row] = average(ofPlaces, points.times, points.longitudes, members);
    describeMembers(points, members, means, row++);
  };

  for (let from = 0, to = 0; from < usable.length; from = to) {
    const time = startOf(timeOf(from), interval);
    while (to < usable.length && timeOf(to) < time + interval) to++;
    const members = usable.subarray(from, to);
    if (series.profiling && depthBins) {
      for (const bin of depthBins.sort(series.name, points, members)) addMean(time, bin.members, bin.depth);
    } else {
      const kept = atMainDepth(points, members);
      leftOut.otherDepth += members.length - kept.length;
      addMean(time, kept);
    }
  }
  return buildMeans((name) => means[name].subarray(0, row));
}

function average(mean: Averager, times: Float64Array, column: Float64Array, members: Uint32Array): number {
  for (const index of members) mean.add(at(times, index), at(column, index));
  return mean.take();
}

function describeMembers({ times, flags }: Points, members: Uint32Array, means: Means, row: number): void {
  let worst: number = QARTOD.good;
  let hours = 0;
  let hourEnd = -Infinity;
  for (const index of members) {
    const flag = at(flags, index);
    if (flag !== worst) worst = worseFlag(worst, flag);
    if (at(times, index) >= hourEnd) {
      hourEnd = startOf(at(times, index), HOUR) + HOUR;
      hours++;
    }
  }
  means.flags[row] = worst;
  means.counts[row] = members.length;
  means.hours[row] = hours;
}

function buildMeans(column: (name: keyof Means) => Float64Array): Means {
  return {
    ...buildPoints(column),
    counts: column('counts'),
    hours: column('hours'),
  };
}
