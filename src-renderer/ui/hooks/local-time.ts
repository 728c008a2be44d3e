import { useSyncExternalStore } from 'react';
import { formatStamp, formatStampAge, type Stamp } from '#shared/time/calendar-days.ts';
import { formatZonedTime, zoneNameAt } from '#shared/time/time-zones.ts';
import { SECOND } from '#shared/time/time.ts';
import { currentTime, onClockCorrected } from '#renderer/data/current-time.ts';
import { currentZone } from '#renderer/data/current-zone.ts';

/** In the preferred zone, which it always names. */
export function formatLocalTime(time: number): string {
  return formatZonedTime(time, currentZone(), currentTime());
}

export function formatLocalStamp(stamp: Stamp): string {
  return formatStamp(stamp, currentZone(), currentTime());
}

export function formatLocalAge(stamp: Stamp, now: number): string {
  return formatStampAge(stamp, currentZone(), now);
}

/** Such as `CST`, or `CDT/CST` across a change of clocks. */
export function zoneNames(...times: number[]): string {
  return [...new Set(times.map((time) => zoneNameAt(time, currentZone())))].join('/');
}

const TICK = 20 * SECOND;
const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;
const tick = (): void => listeners.forEach((each) => each());
onClockCorrected(tick);

function onTick(listener: () => void): () => void {
  timer ??= setInterval(tick, TICK);
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The time, coarsely, on one timer that keeps every age on the screen moving. */
export function useNow(): number {
  return useSyncExternalStore(onTick, () => Math.ceil(currentTime() / TICK) * TICK);
}
