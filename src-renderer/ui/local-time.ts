import { useSyncExternalStore } from 'react';
import { SECOND } from '#shared/time.ts';

const PARTS = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;
const thisYear = new Intl.DateTimeFormat('en-US', PARTS);
const otherYear = new Intl.DateTimeFormat('en-US', { ...PARTS, year: 'numeric' });

/** In this computer's zone, which it always names. */
export function formatLocalTime(time: number): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return (isThisYear ? thisYear : otherYear).format(time);
}

/** Such as `CST`, or `CDT/CST` across a change of clocks. */
export function zoneNames(...times: number[]): string {
  const names = times.map(
    (time) => thisYear.formatToParts(time).find(({ type }) => type === 'timeZoneName')?.value,
  );
  return [...new Set(names)].join('/');
}

const TICK = 20 * SECOND;
const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

function onTick(listener: () => void): () => void {
  timer ??= setInterval(() => listeners.forEach((each) => each()), TICK);
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The time, coarsely, on one timer that keeps every age on the screen moving. */
export function useNow(): number {
  return useSyncExternalStore(onTick, () => Math.ceil(Date.now() / TICK) * TICK);
}
