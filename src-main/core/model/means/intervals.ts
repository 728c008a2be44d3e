import { indexOfTime } from '#shared/time/time.ts';
import { at, concatPoints, slicePoints, type Points } from '../points.ts';
import { startOf } from './time-mean.ts';

/** The same points, in runs that are never empty and never end in the middle of an interval. */
export function* inWholeIntervals(runs: Iterable<Points>, interval: number): Generator<Points> {
  let carried: Points[] = [];
  let carriedStart = NaN;
  for (const run of runs) {
    const { length } = run.times;
    if (length === 0) continue;
    const lastStart = startOf(at(run.times, length - 1), interval);
    const cut = indexOfTime(run.times, lastStart);
    if (lastStart !== carriedStart) {
      const whole = concatPoints([...carried, slicePoints(run, 0, cut)]);
      if (whole.times.length > 0) yield whole;
      [carried, carriedStart] = [[], lastStart];
    }
    carried.push(slicePoints(run, cut, length));
  }
  if (carried.length > 0) yield concatPoints(carried);
}
