import { DAY, HOUR, startOfUtcDay, type TimeRange } from '#shared/time/time.ts';
import { displace, type Place } from './lakes.ts';
import { drift, random } from './noise.ts';
import type { DemoPlatform, DemoSensor } from './platform.ts';
import { isWithin, readingOf, type Sample } from './readings.ts';
import { stayAshore } from './winter.ts';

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
    if (platform.isSeasonal && stayAshore(platform.seed, time) !== null) continue;
    if (random(platform.seed, 3, Math.floor(time / OUTAGE_LENGTH)) >= OUTAGE_CHANCE) yield time;
  }
}

/** A sensor's value as the API gives it. */
export function valueAt(platform: DemoPlatform, sensor: DemoSensor, time: number): number {
  return readingOf(platform, sensor, { time }, sensor.portalUnit);
}

/** One report's samples: a single one, or a profiler's from the top down. */
export function samplesAt({ kit }: DemoPlatform, time: number): Sample[] {
  return kit.castDepths?.map((castDepth) => ({ time, castDepth })) ?? [{ time }];
}

/** A sensor's part of one report, as the API gives it. */
export function valuesAt(platform: DemoPlatform, sensor: DemoSensor, time: number): number[] {
  return samplesAt(platform, time).map((sample) => readingOf(platform, sensor, sample, sensor.portalUnit));
}

/** The portal's lists place a platform once a day, until it falls silent. */
export function lastFixTime({ silence }: DemoPlatform, now: number): number {
  return startOfUtcDay(now) - silence;
}

export function mooringAt({ moorings, latitude, longitude }: DemoPlatform, time: number): Place {
  return moorings.findLast(({ since }) => since <= time)?.place ?? { latitude, longitude };
}

/** Where the portal's lists place a platform. */
export function listedPosition(platform: DemoPlatform, now: number): Place {
  return positionAt(platform, platform.roaming === 0 ? now : lastFixTime(platform, now));
}

/** A moving platform wanders round its basin, as the lakes' gyres do. */
export function positionAt(platform: DemoPlatform, time: number): Place {
  const { seed, roaming, kit } = platform;
  if (roaming === 0) return mooringAt(platform, time);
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

/** Where a report says that it was made. */
export function fixAt(platform: DemoPlatform, time: number): Record<keyof Place, number | null> {
  const bad = platform.badFixes.find(({ span }) => isWithin(span, time));
  return bad ? { latitude: bad.degrees, longitude: bad.degrees } : positionAt(platform, time);
}
