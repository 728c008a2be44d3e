import type { TimeRange } from '#shared/ranges.ts';
import { HOUR } from '#shared/time.ts';

const STEP_HOURS = [1, 2, 3, 6, 12, 24, 2 * 24, 3 * 24, 5 * 24, 7 * 24, 14 * 24];

const dayFormat = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric' });
const hourFormat = new Intl.DateTimeFormat('en-US', { hour: 'numeric' });

/** About `most` ticks on round local hours or midnights, which stay round across a change of clocks. */
export function timeTicks({ start, end }: TimeRange, most: number): number[] {
  const leastStep = (end - start) / HOUR / Math.max(most, 2);
  const step = STEP_HOURS.find((hours) => hours >= leastStep) ?? Math.ceil(leastStep / 24) * 24;
  const first = new Date(start);
  const firstHour = step < 24 ? 0 : 24;

  const ticks = new Set<number>();
  for (let hours = firstHour; ; hours += step) {
    const tick = new Date(first.getFullYear(), first.getMonth(), first.getDate(), hours).getTime();
    if (tick >= end) return [...ticks];
    if (tick >= start) ticks.add(tick);
  }
}

export function formatTick(time: number): string {
  return (new Date(time).getHours() === 0 ? dayFormat : hourFormat).format(time);
}
