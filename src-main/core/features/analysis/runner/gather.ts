// Finds, fetches and reads the series that an analysis needs.
import { FEWEST_IN_A_STRING } from '#shared/domain/analysis/layered.ts';
import type { AnalysisRequest } from '#shared/domain/analysis/request.ts';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { typedDepthRangeSchema, type DepthRange } from '#shared/domain/geography/typed-places.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, startOfUtcDay, subtractRanges, type TimeRange } from '#shared/time/time.ts';
import type { Pace } from '#core/base/pacer.ts';
import { rangesOf } from '#core/features/downloads/request.ts';
import { incidentsOf } from '#core/library/caveats.ts';
import { sourceOf, type Library } from '#core/library/library.ts';
import { readableSeries, type ReadableSeries } from '#core/library/read-series.ts';
import type { Need } from '../frame/definition.ts';
import { ambiguous, candidatesFor, isKnown } from './candidates.ts';
import { fetchSeriesFor, lookInArchive, type Fetching, type Shortfall } from './fetch-series.ts';
import { readValues, requireRoom, type Read } from './read-values.ts';
import { sharedDays, type Days } from './shared-days.ts';

export interface Gathered extends Shortfall {
  /** `need` is a place in the list of needs. */
  reads: (Read & { need: number })[];
  ranges: TimeRange[];
  /** The days that were read, where they are fewer than those asked for. */
  days: Days | null;
}

interface Wanted {
  need: Need;
  depth: DepthRange | null;
  candidates: ReadableSeries[];
}

interface Gathering extends Fetching {
  pace: Pace;
  /** For each need, the name of the series to take without choosing. */
  pinned?: readonly (string | undefined)[];
}

export async function gather(
  library: Library,
  request: AnalysisRequest,
  needs: readonly Need[],
  how: Gathering,
): Promise<Gathered> {
  const typedDepth = (need: Need): string | null => need.depth ?? request.depth;
  const [depths, ranges] = [needs.map(typedDepth).map(depthOf), rangesFor(library, request)];
  const choose = (): Wanted[] => chooseAll(library, needs, depths, how.pinned);
  for (const need of needs.filter((each) => !isKnown(library, each)))
    await lookInArchive(library, need.platformKey, how);
  let wanted: Wanted[];
  try {
    wanted = choose();
  } catch (error) {
    // The sensor at that depth may be one that only the archive has.
    const keys = new Set(needs.map(({ platformKey }) => platformKey));
    const unseen = [...keys].filter((key) => sourceOf(library, key).recordOf(key) === null);
    if (unseen.length === 0 || (depths.every((depth) => depth === null) && !how.pinned)) throw error;
    for (const key of unseen) await lookInArchive(library, key, how);
    wanted = choose();
  }

  const fetchAll = (): Promise<Shortfall[]> => fetchWanted(library, wanted, { ...request, ranges }, how);
  const namesOf = (all: Wanted[]): string =>
    JSON.stringify(all.map(({ candidates }) => candidates.map(({ name }) => name)));
  const checkSize = (): Promise<void> =>
    requireRoom(
      library,
      wanted.flatMap(({ candidates }) => candidates),
      ranges,
      how.pace,
    );
  // What is already held may be too much, and then nothing need be fetched to say so.
  await checkSize();
  let shortfalls = await fetchAll();
  // A fetch can add the archive's own series, such as a string's retired sensors. A second run must not differ.
  const fetched = namesOf(wanted);
  wanted = choose();
  if (namesOf(wanted) !== fetched) shortfalls = await fetchAll();
  await checkSize();
  const warnings = shortfalls.flatMap((each) => each.warnings);
  const notes = shortfalls.flatMap((each) => each.notes);

  const readAll = async (within: TimeRange[]): Promise<Gathered['reads']> => {
    const reads: Gathered['reads'] = [];
    for (const [index, { need, depth, candidates }] of wanted.entries()) {
      const tried: Read[] = [];
      for (const series of candidates) {
        const given = how.fetch === 'afresh' ? stillGiven(library, series, within) : within;
        tried.push(await readValues(library, series, need, { ranges: given, depth, pace: how.pace }));
      }
      const filled = tried.filter(({ tally }) => tally.used > 0);
      if (filled.length === 0 && need.take !== 'companion')
        throw nothingUsable(tried, { ...request, depth: typedDepth(need) }, warnings);
      const chosen = settle(library, need, filled.length > 0 ? filled : tried);
      if (need.take === 'companion' && filled.length > 1)
        notes.push(
          `Of ${filled.length} series of ${need.parameter}, ${chosen[0]?.input.name} has most values and is given.`,
        );
      reads.push(...chosen.map((read) => ({ ...read, need: index })));
    }
    return reads;
  };
  const reads = await readAll(ranges);
  const isIncomplete = shortfalls.some((each) => each.isIncomplete);
  // Where a source failed, it is not known which days the series share.
  const days = isIncomplete ? null : sharedDays(request, reads);
  if (!days) return { reads, ranges, days, warnings, notes, isIncomplete };

  // The first reading is let go, so that the two are not in memory at once.
  reads.length = 0;
  const shared = rangesFor(library, { ...request, ...days });
  return { reads: await readAll(shared), ranges: shared, days, warnings, notes, isIncomplete };
}

function chooseAll(
  library: Library,
  needs: readonly Need[],
  depths: readonly (DepthRange | null)[],
  pinned: Gathering['pinned'],
): Wanted[] {
  const wanted: Wanted[] = [];
  for (const [index, need] of needs.entries()) {
    const [name, depth, first] = [pinned?.[index], depths[index] ?? null, wanted[0]?.candidates[0]];
    const isCounterpart = need.take === 'one' && need.parameter === needs[0]?.parameter;
    const candidates =
      name === undefined
        ? candidatesFor(library, need, { depth, first, isCounterpart })
        : readableSeries(library, need.platformKey, [name]);
    wanted.push({ need, depth, candidates });
  }
  return wanted;
}

/** One platform after another, each with its share of the progress. */
async function fetchWanted(
  library: Library,
  wanted: readonly Wanted[],
  asked: Parameters<typeof fetchSeriesFor>[3],
  how: Fetching,
): Promise<Shortfall[]> {
  const series = wanted.flatMap(({ candidates }) => candidates);
  const platforms = [...Map.groupBy(series, ({ platformKey }) => platformKey)];
  const shortfalls: Shortfall[] = [];
  for (const [index, [platformKey, own]] of platforms.entries()) {
    const onProgress: Fetching['onProgress'] = (activity, fraction, values) =>
      how.onProgress?.(activity, (index + fraction) / platforms.length, values);
    shortfalls.push(await fetchSeriesFor(library, platformKey, own, asked, { ...how, onProgress }));
  }
  return shortfalls;
}

/** The library keeps values that their source has withdrawn. This leaves out their times. */
function stillGiven(library: Library, series: ReadableSeries, ranges: readonly TimeRange[]): TimeRange[] {
  const withdrawn = series.sources.flatMap(
    (each) => incidentsOf(library, series.platformKey, each, ranges).withdrawn,
  );
  return ranges.flatMap((range) => subtractRanges(range, withdrawn));
}

function depthOf(depth: string | null): DepthRange | null {
  if (depth === null) return null;
  const { data, error } = typedDepthRangeSchema.safeParse(depth);
  if (!data) throw new SeicheError('invalid-input', `"${depth}" is no depth. ${error.issues[0]?.message}`);
  return data;
}

function rangesFor({ clock }: Library, request: AnalysisRequest): TimeRange[] {
  const { from, to, months } = request;
  if (from !== null && to !== null && from > to)
    throw new SeicheError('invalid-input', `The first day, ${from}, is after the last, ${to}.`);
  const ranges = rangesOf({ ...BLANK_REQUEST, from, to, months }, startOfUtcDay(clock()) + 2 * DAY);
  if (ranges.length > 0) return ranges;
  const which = months ? 'in the chosen months and ' : '';
  throw new SeicheError('invalid-input', `No day of that period is ${which}between 1800 and today.`);
}

/** Which of the series that have values a need means. */
function settle(library: Library, need: Need, reads: readonly Read[]): Read[] {
  if (need.take === 'companion') return reads.toSorted((a, b) => b.tally.used - a.tally.used).slice(0, 1);
  const fixed = reads.filter(({ input }) => !input.isProfile);
  const isString = fixed.length >= FEWEST_IN_A_STRING || fixed.length === reads.length;
  if (need.take === 'column' && isString) return fixed;
  const single = need.take === 'column' ? reads.filter(({ input }) => input.isProfile) : [...reads];
  if (single.length === 1) return single;
  throw ambiguous(
    library,
    need,
    single.map(({ series }) => series),
  );
}

function nothingUsable(tried: readonly Read[], request: AnalysisRequest, warnings: string[]): SeicheError {
  const { platformId, title = '' } = tried[0]?.input ?? {};
  const total = (name: 'failed' | 'excluded'): number =>
    tried.reduce((sum, { tally }) => sum + tally[name], 0);
  const leftOut = (['failed', 'excluded'] as const)
    .filter((name) => total(name) > 0)
    .map((name) => plural(total(name), `${name} value`));
  const where = request.depth === null ? '' : ' at that depth';
  const when = request.from || request.to || request.months ? ' in that period' : '';
  const only = leftOut.length > 0 ? `, only ${leftOut.join(' and ')}` : '';
  const lack = `${platformId} has no usable values of ${title}${where}${when}${only}.`;
  return new SeicheError('no-data', [lack, ...warnings].join(' '));
}
