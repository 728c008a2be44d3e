import { roundTimes } from '../time/round-times.ts';
import { formatsByZone, toWallTime, UTC } from '../time/time-zones.ts';
import { DAY } from '../time/time.ts';
import { zoneTitle } from '../time/typed-zones.ts';
import type { Axis } from './figure.ts';

export interface Tick {
  at: number;
  label: string;
  /** A second line, such as the year, on the first tick that has it. */
  under?: string;
}

const formatOf = (parts: Intl.DateTimeFormatOptions): ((time: number, zone: string) => string) => {
  const formatIn = formatsByZone(() => ({ ...parts, hourCycle: 'h23' }));
  return (time, zone) => formatIn(zone).format(time);
};
const year = formatOf({ year: 'numeric' });
const month = formatOf({ month: 'short' });
const day = formatOf({ month: 'short', day: 'numeric' });
const date = formatOf({ year: 'numeric', month: 'short', day: 'numeric' });
const clock = formatOf({ hour: '2-digit', minute: '2-digit' });

/** The labels say as little as tells the ticks apart, and always the year. */
export function timeTicksOf(start: number, end: number, most: number, zone = UTC): Tick[] {
  const times = roundTimes({ start, end: end + 1 }, most, zone);
  const walls = times.map((time) => new Date(toWallTime(time, zone)));
  const [label, context] = walls.some((wall) => wall.getTime() % DAY !== 0)
    ? [clock, date]
    : walls.some((wall) => wall.getUTCDate() !== 1)
      ? [day, year]
      : walls.some((wall) => wall.getUTCMonth() !== 0)
        ? [month, year]
        : [year, null];
  return times.map((at, index) => {
    const [under, before] = [at, times[index - 1]].map((time) =>
      time === undefined ? undefined : context?.(time, zone),
    );
    return { at, label: label(at, zone), under: under === before ? undefined : under };
  });
}

/** A time axis names its zone, unless its label does so already. */
export function labelOf({ label, scale, zone = UTC }: Axis): string {
  if (scale !== 'time' || zone === null) return label;
  const name = zoneTitle(zone);
  return label.includes(name) || label.endsWith(')') ? label : `${label || 'Time'} (${name})`;
}
