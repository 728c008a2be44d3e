import { formatUtcDay } from '../time/time.ts';
import { toWallTime } from '../time/time-zones.ts';
import type { IceReport } from './ice.ts';

/** The first and last day of a zone that a report may be dated. A year before 29 February is the 28th. */
export function reportableDays(now: number, zone: string): { first: string; last: string } {
  const last = formatUtcDay(toWallTime(now, zone));
  const first = `${Number(last.slice(0, 4)) - 1}${last.slice(4).replace('-02-29', '-02-28')}`;
  return { first, last };
}

/** Why a report cannot be dated so, and which part is at fault. */
export function timeProblem(
  { observedAt, zone }: Pick<IceReport, 'observedAt' | 'zone'>,
  now: number,
): { part: 'date' | 'time'; message: string } | null {
  const { first, last } = reportableDays(now, zone);
  const day = formatUtcDay(toWallTime(observedAt, zone));
  if (day < first || day > last)
    return { part: 'date', message: 'Please choose a date from one year ago to today.' };
  return observedAt > now
    ? { part: 'time', message: 'Please choose a time that is not later than now.' }
    : null;
}
