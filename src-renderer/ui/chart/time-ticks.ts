import type { Series } from '#shared/domain/model.ts';
import {
  cityOf,
  clockOf,
  COMPUTER_ZONE,
  formatsByZone,
  fromWallTime,
  toWallTime,
  UTC,
} from '#shared/time/time-zones.ts';
import { DAY, HOUR, MINUTE, type TimeRange } from '#shared/time/time.ts';
import { currentZone } from '#renderer/data/current-zone.ts';
import { zoneNames } from '../hooks/local-time.ts';

/** `local` is the zone that the preferences name. `dates` is for daily values, which have no time of day. */
export type Zone = 'local' | 'utc' | 'dates';

/** The one zone in which these series keep their dates, or null if any will do. */
export function fixedZoneOf(series: readonly Pick<Series, 'isDaily'>[]): Zone | null {
  if (!series.some(({ isDaily }) => isDaily)) return null;
  return series.every(({ isDaily }) => isDaily) ? 'dates' : 'utc';
}

function nameOf(zone: Zone): string {
  return zone === 'local' ? currentZone() : UTC;
}

/** What a chart calls a zone other than UTC. */
export function placeOf(name: string): string {
  return name === COMPUTER_ZONE ? 'Local' : cityOf(name);
}

const STEP_MINUTES = [1, 2, 5, 10, 15, 30, 60];
const STEP_HOURS = [2, 3, 6, 12, 24, 2 * 24, 3 * 24, 5 * 24, 7 * 24, 14 * 24];
const STEP_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120];
const MONTH = 730 * HOUR;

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
export const formatDate = formatter(DATE);

/** With its zone, which tells apart the two hours that share a name when the clocks go back. */
export function formatMoment(time: number, zone: Zone): string {
  if (zone === 'dates') return formatDate(time, zone);
  return (time % MINUTE === 0 ? toTheMinute : toTheSecond)(time, zone);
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

/** A date whose UTC fields are what the zone's clocks show. */
function wallClock(time: number, zone: Zone): Date {
  return new Date(toWallTime(time, nameOf(zone)));
}

/** About `most` ticks on round minutes, hours, midnights or months, even across a change of clocks. */
export function timeTicks({ start, end }: TimeRange, most: number, zone: Zone): number[] {
  const leastStep = Math.max((end - start) / Math.max(most, 2), zone === 'dates' ? DAY : 0);
  const minutes = STEP_MINUTES.find((step) => step * MINUTE >= leastStep);
  const hours = STEP_HOURS.find((step) => step * HOUR >= leastStep);
  const months =
    STEP_MONTHS.find((step) => step * MONTH >= leastStep) ?? 12 * Math.ceil(leastStep / MONTH / 12);

  const first = wallClock(start, zone);
  const timeOf = (...fields: [year: number, month: number, day?: number, hour?: number]): number =>
    fromWallTime(Date.UTC(...fields), nameOf(zone));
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

export function formatTick(time: number, zone: Zone): string {
  const wall = wallClock(time, zone);
  if (wall.getUTCMinutes() !== 0) return formatClock(time, zone);
  if (wall.getUTCHours() !== 0) return formatHour(time, zone);
  return (wall.getUTCMonth() === 0 && wall.getUTCDate() === 1 ? formatYear : formatDay)(time, zone);
}
