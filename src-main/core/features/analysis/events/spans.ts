// How much time each value stands for, so that hours are counted over time and never across a gap.
import { DAY } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';

/** How many steps on each side set the pace, since a platform can change how often it reports. */
const NEIGHBORS = 4;
/** A step longer than this many times the pace has at least one report missing. */
const MISSED_REPORT = 1.5;

/** The median of the steps around the one after a value, and at most a day. It is 0 for a lone value. */
export function paceAt(times: Float64Array, index: number): number {
  const steps: number[] = [];
  for (let i = Math.max(0, index - NEIGHBORS); i <= index + NEIGHBORS && i + 1 < times.length; i++) {
    const step = at(times, i + 1) - at(times, i);
    if (i !== index && step > 0) steps.push(step);
  }
  return Math.min(DAY, steps.sort((a, b) => a - b)[steps.length >> 1] ?? 0);
}

/** Each value stands for the time until the next, or for one usual step if a report is missing. */
export function spansOf(times: Float64Array, isDaily: boolean): Float64Array {
  const spans = new Float64Array(times.length).fill(DAY);
  if (isDaily) return spans;
  for (let i = 0, last = NaN, steady = 0; i < times.length; i++) {
    const step = i + 1 < times.length ? at(times, i + 1) - at(times, i) : Infinity;
    steady = step === last ? steady + 1 : 0;
    last = step;
    // After a few equal steps the pace cannot be shorter, which saves finding it for nearly every value.
    const pace = steady >= NEIGHBORS && step <= DAY ? step : paceAt(times, i);
    spans[i] = step <= MISSED_REPORT * pace ? step : pace;
  }
  return spans;
}
