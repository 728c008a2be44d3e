// How much time each value stands for, so that hours are counted over time and never across a gap.
import { DAY } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';

/** How many steps on each side set the pace: a platform can change it, but a bad day of lost reports must not. */
const NEIGHBORS = 24;
/** A step longer than this many times the pace has at least one report missing. */
const MISSED_REPORT = 1.5;

/** Room for `paceAt` to work in, since a long record calls it at thousands of gaps. */
const steps = new Float64Array(2 * NEIGHBORS);

/** The median of the steps around the one after a value, and at most a day. It is 0 for a lone value. */
export function paceAt(times: Float64Array, index: number): number {
  let count = 0;
  for (let i = Math.max(0, index - NEIGHBORS); i <= index + NEIGHBORS && i + 1 < times.length; i++) {
    const step = at(times, i + 1) - at(times, i);
    if (i !== index && step > 0) steps[count++] = step;
  }
  return Math.min(DAY, steps.subarray(0, count).sort()[count >> 1] ?? 0);
}

/** Each value stands for the time until the next, or for one usual step if a report is missing. */
export function spansOf(times: Float64Array, isDaily: boolean): Float64Array {
  const spans = new Float64Array(times.length).fill(DAY);
  if (isDaily) return spans;
  for (let i = 0, pace = 0; i < times.length; i++) {
    const step = i + 1 < times.length ? at(times, i + 1) - at(times, i) : Infinity;
    if (step > MISSED_REPORT * pace || MISSED_REPORT * step < pace) pace = paceAt(times, i);
    spans[i] = step <= MISSED_REPORT * pace ? step : pace;
  }
  return spans;
}
