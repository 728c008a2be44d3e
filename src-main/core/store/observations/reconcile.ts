// What becomes of a value when its source gives another for the same moment, or no longer gives it.
import { isPossiblePosition } from '#shared/domain/geography/coordinates.ts';
import { QARTOD, rolledUpFlag, worseFlag } from '#shared/domain/series/qartod.ts';
import { isPossibleDepth, type PossibleRange } from '#shared/domain/series/quantities.ts';
import { at, buildPoints, pickPoints, sortPoints, timeAt, type Points } from '#core/model/points.ts';

/** A value that is no longer part of its series. `count` is of all that went for this reason at this time. */
export interface SetAside {
  time: number;
  reason: 'conflict' | 'corrected' | 'removed';
  value: number;
  count: number;
}

export interface SeriesTraits {
  profiling: boolean;
  /** The range of what can be real, in the unit of the points. */
  possible: PossibleRange;
}

/** The archive keeps 32 bits of a value that the API gives with 64. */
const ROUNDING = 1e-6;

export function isSameValue(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.abs(a);
}

/**
 * One point for each time, and in a profile for each depth, so profile points with no depth are all kept.
 * Of values that disagree, the one with the best flag stays, and of equals the last.
 */
export function settleRepeats(
  points: Points,
  { profiling, possible }: SeriesTraits,
): { points: Points; conflicts: SetAside[] } {
  const { times, values, depths } = points;
  const isRepeat = (i: number): boolean =>
    at(times, i) === at(times, i - 1) && (!profiling || at(depths, i) === at(depths, i - 1));
  let first = 1;
  while (first < times.length && !isRepeat(first)) first++;
  if (first >= times.length) return { points, conflicts: [] };

  const flags = points.flags.slice();
  const standingOf = (i: number): number =>
    at(values, i) < possible.min || at(values, i) > possible.max
      ? QARTOD.failed
      : at(flags, i) || QARTOD.notEvaluated;
  const kept = [0];
  const conflicts: SetAside[] = [];
  for (let i = 1; i < times.length; i++) {
    const rival = isRepeat(i) ? kept.pop() : undefined;
    if (rival === undefined) {
      kept.push(i);
    } else if (isSameValue(at(values, i), at(values, rival))) {
      flags[i] = rolledUpFlag(at(flags, i), at(flags, rival));
      kept.push(i);
    } else {
      const isRivalBetter = worseFlag(standingOf(i), standingOf(rival)) !== standingOf(rival);
      kept.push(isRivalBetter ? rival : i);
      tally(conflicts, 'conflict', points, isRivalBetter ? i : rival);
    }
  }
  return { points: pickPoints({ ...points, flags }, kept), conflicts };
}

export interface Reconciled {
  points: Points;
  /** The stored values that were corrected, or have no counterpart. */
  superseded: SetAside[];
}

/**
 * The incoming points, each with whatever flag, depth and position it lacks and its stored self had,
 * since a source that drops a column has not taken back what the column said. An impossible
 * depth or position counts as lacking, so that it does not replace a real one.
 */
export function reconcile(
  stored: Points,
  incoming: Points,
  {
    profiling,
    inheritsDepths,
    depthLimits,
  }: { profiling: boolean; inheritsDepths: boolean; depthLimits: PossibleRange },
): Reconciled {
  if (stored.times.length === 0) return { points: incoming, superseded: [] };
  const points = buildPoints((name) => incoming[name].slice());
  const isMatched = new Uint8Array(points.times.length);
  const counterpartOf = (s: number, from: number): number => {
    let byValue = -1;
    for (let i = from; timeAt(points, i) === at(stored.times, s); i++) {
      if (isMatched[i]) continue;
      if (!profiling || at(points.depths, i) === at(stored.depths, s)) return i;
      if (byValue === -1 && isSameValue(at(points.values, i), at(stored.values, s))) byValue = i;
    }
    return byValue;
  };

  const [corrected, removed]: [SetAside[], SetAside[]] = [[], []];
  for (let s = 0, from = 0; s < stored.times.length; s++) {
    while (timeAt(points, from) < at(stored.times, s)) from++;
    const i = counterpartOf(s, from);
    if (i === -1) {
      tally(removed, 'removed', stored, s);
      continue;
    }
    isMatched[i] = 1;
    if (!isSameValue(at(points.values, i), at(stored.values, s))) tally(corrected, 'corrected', stored, s);
    else if (at(points.flags, i) === QARTOD.none) points.flags[i] = at(stored.flags, s);
    const hadDepth = inheritsDepths && !Number.isNaN(at(stored.depths, s));
    if (hadDepth && !isPossibleDepth(at(points.depths, i), depthLimits))
      points.depths[i] = at(stored.depths, s);
    const position = { latitude: at(points.latitudes, i), longitude: at(points.longitudes, i) };
    if (!Number.isNaN(at(stored.latitudes, s)) && !isPossiblePosition(position)) {
      points.latitudes[i] = at(stored.latitudes, s);
      points.longitudes[i] = at(stored.longitudes, s);
    }
  }
  return { points: sortPoints(points, { profiling }), superseded: [...corrected, ...removed] };
}

function tally(list: SetAside[], reason: SetAside['reason'], { times, values }: Points, index: number): void {
  const last = list.at(-1);
  if (last?.time === at(times, index)) last.count++;
  else list.push({ time: at(times, index), reason, value: at(values, index), count: 1 });
}
