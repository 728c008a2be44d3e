import { MINUTE } from '#shared/time/time.ts';
import { at, type Points } from './points.ts';

/** In meters. Waves lift a profiler by less, so going back this far starts another cast. */
const LEAST_TURN = 1;
/** A profiler that gets no further in this time has been parked or switched off. */
const LONGEST_HALT = 30 * MINUTE;

/** Splits a profiler's readings into its trips down or up. A reading with no depth stays with the trip it falls in. */
export function* castsOf({
  times,
  depths,
}: Pick<Points, 'times' | 'depths'>): Generator<{ from: number; to: number }> {
  for (let from = 0, to: number; from < times.length; from = to) {
    let [shallowest, deepest, way, movedAt] = [Infinity, -Infinity, 0, at(times, from)];
    for (to = from; to < times.length && at(times, to) - movedAt <= LONGEST_HALT; to++) {
      const depth = at(depths, to);
      if (way > 0 ? depth <= deepest - LEAST_TURN : way < 0 && depth >= shallowest + LEAST_TURN) break;
      if (!(depth < shallowest || depth > deepest)) continue;
      [shallowest, deepest, movedAt] = [Math.min(shallowest, depth), Math.max(deepest, depth), at(times, to)];
      if (deepest - shallowest >= LEAST_TURN) way ||= depth === deepest ? 1 : -1;
    }
    yield { from, to };
  }
}
