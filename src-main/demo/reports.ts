import type { TimeRange } from '#shared/ranges.ts';
import { DAY, HOUR, startOfUtcDay } from '#shared/time.ts';
import type { DemoPlatform } from './platform.ts';
import type { Sensor } from './kits.ts';
import { displace, type Place } from './lakes.ts';
import { drift, random } from './noise.ts';
import { QUANTITIES, type Quantity } from './quantities.ts';

export const RECORD_START = Date.UTC(2015, 0);
const OUTAGE_LENGTH = 7 * HOUR;
const OUTAGE_CHANCE = 0.015;
const LAP_TIME = 8 * DAY;
/** At the lakes' latitude, whatever drifts is swung round a small circle this often. */
const INERTIAL_PERIOD = 17.5 * HOUR;

/** When a platform reported within a range, newest first. Now and then it drops out for some hours. */
export function* reportTimes(platform: DemoPlatform, range: TimeRange, now: number): Generator<number> {
  const { collectedAt } = platform;
  if (collectedAt !== undefined) {
    if (collectedAt >= range.start && collectedAt < Math.min(range.end, now)) yield collectedAt;
    return;
  }
  const { interval } = platform.kit;
  const lastHeard = platform.silence > 0 ? lastFixTime(platform, now) : now;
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

/** The portal's lists place a platform once a day, until it falls silent. */
export function lastFixTime({ silence }: DemoPlatform, now: number): number {
  return startOfUtcDay(now) - silence;
}

/** A moving platform wanders round its basin, as the lakes' gyres do. */
export function positionAt(platform: DemoPlatform, time: number): Place {
  const { seed, roaming, kit } = platform;
  if (roaming === 0) return { latitude: platform.latitude, longitude: platform.longitude };
  const bearing = seed + (2 * Math.PI * time) / LAP_TIME + 0.5 * drift(seed * 10 + 1, time, 2 * DAY);
  const reach = 0.6 + 0.3 * drift(seed * 10 + 2, time, DAY);
  const swing = (-2 * Math.PI * time) / INERTIAL_PERIOD;
  const loop = kit.type === 'glider' ? 0.015 : 0.09;
  return displace(
    platform,
    roaming * (reach * Math.cos(bearing) + loop * Math.cos(swing)),
    roaming * (reach * Math.sin(bearing) + loop * Math.sin(swing)),
  );
}
