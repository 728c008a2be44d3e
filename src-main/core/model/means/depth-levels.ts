// Finds the depths that a profile keeps coming back to, such as the cells of a current meter.
import { DAY, indexOfTime } from '#shared/time/time.ts';
import { at, type Points } from '../points.ts';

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
/** Used only for depths measured at the same moment, or a winch that reads decimeters would have levels. */
const NARROW_GAP = 0.06;
const THICKEST_LEVEL = 1;
/** A firm level is at most this many times as thick as the clear water beside it. */
const THICKNESS_IN_GAPS = 2.5;
/** How often a firm level must be measured. Depths read one after another coincide more often by chance. */
const VISITS = { atOnce: 4, inTurn: 8 };
const FIRM_SHARE = 2 / 3;
const FASTEST_DRIFT = 1 / DAY;
/** How far a cell may move between casts on average, as a share of the spacing. Chance gives a third. */
const CELL_WOBBLE = 0.26;

/** Null where the depths form no levels. If they are `allThereIs`, a cast or two is enough to go by. */
export function findLevels(profile: readonly Soundings[], allThereIs: boolean): Levels | null {
  const fullest = profile.reduce((a, b) => (b.times.length > a.times.length ? b : a));
  const { times } = fullest;
  const [origin, tops] = [times[0] ?? 0, castTops(fullest)];
  const isSimultaneous = times.some((time, i) => i > 0 && time === at(times, i - 1));
  const demand = { visits: isSimultaneous ? VISITS.atOnce : VISITS.inTurn, allThereIs };
  for (const drift of new Set([0, driftOf(fullest, tops)])) {
    const steadied = profile.map(({ times, depths }) => ({
      times,
      depths: depths.map((depth, i) => depth - drift * (at(times, i) - origin)),
    }));
    const sorted = sortedDepths(steadied);
    for (const gap of isSimultaneous ? [...GAPS, NARROW_GAP] : GAPS) {
      const edges = edgesIfFirm(steadied, sorted, gap, demand);
      if (edges) return { edges, drift, origin };
    }
  }
  const edges =
    isSimultaneous && profile.every((each) => isAmong(each, fullest)) ? edgesOfCells(fullest, tops) : null;
  return edges && { edges, drift: 0, origin };
}

export function levelAt({ edges, drift, origin }: Levels, time: number, depth: number): number {
  return indexOfTime(edges, depth - drift * (time - origin));
}

/** Sorts the profile's depths, leaving out unknown ones. */
function sortedDepths(profile: readonly Soundings[]): Float64Array {
  const all = new Float64Array(profile.reduce((sum, { depths }) => sum + depths.length, 0));
  let length = 0;
  for (const { depths } of profile)
    for (const depth of depths) if (!Number.isNaN(depth)) all[length++] = depth;
  return all.subarray(0, length).sort();
}

/** Splits the depths at every gap. Null unless that gives thin levels that are measured repeatedly. */
function edgesIfFirm(
  profile: readonly Soundings[],
  sorted: Float64Array,
  gap: number,
  demand: { visits: number; allThereIs: boolean },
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

  const most = visits.reduce((a, b) => Math.max(a, b));
  const enough = demand.allThereIs ? Math.min(demand.visits, most) : demand.visits;
  const firm = layers.filter(({ top, bottom }, i) => {
    const above = top - (layers[i - 1]?.bottom ?? -Infinity);
    const below = (layers[i + 1]?.top ?? Infinity) - bottom;
    return at(visits, i) >= enough && bottom - top <= THICKNESS_IN_GAPS * Math.min(above, below);
  });
  return firm.length >= FIRM_SHARE * layers.length ? edges : null;
}

/** Counts each level's visits by its busiest series. Null if a level holds two depths of one moment. */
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

/** The index at which each cast starts on its way down. */
function castTops({ depths }: Soundings): Uint32Array {
  return Uint32Array.from(depths.keys()).filter(
    (i) => !Number.isNaN(at(depths, i)) && (i === 0 || !(at(depths, i) > at(depths, i - 1))),
  );
}

/** Whether a series was measured only at depths that another was, as those of one instrument are. */
function isAmong({ depths }: Soundings, other: Soundings): boolean {
  return new Set(depths).isSubsetOf(new Set(other.depths));
}

/** For cells that wobble into each other's depths, but are still told apart by their order in each cast. */
function edgesOfCells({ depths }: Soundings, tops: Uint32Array): Float64Array | null {
  const all = Array.from(tops, (top, i) => depths.subarray(top, tops[i + 1]));
  const count = all.reduce((most, { length }) => Math.max(most, length), 0);
  const casts = all.filter(({ length }) => length === count);
  if (casts.length < Math.max(VISITS.atOnce, FIRM_SHARE * all.length)) return null;

  const middles = new Float64Array(count);
  let moved = 0;
  for (let cell = 0; cell < count; cell++) {
    const own = Float64Array.from(casts, (cast) => at(cast, cell));
    moved += own.subarray(1).reduce((sum, depth, i) => sum + Math.abs(depth - at(own, i)), 0);
    middles[cell] = own.reduce((a, b) => a + b) / own.length;
    if (!(at(own.sort(), own.length - 1) - at(own, 0) <= THICKEST_LEVEL)) return null;
  }
  const spacing = (at(middles, count - 1) - at(middles, 0)) / (count - 1);
  const isSteady = moved / (count * (casts.length - 1)) <= CELL_WOBBLE * spacing;
  // A short cast from elsewhere must not fall into the first or last cell.
  const [top, bottom] = [at(middles, 0) - THICKEST_LEVEL, at(middles, count - 1) + THICKEST_LEVEL];
  return isSteady && !depths.some((depth) => depth < top || depth > bottom)
    ? middles.subarray(1).map((middle, i) => (middle + at(middles, i)) / 2)
    : null;
}

/** Compares each cast's top with one half the record later. The extremes are casts that lack their top. */
function driftOf({ times, depths }: Soundings, tops: Uint32Array): number {
  const half = tops.length >> 1;
  const rates = Float64Array.from(tops.subarray(0, half), (early, i) => {
    const late = tops[i + half] ?? early;
    return (at(depths, late) - at(depths, early)) / (at(times, late) - at(times, early));
  }).sort();
  const middle = rates.subarray(half >> 2, half - (half >> 2));
  const drift = middle.reduce((sum, rate) => sum + rate / middle.length, 0);
  return Math.abs(drift) <= FASTEST_DRIFT ? drift : 0;
}
