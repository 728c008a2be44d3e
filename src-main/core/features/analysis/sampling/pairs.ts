// Finds the values of two series that belong together, whatever the times at which each reports.
import { LEAST_HOURS_IN_DAY } from '#shared/domain/analysis/full-day.ts';
import type { Pairing } from '#shared/domain/analysis/pairing.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { DAY, formatUtcDay, HOUR, startOfUtcDay } from '#shared/time/time.ts';
import type { Pace } from '#core/base/pacer.ts';
import { BearingMean } from '#core/model/means/bearings.ts';
import { TimeMean } from '#core/model/means/time-mean.ts';
import { at } from '#core/model/points.ts';
import type { Input } from '../frame/definition.ts';
import { alongCircle, alongLine, type Blend } from './grid.ts';
import { Steps, type Samples } from './steps.ts';

/** A series as it was paired, which for a series set against a daily one is its daily means. */
export interface Side extends Samples {
  steps: Steps;
  isDirection: boolean;
}

export interface Pairs {
  times: Float64Array;
  first: Float64Array;
  second: Float64Array;
  sides: [first: Side, second: Side];
  pairing: Pairing;
}

/** Across a longer step, too much can have happened to read a value off a straight line. */
export const LONGEST_INTERPOLATION = 6 * HOUR;

/** How far apart two readings may be for a value to be read between them. A missed report is too far. */
export function longestInterpolation(step: number): number {
  return Math.min(1.5 * step, LONGEST_INTERPOLATION);
}

export function blendOf({ isDirection }: Side): Blend {
  return isDirection ? alongCircle : alongLine;
}

/**
 * Pairs are at the times of whichever series reports less often just then. The other is read at those times,
 * between its two nearest readings where it has none. Daily values are paired with the other's daily means.
 */
export async function pairUp(first: Input, second: Input, pace: Pace): Promise<Pairs> {
  let [a, b] = [sideOf(first, first.isDirection), sideOf(second, second.isDirection)];
  await pace();
  const isByDay =
    isDaily(first, a) || isDaily(second, b) || Math.min(a.steps.overall, b.steps.overall) >= DAY;
  if (isByDay) [a, b] = [await byDay(a, pace), await byDay(b, pace)];

  const [countA, countB] = [a.times.length, b.times.length];
  const column = (): Float64Array => new Float64Array(countA + countB);
  const [times, firsts, seconds] = [column(), column(), column()];
  let [count, interpolated] = [0, 0];
  for (let i = 0, j = 0, turns = 0; i < countA && j < countB;) {
    const [timeA, timeB] = [at(a.times, i), at(b.times, j)];
    // Where both report equally often, the first gives the times.
    const isFirstSlower = timeA === timeB || a.steps.around(i) >= b.steps.around(j);
    const x = timeA <= timeB ? at(a.values, i) : isFirstSlower ? NaN : between(a, i, timeB);
    const y = timeB <= timeA ? at(b.values, j) : isFirstSlower ? between(b, j, timeA) : NaN;
    if (!Number.isNaN(x + y)) {
      times[count] = Math.min(timeA, timeB);
      firsts[count] = x;
      seconds[count++] = y;
      if (timeA !== timeB) interpolated++;
    }
    if (timeA <= timeB) i++;
    if (timeB <= timeA) j++;
    if (++turns % 4096 === 0) await pace();
  }
  if (count === 0) throw noPairs(first, second, isByDay);
  return {
    times: times.subarray(0, count),
    first: firsts.subarray(0, count),
    second: seconds.subarray(0, count),
    sides: [a, b],
    pairing: { isByDay, interpolated },
  };
}

function sideOf({ times, values }: Samples, isDirection: boolean): Side {
  return { times, values, steps: new Steps(times), isDirection };
}

/** An imported table of dates is not marked as daily, but all its times are midnights. */
function isDaily(input: Input, { times, steps }: Side): boolean {
  return input.isDaily || (steps.overall === DAY && times.every((time) => time % DAY === 0));
}

/** The value at a time just before the reading at `next`, or NaN where that is in a gap. */
function between(side: Side, next: number, time: number): number {
  if (next === 0) return NaN;
  const { times, values, steps } = side;
  const span = at(times, next) - at(times, next - 1);
  if (span > longestInterpolation(steps.around(next - 1))) return NaN;
  return blendOf(side)(at(values, next - 1), at(values, next), (time - at(times, next - 1)) / span);
}

/** A day counts with values in half of its hours, or with half of its reports where they are rarer than hourly. */
export async function byDay({ times, values, steps, isDirection }: Side, pace: Pace): Promise<Side> {
  const averager = isDirection ? new BearingMean(360) : new TimeMean();
  const [days, means]: [number[], number[]] = [[], []];
  for (let i = 0; i < times.length;) {
    const day = startOfUtcDay(at(times, i));
    const leastHours = Math.min(LEAST_HOURS_IN_DAY, DAY / steps.around(i) / 2);
    let [hours, lastHour] = [0, NaN];
    for (; i < times.length && at(times, i) < day + DAY; i++) {
      averager.add(at(times, i), at(values, i));
      const hour = Math.floor(at(times, i) / HOUR);
      if (hour !== lastHour) hours++;
      lastHour = hour;
    }
    const mean = averager.take();
    if (hours < leastHours || Number.isNaN(mean)) continue;
    days.push(day);
    if (means.push(mean) % 32 === 0) await pace();
  }
  return sideOf({ times: Float64Array.from(days), values: Float64Array.from(means) }, isDirection);
}

function noPairs(first: Input, second: Input, isByDay: boolean): SeicheError {
  const spanOf = ({ platformId, times }: Input): string =>
    `${platformId} has values from ${formatUtcDay(at(times, 0))} to ${formatUtcDay(at(times, times.length - 1))}`;
  const when = isByDay
    ? `on the same day (a daily mean needs ${LEAST_HOURS_IN_DAY} hours)`
    : 'at the same time';
  return new SeicheError(
    'no-data',
    `The two series never overlap with values ${when}: ${spanOf(first)}, and ${spanOf(second)}.`,
  );
}
