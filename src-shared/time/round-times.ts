import { fromWallTime, toWallTime } from './time-zones.ts';
import { DAY, HOUR, MINUTE, type TimeRange } from './time.ts';

const STEP_MINUTES = [1, 2, 5, 10, 15, 30, 60];
const STEP_HOURS = [2, 3, 6, 12, 24, 2 * 24, 3 * 24, 5 * 24, 7 * 24, 14 * 24];
const STEP_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120];
const MONTH = 730 * HOUR;

/** About `most` ticks on round minutes, hours, midnights or months, even across a change of clocks. */
export function roundTimes({ start, end }: TimeRange, most: number, zone: string, finest = 0): number[] {
  const leastStep = Math.max((end - start) / Math.max(most, 2), finest);
  const minutes = STEP_MINUTES.find((step) => step * MINUTE >= leastStep);
  const hours = STEP_HOURS.find((step) => step * HOUR >= leastStep);
  const months =
    STEP_MONTHS.find((step) => step * MONTH >= leastStep) ?? 12 * Math.ceil(leastStep / MONTH / 12);

  const first = new Date(toWallTime(start, zone));
  const timeOf = (...fields: [year: number, month: number, day?: number, hour?: number]): number =>
    fromWallTime(Date.UTC(...fields), zone);
  const tickAt = (count: number): number => {
    // By elapsed time, so that an hour that comes twice has both its ticks.
    if (minutes) return start - (first.getTime() % HOUR) + count * minutes * MINUTE;
    if (!hours)
      return timeOf(
        first.getUTCFullYear() - (first.getUTCFullYear() % Math.ceil(months / 12)),
        count * months,
      );
    // Counted from a fixed day, so that ticks keep their dates while the chart is panned.
    const daysPast = Math.floor(first.getTime() / DAY) % Math.ceil(hours / 24);
    return timeOf(first.getUTCFullYear(), first.getUTCMonth(), first.getUTCDate() - daysPast, count * hours);
  };

  const ticks = new Set<number>();
  for (let count = 0; ; count++) {
    const tick = tickAt(count);
    if (!(tick < end)) return [...ticks];
    if (tick >= start) ticks.add(tick);
  }
}
