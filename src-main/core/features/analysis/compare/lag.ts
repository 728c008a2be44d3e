// Finds by how much the second series follows the first: the shift at which they correlate best.
import type { Lag } from '#shared/domain/analysis/compare.ts';
import { describeDuration } from '#shared/time/durations.ts';
import { DAY, HOUR } from '#shared/time/time.ts';
import type { Pace } from '#core/base/pacer.ts';
import { at } from '#core/model/points.ts';
import { gridFor, toGrid, type Gridded } from '../sampling/grid.ts';
import { blendOf, byDay, longestInterpolation, type Pairs, type Side } from '../sampling/pairs.ts';
import { correlationOf, termsOf } from './correlation.ts';
import { laggedSums } from './lagged-sums.ts';

const REACH = { withinDays: 48 * HOUR, byDay: 90 * DAY };
const MOST_STEPS = 1440;
const LEAST_PAIRS = 12;
/** A best correlation below this, or within so many standard errors of none, tells no lag. */
const WEAKEST = { r: 0.2, errors: 3.5 };

type Search = Lag & { isAtEnd?: true };

/** Two quantities may go against each other, so theirs is the strongest correlation of either sign. */
export async function findLag(pairs: Pairs, isOneQuantity: boolean, pace: Pace): Promise<Lag> {
  const { times, sides } = pairs;
  const overlap = at(times, times.length - 1) - at(times, 0);
  const { isAtEnd, ...lag } = await search(sides, overlap, isOneQuantity, pace);
  if (!isAtEnd || lag.step >= DAY || overlap <= 8 * REACH.withinDays) return lag;

  // The seasons' lags are of weeks, which daily means show.
  const days: [Side, Side] = [await byDay(sides[0], pace), await byDay(sides[1], pace)];
  const { step, shifts, correlations, best, whyNone } = await search(days, overlap, isOneQuantity, pace);
  return best ? { step, shifts, correlations, best, whyNone } : lag;
}

async function search(
  [a, b]: [Side, Side],
  overlap: number,
  isOneQuantity: boolean,
  pace: Pace,
): Promise<Search> {
  const [faster, slower] = a.steps.overall <= b.steps.overall ? [a, b] : [b, a];
  const step = faster.steps.overall;
  // A shift leaves most of the overlap in place, or a few values could correlate by chance.
  const longest = Math.min(step >= DAY ? REACH.byDay : REACH.withinDays, overlap / 4);
  const reach = Math.min(Math.floor(longest / step), MOST_STEPS);
  const tooFew = {
    step: 0,
    shifts: [],
    correlations: [],
    best: null,
    whyNone: 'there are too few pairs to shift',
  };
  if (!(reach >= 1 && Number.isFinite(slower.steps.overall))) return tooFew;

  const grid = gridFor(slower.times, step);
  const onGrid = (side: Side): Promise<Gridded> =>
    toGrid(side, grid, { longestBridge: longestInterpolation(step), blend: blendOf(side) }, pace);
  const sums = await laggedSums(
    [await onGrid(a), await onGrid(b)],
    [termsOf(a.values, a.isDirection), termsOf(b.values, b.isDirection)],
    reach,
    pace,
  );
  const count = Math.round(Math.max(...sums.map((each) => each(0, 0))));
  if (count < LEAST_PAIRS) return tooFew;
  const rs = sums.map((each) =>
    each(0, 0) > count / 2 ? correlationOf(each, a.isDirection, b.isDirection) : NaN,
  );
  const curve = {
    step,
    shifts: rs.map((_, index) => (index - reach) * step),
    correlations: rs.map((r) => (Number.isNaN(r) ? null : r)),
  };

  // Fisher's z, on which equal steps are equally sure. Its ceiling lets two perfect matches tie.
  const scores = rs.map((r) => Math.atanh(Math.min(isOneQuantity ? r : Math.abs(r), 1 - 1e-12)));
  const error = 1 / Math.sqrt(count - 3);
  const index = nearestOfBest(scores, Math.max(2 * error, 0.02));
  const searched = `${describeDuration(reach * step)} either way`;
  if (!((scores[index] ?? NaN) >= Math.max(Math.atanh(WEAKEST.r), WEAKEST.errors * error)))
    return {
      ...curve,
      best: null,
      whyNone: `the series hardly rise and fall together at any shift up to ${searched}`,
    };
  if (index === 0 || index === 2 * reach)
    return {
      ...curve,
      best: null,
      whyNone: `the correlation still grows at the longest shift tried, ${searched}`,
      isAtEnd: true,
    };
  return { ...curve, best: { shift: (index - reach) * step, r: rs[index] ?? NaN }, whyNone: null };
}

/**
 * A cycle matches again after each period, so of the crests that are as good as the best within `tolerance`, this
 * gives the top of the one nearest the middle. A crest ends only where the scores fall well below that.
 */
function nearestOfBest(scores: readonly number[], tolerance: number): number {
  const highest = Math.max(...scores.filter((score) => !Number.isNaN(score)));
  const tops: { index: number; score: number }[] = [];
  let isInCrest = false;
  scores.forEach((score, index) => {
    const top = isInCrest ? tops.at(-1) : undefined;
    if (score < highest - 2 * tolerance) isInCrest = false;
    else if (top && score > top.score) Object.assign(top, { index, score });
    else if (!top && score >= highest - tolerance) isInCrest = tops.push({ index, score }) > 0;
  });
  const fromMiddle = ({ index }: { index: number }): number => Math.abs(index - (scores.length - 1) / 2);
  return tops.sort((a, b) => fromMiddle(a) - fromMiddle(b))[0]?.index ?? -1;
}
