// Tells a fixed sensor that was hung at another depth from one that only sways, or that is always on the move.
import { HOUR } from '#shared/time/time.ts';
import { at, type Points } from '../points.ts';
import { startOf } from './time-mean.ts';

/** In meters. A measured depth is often half a meter from the nominal one that follows it. */
const LEAST_JUMP = 0.9;
/** A long line sways further. */
const LEAST_JUMP_SHARE = 0.05;
/** A jump stands this far above the usual step from one reading to the next. */
const JUMP_IN_STEPS = 3;
/** A sensor that spends less of the time than this at any one depth hangs nowhere. */
const LEAST_STAY = 0.3;

/** Of one interval's points, those at the depth that fills most of it. They are all kept unless the depth jumps. */
export function atMainDepth({ times, depths }: Points, members: Uint32Array): Uint32Array {
  if (spreadOf(depths, members) < LEAST_JUMP) return members;
  const known = members.filter((index) => !Number.isNaN(at(depths, index)));
  const own = Float64Array.from(known, (index) => at(depths, index));
  const steps = own.subarray(1).map((depth, i) => Math.abs(depth - at(own, i)));
  const usualStep = steps.length > 1 ? at(steps.toSorted(), (steps.length - 1) >> 1) : 0;
  const jumpAt = (depth: number): number =>
    Math.max(LEAST_JUMP, LEAST_JUMP_SHARE * depth, JUMP_IN_STEPS * usualStep);
  if (steps.every((step, i) => step < jumpAt(at(own, i)))) return members;

  const main = longestStay(own, hourShares(Float64Array.from(known, (index) => at(times, index))), jumpAt);
  return members.filter((index) => !(Math.abs(at(depths, index) - main) >= jumpAt(main)));
}

function spreadOf(depths: Float64Array, members: Uint32Array): number {
  let least = Infinity;
  let most = -Infinity;
  for (const index of members) {
    const depth = at(depths, index);
    if (depth < least) least = depth;
    if (depth > most) most = depth;
  }
  return most - least;
}

/** How much of its hour each reading stands for. */
function hourShares(times: Float64Array): Float64Array {
  const shares = new Float64Array(times.length);
  for (let from = 0, to = 0; from < times.length; from = to) {
    const end = startOf(at(times, from), HOUR) + HOUR;
    while (to < times.length && at(times, to) < end) to++;
    shares.fill(1 / (to - from), from, to);
  }
  return shares;
}

/** The middle of the layer in which most time was spent, or the shallowest of equals. NaN if there is none. */
function longestStay(depths: Float64Array, shares: Float64Array, jumpAt: (depth: number) => number): number {
  const order = Uint32Array.from(depths.keys()).sort((a, b) => at(depths, a) - at(depths, b));
  const inOrder = (column: Float64Array): Float64Array => Float64Array.from(order, (i) => at(column, i));
  const [sorted, hours] = [inOrder(depths), inOrder(shares)];
  let [main, longest] = [NaN, LEAST_STAY * hours.reduce((a, b) => a + b)];
  for (let top = 0, end = 0, stay = 0; top < sorted.length; stay -= at(hours, top++)) {
    const floor = at(sorted, top) + jumpAt(at(sorted, top));
    while (end < sorted.length && at(sorted, end) < floor) stay += at(hours, end++);
    // The margin keeps rounding from deciding between equals.
    if (stay > longest + 1e-9) [main, longest] = [at(sorted, (top + end) >> 1), stay];
  }
  return main;
}
