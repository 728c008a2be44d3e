// Finds the depths that a profile keeps coming back to, such as the cells of a current meter.
import { at, indexOfTime, type Points } from './points.ts';

/** Where and when one series was measured. */
export type Soundings = Pick<Points, 'times' | 'depths'>;

export interface Levels {
  /** The depth between each level and the next, at the time `origin`. */
  edges: Float64Array;
  /** How fast they all sink, in meters a millisecond. */
  drift: number;
  origin: number;
}

/** In meters: the clear water between two levels, of which the widest that works is taken. */
const GAPS = [0.4, 0.2, 0.12];
/** Only for depths that are measured at the same moment. Otherwise a winch that reads decimeters would have levels. */
const NARROW_GAP = 0.06;
const THICKEST_LEVEL = 1;
/** A firm level is at most this many times as thick as the clear water beside it. */
const THICKNESS_IN_GAPS = 2.5;
/** A firm level has been measured this often. */
const VISITS = 4;
const FIRM_SHARE = 2 / 3;

/** Null where the depths form no levels. If they are `allThereIs`, a cast or two is enough to go by. */
export function findLevels(profile: readonly Soundings[], allThereIs: boolean): Levels | null {
  const casts = profile.find(({ times }) => times.some((time, i) => i > 0 && time === at(times, i - 1)));
  const origin = casts?.times[0] ?? 0;
  for (const drift of new Set([0, casts ? driftOf(casts) : 0])) {
    const steadied = profile.map(({ times, depths }) => ({
      times,
      depths: depths.map((depth, i) => depth - drift * (at(times, i) - origin)),
    }));
    const sorted = sortedDepths(steadied);
    for (const gap of casts ? [...GAPS, NARROW_GAP] : GAPS) {
      const edges = edgesIfFirm(steadied, sorted, gap, allThereIs);
      if (edges) return { edges, drift, origin };
    }
  }
  return null;
}

export function levelAt({ edges, drift, origin }: Levels, time: number, depth: number): number {
  return indexOfTime(edges, depth - drift * (time - origin));
}

/** Those that are known. */
function sortedDepths(profile: readonly Soundings[]): Float64Array {
  const all = new Float64Array(profile.reduce((sum, { depths }) => sum + depths.length, 0));
  let length = 0;
  for (const { depths } of profile)
    for (const depth of depths) if (!Number.isNaN(depth)) all[length++] = depth;
  return all.subarray(0, length).sort();
}

/** Parts the depths wherever they leave a gap. Null unless that gives thin levels that are measured again and again. */
function edgesIfFirm(
  profile: readonly Soundings[],
  sorted: Float64Array,
  gap: number,
  allThereIs: boolean,
): Float64Array | null {
  const layers: { top: number; bottom: number }[] = [];
  for (const depth of sorted) {
    const last = layers.at(-1);
    if (!last || depth - last.bottom > gap) layers.push({ top: depth, bottom: depth });
    else if (depth - last.top > THICKEST_LEVEL) return null;
    else last.bottom = depth;
  }
  const edges = Float64Array.from(layers.slice(1), ({ top }, i) => (top + (layers[i]?.bottom ?? NaN)) / 2);
  const visits = countVisits(profile, edges);
  if (!visits) return null;

  const enough = allThereIs
    ? Math.min(
        VISITS,
        visits.reduce((a, b) => Math.max(a, b)),
      )
    : VISITS;
  const firm = layers.filter(({ top, bottom }, i) => {
    const above = top - (layers[i - 1]?.bottom ?? -Infinity);
    const below = (layers[i + 1]?.top ?? Infinity) - bottom;
    return at(visits, i) >= enough && bottom - top <= THICKNESS_IN_GAPS * Math.min(above, below);
  });
  return firm.length >= FIRM_SHARE * layers.length ? edges : null;
}

/** How often each level was measured, by the series that did so most. Null if one holds two depths of one moment. */
function countVisits(profile: readonly Soundings[], edges: Float64Array): Float64Array | null {
  let most = new Float64Array(edges.length + 1);
  for (const { times, depths } of profile) {
    const visits = new Float64Array(most.length);
    for (let i = 0, last = -1; i < times.length; i++) {
      if (Number.isNaN(at(depths, i))) continue;
      const level = indexOfTime(edges, at(depths, i));
      if (level === last && at(times, i) === at(times, i - 1)) return null;
      visits[level] = at(visits, level) + 1;
      last = level;
    }
    most = most.map((count, level) => Math.max(count, at(visits, level)));
  }
  return most;
}

/** From the top of each cast to that of one half the record later. The extremes are casts that lack their top. */
function driftOf({ times, depths }: Soundings): number {
  const tops = Uint32Array.from(times.keys()).filter(
    (i) => (i === 0 || at(times, i) !== at(times, i - 1)) && !Number.isNaN(at(depths, i)),
  );
  const half = tops.length >> 1;
  const rates = Float64Array.from(tops.subarray(0, half), (early, i) => {
    const late = tops[i + half] ?? early;
    return (at(depths, late) - at(depths, early)) / (at(times, late) - at(times, early));
  }).sort();
  const middle = rates.subarray(half >> 2, half - (half >> 2));
  return middle.reduce((sum, rate) => sum + rate / middle.length, 0);
}
