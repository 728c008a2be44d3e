// Turns a string's or a profiler's readings into profiles, a UTC day at a time.
import { DAY, indexOfTime, MINUTE, startOfUtcDay } from '#shared/time/time.ts';
import { castsOf } from '#core/model/casts.ts';
import { at } from '#core/model/points.ts';
import type { Computing, Input } from '../frame/definition.ts';
import { profileOf, type TimedProfile } from './profile.ts';

type Pace = Computing['pace'];
type Thermometer = Pick<Input, 'times' | 'values' | 'depths' | 'depth' | 'isProfile'>;

/** A reading joins a profile within this share of its sensor's usual step. A whole step is another report. */
const REACH_IN_STEPS = 0.6;
const LONGEST_STEP = 60 * MINUTE;
/** A sensor that reports this much more often than most does not set the profiles' times. */
const MUCH_FASTER = 1.5;
/** In meters. A cast may have a reading every few centimeters, between which a gradient is only noise. */
export const CAST_LAYER = 0.5;

/** Yields each day's profiles in order. The thermometers are a string's, or else one profiler. */
export function daysOfProfiles(
  thermometers: readonly Thermometer[],
  pace: Pace,
): AsyncGenerator<TimedProfile[]> {
  const profiler = thermometers.find(({ isProfile }) => isProfile);
  return profiler ? castDays(profiler, pace) : stringDays(thermometers, pace);
}

async function* castDays(profiler: Thermometer, pace: Pace): AsyncGenerator<TimedProfile[]> {
  const { times, depths, values } = profiler;
  let day: TimedProfile[] = [];
  for (const { from, to } of castsOf(profiler)) {
    const time = at(times, from);
    if (day[0] && startOfUtcDay(day[0].time) !== startOfUtcDay(time)) {
      yield day;
      day = [];
    }
    day.push({ time, ...profileOf(depths.subarray(from, to), values.subarray(from, to), CAST_LAYER) });
    await pace();
  }
  if (day.length > 0) yield day;
}

interface Reporter {
  sensor: Thermometer;
  /** Its times on this day. */
  own: Float64Array;
  /** How far from a profile's time its reading may be. */
  reach: number;
  /** The reading that is nearest the latest profile. */
  nearest: number;
}

/** A string's pace and its sensors change over the years, so each day is judged by itself. */
async function* stringDays(sensors: readonly Thermometer[], pace: Pace): AsyncGenerator<TimedProfile[]> {
  let last = -Infinity;
  for (let start = nextDay(sensors, -Infinity); start < Infinity; start = nextDay(sensors, start + DAY)) {
    const reporters = sensors.map((sensor): Reporter => {
      const from = indexOfTime(sensor.times, start);
      const own = sensor.times.subarray(from, indexOfTime(sensor.times, start + DAY));
      return { sensor, own, reach: REACH_IN_STEPS * usualStep(own), nearest: Math.max(from - 1, 0) };
    });
    const { times, reach } = clockOf(reporters);
    for (const reporter of reporters) reporter.reach = Math.max(reporter.reach, reach);
    // A report that straddles midnight has been taken with the day before.
    const fresh = times.filter((time, index) => index > 0 || time - last > Math.min(reach, gapAfter(times)));
    last = fresh.at(-1) ?? last;
    const profiles: TimedProfile[] = [];
    for (const time of fresh) {
      profiles.push(profileAt(reporters, time));
      await pace();
    }
    yield profiles;
  }
}

function gapAfter([first = NaN, second = Infinity]: readonly number[]): number {
  return REACH_IN_STEPS * (second - first);
}

function nextDay(sensors: readonly Thermometer[], from: number): number {
  const first = Math.min(...sensors.map(({ times }) => times[indexOfTime(times, from)] ?? Infinity));
  return first === Infinity ? first : startOfUtcDay(first);
}

/** The median, or 0 where there is no step to go by. */
function usualStep(times: Float64Array): number {
  const steps = times.subarray(1).map((time, i) => time - at(times, i));
  return Math.min(steps.sort()[steps.length >> 1] ?? 0, LONGEST_STEP);
}

/** The times of the sensor that missed the fewest reports, and of the reports that only others made. */
function clockOf(reporters: readonly Reporter[]): { times: number[]; reach: number } {
  const live = reporters.filter(({ own }) => own.length > 0).sort((a, b) => b.own.length - a.own.length);
  const usual = live[live.length >> 1]?.own.length ?? 0;
  const peers = live.filter(({ own }) => own.length <= MUCH_FASTER * usual);
  const usualReach = peers[0]?.reach ?? 0;
  const reach = usualReach > 0 ? usualReach : REACH_IN_STEPS * LONGEST_STEP;
  let times: number[] = [];
  for (const { own } of peers) {
    const missed: number[] = [];
    let next = 0;
    for (const time of own) {
      while (next < times.length && (times[next] ?? NaN) < time - reach) next++;
      if (next === times.length || (times[next] ?? NaN) > time + reach) missed.push(time);
    }
    if (missed.length > 0) times = [...times, ...missed].sort((a, b) => a - b);
  }
  return { times, reach };
}

function profileAt(reporters: readonly Reporter[], time: number): TimedProfile {
  const [depths, values]: [number[], number[]] = [[], []];
  for (const reporter of reporters) {
    const { sensor } = reporter;
    const { times } = sensor;
    let index = reporter.nearest;
    while (index + 1 < times.length && at(times, index + 1) - time < time - at(times, index)) index++;
    reporter.nearest = index;
    if (!(Math.abs(at(times, index) - time) <= reporter.reach)) continue;
    const depth = at(sensor.depths, index);
    depths.push(Number.isNaN(depth) ? (sensor.depth ?? NaN) : depth);
    values.push(at(sensor.values, index));
  }
  return { time, ...profileOf(depths, values) };
}
