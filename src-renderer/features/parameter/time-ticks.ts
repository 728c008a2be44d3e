import type { TimeRange } from '#shared/ranges.ts';
import { HOUR } from '#shared/time.ts';

const STEP_HOURS = [1, 2, 3, 6, 12, 24, 2 * 24, 3 * 24, 5 * 24, 7 * 24, 14 * 24];
const STEP_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120];
const HOURS_A_MONTH = 730;

const yearFormat = new Intl.DateTimeFormat('en-US', { year: 'numeric' });
const dayFormat = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric' });
const hourFormat = new Intl.DateTimeFormat('en-US', { hour: 'numeric' });

/** About `most` ticks on round local hours, midnights or months, which stay round across a change of clocks. */
export function timeTicks({ start, end }: TimeRange, most: number): number[] {
  const leastStep = (end - start) / HOUR / Math.max(most, 2);
  const hours = STEP_HOURS.find((step) => step >= leastStep);
  const months =
    STEP_MONTHS.find((step) => step * HOURS_A_MONTH >= leastStep) ??
    12 * Math.ceil(leastStep / HOURS_A_MONTH / 12);
  const first = new Date(start);
  const tickAt = (count: number): Date =>
    hours === undefined
      ? new Date(first.getFullYear(), count * months)
      : new Date(
          first.getFullYear(),
          first.getMonth(),
          first.getDate(),
          (hours < 24 ? 0 : 24) + count * hours,
        );

  const ticks = new Set<number>();
  for (let count = 0; ; count++) {
    const tick = tickAt(count).getTime();
    if (!(tick < end)) return [...ticks];
    if (tick >= start) ticks.add(tick);
  }
}

export function formatTick(time: number): string {
  const date = new Date(time);
  if (date.getHours() !== 0) return hourFormat.format(time);
  return (date.getMonth() === 0 && date.getDate() === 1 ? yearFormat : dayFormat).format(time);
}
