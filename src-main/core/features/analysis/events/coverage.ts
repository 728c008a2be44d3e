import type { CoveredYear } from '#shared/domain/analysis/events.ts';
import { indexOfTime, rangeOfDays } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';
import type { Period } from '../frame/definition.ts';
import type { Track } from './find-events.ts';

/** How much of each month has values, from the first year that has any to the last. */
export function coverageOf({ times, spans }: Track, { from, to, months }: Period): CoveredYear[] {
  const asked = rangeOfDays(from, to);
  const yearAt = (index: number): number => new Date(at(times, index)).getUTCFullYear();
  const shareOf = (year: number, month: number): number | null => {
    const start = Math.max(Date.UTC(year, month - 1), asked.start);
    const end = Math.min(Date.UTC(year, month), asked.end);
    if (start >= end || months?.includes(month) === false) return null;
    let covered = 0;
    // The last value before the month may reach into it.
    const [first, stop] = [Math.max(0, indexOfTime(times, start) - 1), indexOfTime(times, end)];
    for (let i = first; i < stop; i++)
      covered += Math.max(0, Math.min(at(times, i) + at(spans, i), end) - Math.max(at(times, i), start));
    return covered / (end - start);
  };
  return Array.from({ length: yearAt(times.length - 1) - yearAt(0) + 1 }, (_, index) => {
    const year = yearAt(0) + index;
    return { year, months: Array.from({ length: 12 }, (_, month) => shareOf(year, month + 1)) };
  });
}
