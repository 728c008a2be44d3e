// Two series that are set against each other can be paired only while both have values.
import { bisectLeft, bisectRight } from 'd3-array';
import type { AnalysisRequest } from '#shared/domain/analysis/request.ts';
import { DAY, formatUtcDay, startOfUtcDay } from '#shared/time/time.ts';
import { countWithin } from '#core/library/findings.ts';
import { at } from '#core/model/points.ts';
import { LONGEST_INTERPOLATION } from '../sampling/pairs.ts';
import type { Read } from './read-values.ts';

export type Days = Pick<AnalysisRequest, 'from' | 'to'>;

/**
 * A day that was left blank becomes the first or last that both series have. Otherwise values that nothing is
 * paired with would be counted, cited and warned of. Null where nothing is narrowed.
 */
export function sharedDays({ otherKey, from, to }: AnalysisRequest, reads: readonly Read[]): Days | null {
  if (otherKey === null || reads.length !== 2) return null;
  const all = reads.map(({ input }) => input.times);
  const [firsts, lasts] = [all.map((times) => at(times, 0)), all.map((times) => at(times, times.length - 1))];
  const [first, last] = [Math.max(...firsts), Math.min(...lasts)];
  // The first and the last pair may be read between two values, of which one lies outside.
  const start = startOfUtcDay(
    Math.min(...all.map((times) => near(first, times[bisectRight(times, first) - 1]))),
  );
  const end =
    startOfUtcDay(Math.max(...all.map((times) => near(last, times[bisectLeft(times, last)])))) + DAY;
  // Series that never overlap stay whole, so that the refusal can say when each has values.
  if (start >= end || all.some((times) => countWithin(times, [{ start, end }]) === 0)) return null;
  const days = {
    from: from ?? (Math.min(...firsts) < start ? formatUtcDay(start) : null),
    to: to ?? (Math.max(...lasts) >= end ? formatUtcDay(end - 1) : null),
  };
  return days.from === from && days.to === to ? null : days;
}

function near(time: number, neighbor = time): number {
  return Math.abs(neighbor - time) <= LONGEST_INTERPOLATION ? neighbor : time;
}
