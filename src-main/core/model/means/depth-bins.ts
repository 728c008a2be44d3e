import type { Series } from '#shared/domain/model.ts';
import { DAY } from '#shared/time/time.ts';
import { at, concatPoints, NO_POINTS, pointsWithin, type Points } from '../points.ts';
import { findLevels, levelAt, type Levels } from './depth-levels.ts';
import { inWholeIntervals } from './intervals.ts';
import { startOf } from './time-mean.ts';

export interface ProfileSource {
  series: Pick<Series, 'name' | 'profiling'>;
  read: () => Iterable<Points>;
}

export interface Bin {
  /** NaN for the values that came with none. */
  depth: number;
  members: Uint32Array;
}

/** One day's levels, each with the depth that its means are given. */
interface NamedLevels extends Levels {
  depths: Float64Array;
}

/** One UTC day of every series. */
interface Day {
  start: number;
  profile: Points[];
}

/** A day that is too sparse to show its levels is judged with its neighbors, up to about this many values. */
const ENOUGH_VALUES = 2000;
/** In meters. A level that wobbles keeps its depth from day to day until it has moved this far. */
const LEAST_MOVE = 0.05;

/**
 * The depth bins that a table's profiles share, so that their means meet in the same rows. Where a profile
 * keeps to levels, those are its bins. Where it samples all the way down, they are a meter thick, around each
 * whole meter.
 */
export class DepthBins {
  readonly #names: string[];
  readonly #survey: Generator<[day: number, levels: (NamedLevels | null)[]]>;
  readonly #days = new Map<number, (NamedLevels | null)[]>();

  /** Ignores series that are not profiles. Profiles are read once, only as far as their means need. */
  constructor(sources: readonly ProfileSource[]) {
    const profiles = sources.filter(({ series }) => series.profiling);
    this.#names = profiles.map(({ series }) => series.name);
    this.#survey = survey(profiles);
  }

  /** Sorts some of a series' points, all of one day, into bins from the top down. */
  sort(name: string, { times, depths }: Points, members: Uint32Array): Bin[] {
    const levels = this.#levelsOn(startOf(at(times, members[0] ?? 0), DAY))[this.#names.indexOf(name)];
    const bins = Map.groupBy(members, (index) => {
      const depth = at(depths, index);
      if (Number.isNaN(depth)) return Infinity;
      return levels ? at(levels.depths, levelAt(levels, at(times, index), depth)) : Math.round(depth);
    });
    return [...bins]
      .sort(([a], [b]) => a - b)
      .map(([depth, own]) => ({ depth: depth === Infinity ? NaN : depth, members: Uint32Array.from(own) }));
  }

  #levelsOn(day: number): (NamedLevels | null)[] {
    while (!this.#days.has(day)) {
      const next = this.#survey.next();
      if (next.done) break;
      this.#days.set(...next.value);
    }
    return this.#days.get(day) ?? [];
  }
}

/** Yields each day's levels by series: shared ones if any fit, or else its own, as with two instruments. */
function* survey(sources: readonly ProfileSource[]): Generator<[number, (NamedLevels | null)[]]> {
  const all = [...sources.keys()];
  let before: (NamedLevels | null)[] = [];
  for (const days of inStretches(daysOf(sources))) {
    const together = levelFinder(days, all);
    const alone = sources.length > 1 ? all.map((index) => levelFinder(days, [index])) : [];
    for (const day of days) {
      const shared = together(day, before[0]);
      const levels = all.map((index) => shared ?? alone[index]?.(day, before[index]) ?? null);
      yield [day.start, levels];
      before = levels;
    }
  }
}

/** Gives a function that finds the levels of the chosen series on one of these days. */
function levelFinder(
  days: readonly Day[],
  chosen: readonly number[],
): (day: Day, before: NamedLevels | null | undefined) => NamedLevels | null {
  const profileIn = (some: readonly Day[]): Points[] =>
    chosen.map((index) => concatPoints(some.map(({ profile }) => profile[index] ?? NO_POINTS)));
  let ofStretch: { levels: Levels | null } | undefined;
  return (day, before) => {
    const profile = profileIn([day]);
    const levels =
      findLevels(profile, false) ?? (ofStretch ??= { levels: findLevels(profileIn(days), true) }).levels;
    return levels && { ...levels, depths: depthsOf(levels, profile, before?.depths ?? NO_POINTS.depths) };
  };
}

/** A level that never moved has its exact depth. Others get their mean, to 1 cm, or the day before's. */
function depthsOf(levels: Levels, profile: readonly Points[], before: Float64Array): Float64Array {
  const found = Array.from({ length: levels.edges.length + 1 }, () => ({
    sum: 0,
    count: 0,
    top: Infinity,
    bottom: -Infinity,
  }));
  for (const { times, depths } of profile) {
    depths.forEach((depth, i) => {
      const level = found[levelAt(levels, at(times, i), depth)];
      if (!level || Number.isNaN(depth)) return;
      level.sum += depth;
      level.count++;
      level.top = Math.min(level.top, depth);
      level.bottom = Math.max(level.bottom, depth);
    });
  }
  return Float64Array.from(found, ({ sum, count, top, bottom }) => {
    if (top === bottom) return top;
    const mean = sum / count;
    return before.find((depth) => Math.abs(depth - mean) < LEAST_MOVE) ?? Math.round(mean * 100) / 100;
  });
}

function* daysOf(sources: readonly ProfileSource[]): Generator<Day> {
  const readers = sources.map(({ read }) => ({ runs: inWholeIntervals(read(), DAY), rest: NO_POINTS }));
  for (;;) {
    for (const reader of readers) {
      if (reader.rest.times.length > 0) continue;
      const run = reader.runs.next();
      if (!run.done) reader.rest = run.value;
    }
    const first = Math.min(...readers.map(({ rest }) => rest.times[0] ?? Infinity));
    if (first === Infinity) return;
    const start = startOf(first, DAY);
    yield { start, profile: readers.map(({ rest }) => pointsWithin(rest, { start, end: start + DAY })) };
    for (const reader of readers)
      reader.rest = pointsWithin(reader.rest, { start: start + DAY, end: Infinity });
  }
}

/** Days in a row that hold enough values. The few that are left at the end join those before them. */
function* inStretches(days: Iterable<Day>): Generator<Day[]> {
  let [full, filling, count]: [Day[], Day[], number] = [[], [], 0];
  for (const day of days) {
    filling.push(day);
    count += Math.max(...day.profile.map(({ times }) => times.length));
    if (count < ENOUGH_VALUES) continue;
    yield full;
    [full, filling, count] = [filling, [], 0];
  }
  yield [...full, ...filling];
}
