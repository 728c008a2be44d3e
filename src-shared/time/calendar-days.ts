// A daily value belongs to a date, not to a moment. It is stored at that date's start in UTC, and no zone shifts it.
import { formatsByZone, formatZonedTime, toWallTime, UTC } from './time-zones.ts';
import { DAY, formatAge, startOfUtcDay } from './time.ts';

/** When a value is from. */
export interface Stamp {
  time: number;
  isDaily?: boolean | undefined;
}

const dateIn = formatsByZone(() => ({ year: 'numeric', month: 'short', day: 'numeric' }));

export function formatCalendarDay(day: number): string {
  return dateIn(UTC).format(day);
}

/** A date, or a moment in `zone`. */
export function formatStamp({ time, isDaily }: Stamp, zone: string, now: number): string {
  return isDaily ? formatCalendarDay(time) : formatZonedTime(time, zone, now);
}

/** A date's age is in whole days from the date that it now is in `zone`. */
export function formatStampAge({ time, isDaily }: Stamp, zone: string, now: number): string {
  if (!isDaily) return formatAge(time, now);
  const today = startOfUtcDay(toWallTime(now, zone));
  return time >= today ? 'today' : time >= today - DAY ? 'yesterday' : formatAge(time, today);
}
