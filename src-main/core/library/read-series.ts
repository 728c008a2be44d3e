import { SeicheError } from '#shared/domain/errors.ts';
import type { Series, Reading } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { isShown, type Doubt, type SeriesRef } from '#shared/domain/plot/plot.ts';
import { worseFlag } from '#shared/domain/series/qartod.ts';
import { isBearing, isPossibleDepth, possibleRange } from '#shared/domain/series/quantities.ts';
import { seriesNamed } from '#shared/domain/series/series-names.ts';
import { speedFor } from '#shared/domain/series/speeds.ts';
import { ALL_TIME, clipRanges, type TimeRange } from '#shared/time/time.ts';
import { trimNoise } from '#shared/units/numbers.ts';
import { convertColumn, converter } from '#shared/units/systems.ts';
import { currentValue, withDerivedCurrents, type CurrentPart } from '#core/model/derived-currents.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { UsableOptions } from '#core/model/means/usable.ts';
import {
  at,
  concatPoints,
  filterPoints,
  NO_POINTS,
  pointsAtLevel,
  spanOf,
  timeAt,
  toPoints,
  type Points,
} from '#core/model/points.ts';
import type { Placement } from '#core/store/observations/placements.ts';
import type { Library } from './library.ts';
import { judge, type Judging } from './quality.ts';

/** A series that can be read, either directly or from its eastward and northward components. */
export interface ReadableSeries extends Series, SeriesRef, Pick<StoredSeries, 'hasMeasuredDepth'> {
  sources: [own: StoredSeries] | [east: StoredSeries, north: StoredSeries];
}

/** The named series in the catalog's order and then any levels of profiles, or with no names, all that are stored. */
export function readableSeries(
  library: Library,
  platformKey: PlatformKey,
  names?: readonly string[],
): ReadableSeries[] {
  const stored = library.catalog.series(platformKey);
  const listed = names ? withDerivedCurrents(stored) : stored;
  const wanted = new Set(names?.map((name) => named(listed, name)));
  const levels = [...wanted].filter(({ profileName }) => profileName !== undefined);
  return [...listed.filter((series) => !names || wanted.has(series)), ...levels].map(
    (series): ReadableSeries => {
      const { name, derivedFrom, profileName } = series;
      const first = named(stored, derivedFrom?.east ?? profileName ?? name);
      const sources: ReadableSeries['sources'] = derivedFrom
        ? [first, named(stored, derivedFrom.north)]
        : [first];
      return { ...series, platformKey, hasMeasuredDepth: first.hasMeasuredDepth, sources };
    },
  );
}

/** Series of any platforms, in the order given. */
export function resolveSeries(library: Library, refs: readonly SeriesRef[]): ReadableSeries[] {
  const byDataset = new Map(
    [...Map.groupBy(refs, ({ platformKey }) => platformKey)].map(([platformKey, own]) => [
      platformKey,
      readableSeries(
        library,
        platformKey,
        own.map(({ name }) => name),
      ),
    ]),
  );
  return refs.map(({ platformKey, name }) => named(byDataset.get(platformKey) ?? [], name));
}

export function named<T extends Series>(series: readonly T[], name: string): T {
  const found = seriesNamed(series, name);
  if (!found) throw new SeicheError('not-found', `This platform has no parameter "${name}".`);
  return found;
}

/** The stored series behind these, each once. A derived series is there as its components. */
export function sourcesOf(series: readonly ReadableSeries[]): StoredSeries[] {
  return [...new Map(series.flatMap(({ sources }) => sources).map((each) => [each.seriesId, each])).values()];
}

/** Where a series' values in these ranges were when they were fetched, in order of time. */
export function placementsOver(
  library: Library,
  { seriesId, depthLimits }: StoredSeries,
  ranges: readonly TimeRange[],
): Placement[] {
  const stored = library.observations.placements(seriesId);
  return (library.amendPlacements?.(seriesId, stored) ?? stored)
    .filter((placement) => clipRanges(ranges, placement).length > 0)
    .map((each) => (isPossibleDepth(each.depth ?? NaN, depthLimits) ? each : { ...each, depth: null }));
}

/** Gives the series the nominal depth that it had at the end of a range, which may have changed since. */
export function seriesOver<S extends ReadableSeries>(
  library: Library,
  series: S,
  range: TimeRange | readonly TimeRange[],
): S {
  const last = placementsOver(library, series.sources[0], [range].flat()).at(-1);
  // A derived current at the surface has a depth that its components lack.
  const isUnchanged = !last || series.sources[0].profiling || last.depth === series.sources[0].depth;
  return isUnchanged ? series : { ...series, depth: last.depth };
}

/** The part of a range in which anything can have been measured. */
export function untilNow({ catalog }: Library, { start, end }: TimeRange): TimeRange {
  return { start, end: Math.min(end, catalog.horizon()) };
}

/** Yields held values a block at a time, judged and in the canonical unit, for every chart and file. */
export function* heldRuns(
  library: Library,
  { sources, derivedFrom, profileName, depth }: ReadableSeries,
  range: TimeRange,
  judging: Judging = {},
): Generator<Points> {
  const [own, north] = sources;
  for (const run of judgedRuns(library, own, untilNow(library, range), judging)) {
    const span = spanOf(run);
    if (profileName !== undefined) yield pointsAtLevel(run, depth ?? NaN);
    else if (!north || !derivedFrom) yield run;
    else if (span) {
      // The surface's components have no depth of their own.
      const depths =
        own.depth === null
          ? run.depths.map((each) => (Number.isNaN(each) ? (depth ?? NaN) : each))
          : run.depths;
      yield deriveCurrent(
        derivedFrom.part,
        { ...run, depths },
        concatPoints([...judgedRuns(library, north, span, {})]),
      );
    }
  }
}

function* judgedRuns(
  library: Library,
  series: StoredSeries,
  range: TimeRange,
  judging: Judging,
): Generator<Points> {
  const { observations } = library;
  const convert = converter(series.storedUnit, series.units.canonical.id);
  const possible = possibleRange(series);
  let placed: Placement[] = [];
  for (const run of observations.readInRuns(series.seriesId, range)) {
    // Values can arrive between blocks, and bring placements with them.
    const span = spanOf(run);
    if (span && !placed.some(({ start, end }) => start <= span.start && span.end <= end))
      placed = placementsOver(library, series, [ALL_TIME]);
    // Falls back on today's depth, since salvage may have saved values without their placements.
    const today = {
      ...ALL_TIME,
      depth: series.profiling ? null : series.depth,
      latitude: null,
      longitude: null,
    };
    const points = { ...run, values: convertColumn(run.values, convert) };
    yield judge(points, { series, possible, placements: placed.length > 0 ? placed : [today] }, judging);
  }
}

/**
 * What a chart shows: all that is held and then the latest reading. With `hidden`, those points and the excluded
 * ones are left out. Without, every point comes with its flag.
 */
export function* shownRuns(
  library: Library,
  series: ReadableSeries,
  range: TimeRange,
  hidden?: readonly Doubt[],
): Generator<Points> {
  const shown = (run: Points): Points =>
    !hidden || run.flags.every((flag) => isShown(flag, hidden))
      ? run
      : filterPoints(run, (index) => isShown(at(run.flags, index), hidden));
  for (const run of heldRuns(library, series, range)) yield shown(run);
  yield shown(latestRun(library, series, range));
}

export function hasPoints(...args: Parameters<typeof shownRuns>): boolean {
  return !areEmpty(shownRuns(...args));
}

function areEmpty(runs: Iterable<Points>): boolean {
  for (const run of runs) if (run.times.length > 0) return false;
  return true;
}

/** Latest readings can run ahead of the series, and a chart should end on the number shown above it. */
export function latestRun(library: Library, series: ReadableSeries, range: TimeRange): Points {
  const { latest, profiling } = series;
  if (!latest || latest.time < range.start || latest.time >= range.end) return NO_POINTS;
  const isLastHeld = series.sources.every((source) => lastHeldAt(library, source) === latest.time);
  if (isLastHeld || !areEmpty(heldRuns(library, series, { start: latest.time, end: range.end })))
    return NO_POINTS;
  return toPoints([{ ...latest, flag: latest.qartod }], { profiling });
}

function lastHeldAt(library: Library, { seriesId }: StoredSeries): number | undefined {
  return library.observations.extent(seriesId, untilNow(library, ALL_TIME))?.last;
}

/** When the series was last observed, as far as the library knows. */
export function newestOf(library: Library, { sources }: ReadableSeries): number | null {
  const times = sources
    .flatMap((source) => [source.latest?.time, lastHeldAt(library, source)])
    .filter((time) => time !== undefined);
  return times.length > 0 ? Math.max(...times) : null;
}

/** Derives a current's speed or direction at the times that have both components. */
function deriveCurrent(part: CurrentPart, east: Points, north: Points): Points {
  const [values, flags] = [new Float64Array(east.times.length).fill(NaN), east.flags.slice()];
  for (let e = 0, n = 0; e < east.times.length; e++) {
    while (timeAt(north, n) < at(east.times, e)) n++;
    if (timeAt(north, n) !== at(east.times, e)) continue;
    values[e] = trimNoise(currentValue(part, at(east.values, e), at(north.values, n)));
    flags[e] = worseFlag(at(east.flags, e), at(north.flags, n));
  }
  const derived = { ...east, values, flags };
  return values.includes(NaN) ? filterPoints(derived, (index) => !Number.isNaN(values[index])) : derived;
}

/** What the library holds of a series, as a chart reads it, but as one object for each reading. */
export function heldReadings(library: Library, series: ReadableSeries, range: TimeRange): Reading[] {
  return [...heldRuns(library, series, range)].flatMap(({ times, values, flags, depths }) =>
    Array.from(times, (time, index) => ({
      time,
      value: at(values, index),
      depth: Number.isNaN(at(depths, index)) ? null : at(depths, index),
      qartod: at(flags, index),
    })),
  );
}

/** Finds the speed that identifies a direction's calms. It must be fetched along with the direction. */
export function ownSpeed(library: Library, direction: ReadableSeries): ReadableSeries | undefined {
  // A derived direction needs no speed, since still water has no derived direction to begin with.
  if (direction.derivedFrom || !isBearing(direction)) return undefined;
  const { platformKey } = direction;
  const speed = speedFor(direction, withDerivedCurrents(library.catalog.series(platformKey)));
  return speed && readableSeries(library, platformKey, [speed.name])[0];
}

/** Reads what is held of a direction's own speed. */
export function speedsOf(library: Library, direction: ReadableSeries): UsableOptions['speedsIn'] {
  const speed = ownSpeed(library, direction);
  return speed && ((range) => concatPoints([...shownRuns(library, speed, range)]));
}
