// A zone is an IANA name. A wall time is what a zone's clocks show, counted as if it were UTC.
import { Temporal } from 'temporal-polyfill';
import { DAY } from './time.ts';
import { isTimeZone, UTC } from './zone-names.ts';

export { UTC };

const reportedZone = new Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;

/** A system that is set up wrongly reports none, or one that cannot be used. */
export const COMPUTER_ZONE = reportedZone && isTimeZone(reportedZone) ? reportedZone : UTC;

/** Keeps each zone's format, because making one takes far longer than using it. */
export function formatsByZone(
  partsIn: (zone: string) => Intl.DateTimeFormatOptions,
): (zone: string) => Intl.DateTimeFormat {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (timeZone) => {
    const format =
      formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { ...partsIn(timeZone), timeZone });
    formats.set(timeZone, format);
    return format;
  };
}

export function toWallTime(time: number, zone: string): number {
  const { offsetNanoseconds } = Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toZonedDateTimeISO(
    zone,
  );
  return time + offsetNanoseconds / 1e6;
}

/** A wall time that occurs twice gives the first. One that the clocks skip moves forward with them. */
export function fromWallTime(wall: number, zone: string): number {
  const shown = Temporal.Instant.fromEpochMilliseconds(Math.floor(wall))
    .toZonedDateTimeISO(UTC)
    .toPlainDateTime();
  return shown.toZonedDateTime(zone).epochMilliseconds;
}

/** The start of each of a zone's days within a span, the first being cut short. */
export function dayStarts(first: number, last: number, zone: string): number[] {
  const starts = [];
  let midnight = Math.floor(toWallTime(first, zone) / DAY) * DAY;
  for (let start = first; start < last; start = fromWallTime((midnight += DAY), zone)) starts.push(start);
  return starts;
}

const PARTS = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

/** UTC is read on the 24-hour clock. */
export function clockOf(zone: string): Intl.DateTimeFormatOptions {
  return zone === UTC ? { hourCycle: 'h23' } : {};
}

const thisYear = formatsByZone((zone) => ({ ...PARTS, ...clockOf(zone) }));
const otherYear = formatsByZone((zone) => ({ ...PARTS, ...clockOf(zone), year: 'numeric' }));

/** It always names the zone, and the year when that is not the year of `now`. */
export function formatZonedTime(time: number, zone: string, now: number): string {
  const yearOf = (moment: number): number => new Date(toWallTime(moment, zone)).getUTCFullYear();
  return (yearOf(time) === yearOf(now) ? thisYear : otherYear)(zone).format(time);
}

/** Such as `CST`, or `GMT+1` where English has no short name. */
export function zoneNameAt(time: number, zone: string): string {
  const parts = thisYear(zone).formatToParts(time);
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? zone;
}

/** `America/New_York` becomes `New York`. */
export function cityOf(zone: string): string {
  return zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}
