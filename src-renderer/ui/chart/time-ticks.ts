import type { Series } from '#shared/domain/model.ts';
import { roundTimes } from '#shared/time/round-times.ts';
import { cityOf, clockOf, COMPUTER_ZONE, formatsByZone, toWallTime, UTC } from '#shared/time/time-zones.ts';
import { DAY, MINUTE, type TimeRange } from '#shared/time/time.ts';
import { currentZone } from '#renderer/data/current-zone.ts';
import { zoneNames } from '../hooks/local-time.ts';

/** `local` is the zone that the preferences name. `dates` is for daily values, which have no time of day. */
export type Zone = 'local' | 'utc' | 'dates';

/** The one zone in which these series keep their dates, or null if any will do. */
export function fixedZoneOf(series: readonly Pick<Series, 'isDaily'>[]): Zone | null {
  if (!series.some(({ isDaily }) => isDaily)) return null;
  return series.every(({ isDaily }) => isDaily) ? 'dates' : 'utc';
}

export function nameOf(zone: Zone): string {
  return zone === 'local' ? currentZone() : UTC;
}

/** What a chart calls a zone other than UTC. */
export function placeOf(name: string): string {
  return name === COMPUTER_ZONE ? 'Local' : cityOf(name);
}

function formatter(parts: Intl.DateTimeFormatOptions): (time: number, zone: Zone) => string {
  const formatIn = formatsByZone((name) => ({
    ...parts,
    ...clockOf(name),
    ...(name === UTC && parts.hour && { minute: '2-digit' }),
  }));
  return (time, zone) => formatIn(nameOf(zone)).format(time);
}

const DATE = { year: 'numeric', month: 'short', day: 'numeric' } as const;
const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;
const formatYear = formatter({ year: 'numeric' });
const formatDay = formatter({ month: 'short', day: 'numeric' });
const formatHour = formatter({ hour: 'numeric' });
const formatClock = formatter(CLOCK);
const toTheMinute = formatter({ ...DATE, ...CLOCK, timeZoneName: 'short' });
const toTheSecond = formatter({ ...DATE, ...CLOCK, second: '2-digit', timeZoneName: 'short' });
const bareMinute = formatter({ ...DATE, ...CLOCK });
const bareSecond = formatter({ ...DATE, ...CLOCK, second: '2-digit' });
export const formatDate = formatter(DATE);

/** With its zone, which tells apart the two hours that share a name when the clocks go back. */
export function formatMoment(time: number, zone: Zone): string {
  if (zone === 'dates') return formatDate(time, zone);
  return (time % MINUTE === 0 ? toTheMinute : toTheSecond)(time, zone);
}

/** For a table that names its zone once. */
export function formatBareMoment(time: number, zone: Zone): string {
  if (zone === 'dates') return formatDate(time, zone);
  return (time % MINUTE === 0 ? bareMinute : bareSecond)(time, zone);
}

/** As little as tells a moment from another that is named beside it. */
export function formatBeside(time: number, other: number, zone: Zone): string {
  return (formatDate(time, zone) === formatDate(other, zone) ? formatClock : formatDay)(time, zone);
}

export function formatRange({ start, end }: TimeRange, zone: Zone): string {
  if (zone === 'dates') return `${formatDate(start, zone)} to ${formatDate(end - 1, zone)}`;
  return `${toTheMinute(start, zone)} to ${toTheMinute(end - 1, zone)}`;
}

export function zoneTitle({ start, end }: TimeRange, zone: Zone): string {
  if (zone === 'dates') return 'Date';
  const name = nameOf(zone);
  if (name === UTC) return UTC;
  // Samples each quarter, since a year can begin and end on the same side of a clock change.
  const samples = [0, 91, 182, 273].map((days) => Math.min(start + days * DAY, end - 1));
  return `${placeOf(name)} time (${zoneNames(...samples, end - 1)})`;
}

export function timeTicks(range: TimeRange, most: number, zone: Zone): number[] {
  return roundTimes(range, most, nameOf(zone), zone === 'dates' ? DAY : 0);
}

/** The largest unit that begins at a tick, which is all that its label has to name. */
export function tickUnit(time: number, zoneName: string): keyof typeof TICK_FORMATS {
  const wall = new Date(toWallTime(time, zoneName));
  if (wall.getUTCMinutes() !== 0) return 'minute';
  if (wall.getUTCHours() !== 0) return 'hour';
  return wall.getUTCMonth() === 0 && wall.getUTCDate() === 1 ? 'year' : 'day';
}

const TICK_FORMATS = { minute: formatClock, hour: formatHour, day: formatDay, year: formatYear };

export function formatTick(time: number, zone: Zone): string {
  return TICK_FORMATS[tickUnit(time, nameOf(zone))](time, zone);
}
