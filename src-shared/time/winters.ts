// Ice comes by winters. A winter is named for the year in which it ends, so 2014 has December 2013.
import type { TimeRange } from './time.ts';

/** October, counted from 0. The lakes have no ice for weeks on either side of its start. */
const FIRST_MONTH = 9;

export function winterOf(time: number): number {
  const date = new Date(time);
  return date.getUTCFullYear() + Number(date.getUTCMonth() >= FIRST_MONTH);
}

export function rangeOfWinter(winter: number): TimeRange {
  return { start: Date.UTC(winter - 1, FIRST_MONTH), end: Date.UTC(winter, FIRST_MONTH) };
}

/** Such as `2013–14`. */
export function winterTitle(winter: number): string {
  return `${winter - 1}–${String(winter).slice(-2)}`;
}

/** The start of a date in a winter, or NaN where it has none. Months count from 0. */
export function dateInWinter(winter: number, month: number, day: number): number {
  const time = Date.UTC(winter - Number(month >= FIRST_MONTH), month, day);
  return new Date(time).getUTCMonth() === month ? time : NaN;
}
