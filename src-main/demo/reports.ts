import type { TimeRange } from '#shared/ranges.ts';
import { DAY, HOUR, startOfUtcDay } from '#shared/time.ts';
import type { DemoPlatform } from './fleet.ts';
import type { Sensor } from './kits.ts';
import { drift, random } from './noise.ts';
import { QUANTITIES, type Quantity } from './quantities.ts';

export const RECORD_START = Date.UTC(2015, 0);
const OUTAGE_LENGTH = 7 * HOUR;
const OUTAGE_CHANCE = 0.015;
const ROAMING_DEGREES = 0.04;

/** When a platform reported within a range, newest first. Now and then it drops out for some hours. */
export function* reportTimes(platform: DemoPlatform, range: TimeRange, now: number): Generator<number> {
  const { interval } = platform.kit;
  const lastHeard = platform.silence > 0 ? startOfUtcDay(now) - platform.silence : now;
  const newest = Math.floor(Math.min(range.end - 1, lastHeard) / interval) * interval;
  for (let time = newest; time >= Math.max(range.start, RECORD_START); time -= interval) {
    if (random(platform.seed, 3, Math.floor(time / OUTAGE_LENGTH)) >= OUTAGE_CHANCE) yield time;
  }
}

export function valueAt(platform: DemoPlatform, sensor: Sensor, time: number, castDepth?: number): number {
  const { measure, decimals }: Quantity = QUANTITIES[sensor.standardName];
  return Number(measure(platform, time, castDepth ?? sensor.depth ?? 0).toFixed(decimals));
}

/** A sensor's part of one report: a single value, or a profiler's from the top down. */
export function valuesAt(platform: DemoPlatform, sensor: Sensor, time: number): number[] {
  return (
    platform.kit.castDepths?.map((depth) => valueAt(platform, sensor, time, depth)) ?? [
      valueAt(platform, sensor, time),
    ]
  );
}

export function positionAt(platform: DemoPlatform, time: number): { latitude: number; longitude: number } {
  const roam = (home: number, axis: number): number => {
    const away = platform.kit.isMoving
      ? ROAMING_DEGREES * drift(platform.seed * 10 + axis, time, 2 * DAY)
      : 0;
    return Number((home + away).toFixed(4));
  };
  return { latitude: roam(platform.latitude, 1), longitude: roam(platform.longitude, 2) };
}
