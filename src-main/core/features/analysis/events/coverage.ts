import type { CoveredYear } from '#shared/domain/analysis/events.ts';
import { indexOfTime, rangeOfDays, type TimeRange } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';
import type { Period } from '../frame/definition.ts';
import { lengthOf, type Track } from './find-events.ts';

/** The part of a month, from 1 to 12, that was asked for. Null if none was. */
export function askedPartOf({ from, to, months }: Period, year: number, month: number): TimeRange | null {
  const asked = rangeOfDays(from, to);
  const start = Math.max(Date.UTC(year, month - 1), asked.start);
  const end = Math.min(Date.UTC(year, month), asked.end);
  return start >= end || months?.includes(month) === false ? null : { start, end };
}

/** How much of each month has values, from the first year that has any to the last. */
export function coverageOf(track: Track, period: Period): CoveredYear[] {
  const { times, spans } = track;
  const yearAt = (index: number): number => new Date(at(times, index)).getUTCFullYear();
  const shareOf = (year: number, month: number): number | null => {
    const part = askedPartOf(period, year, month);
    if (!part) return null;
    const { start, end } = part;
    const [first, stop] = [indexOfTime(times, start), indexOfTime(times, end)];
    // The last value before a month may reach into it.
    const beyond = (index: number, time: number): number =>
      index < 0 ? 0 : Math.max(0, at(times, index) + at(spans, index) - time);
    return (
      (lengthOf(track, first, stop - 1) + beyond(first - 1, start) - beyond(stop - 1, end)) / (end - start)
    );
  };
  return Array.from({ length: yearAt(times.length - 1) - yearAt(0) + 1 }, (_, index) => {
    const year = yearAt(0) + index;
    return { year, months: Array.from({ length: 12 }, (_, month) => shareOf(year, month + 1)) };
  });
}
