import type { CallInput } from '#shared/contract/contract.ts';
import { compassDegrees } from '#shared/domain/geography/coordinates.ts';
import type { Observations } from '#shared/domain/model.ts';
import type { Plot, PlotRequest, Trace } from '#shared/domain/plot/plot.ts';
import { fullTurnOf, possibleRange } from '#shared/domain/series/quantities.ts';
import { clipRanges, type TimeRange } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { createPacer, type Pace } from '#core/base/pacer.ts';
import { exclusionsOver } from '#core/library/exclusions.ts';
import type { Library } from '#core/library/library.ts';
import {
  heldRuns,
  latestRun,
  newestOf,
  readableSeries,
  resolveSeries,
  seriesOver,
  untilNow,
  type ReadableSeries,
} from '#core/library/read-series.ts';
import { fetchPeriod, rangeOfPeriod } from '#core/library/selections.ts';
import { at } from '#core/model/points.ts';
import {
  BANDS,
  bucketFor,
  joinStretches,
  stretchOf,
  thin,
  type BandOf,
  type Stretch,
} from '#core/model/thin.ts';

/** About as wide as a card. */
const SPARKLINE_COLUMNS = 256;
/** A dot is wider than a line, so fewer of them fill a chart. */
const PIXELS_PER_DOT = 4;
const BANDS_PER_DOUBLING = 4;
/** A stretch this short, the size of an outline, is not worth thinning by itself. */
const SHORT_STRETCH = 1024;

const toBand = (number: number): number => clamp(Math.floor(number) || 0, 0, BANDS - 1);
const byBearing =
  (fullTurn: number): BandOf =>
  ({ values }, index) =>
    toBand((compassDegrees(at(values, index), fullTurn) / 360) * BANDS);
const byDepth: BandOf = ({ depths }, index) => toBand(Math.log2(1 + at(depths, index)) * BANDS_PER_DOUBLING);

export async function readPlot(library: Library, request: CallInput<'plot.read'>): Promise<Plot> {
  const all = resolveSeries(library, request.series);
  const range = request.detail ?? rangeOfPeriod(library, all, request.period);
  const lineBucket = bucketFor(range, request.columns);
  const pace = createPacer(library.signal);

  const lines: Plot['lines'] = [];
  for (const series of all) {
    const trace = await traceOf(library, series, range, lineBucket, pace);
    lines.push({
      platformKey: series.platformKey,
      series: seriesOver(library, series, range),
      newest: newestOf(library, series),
      trace,
      excluded: exclusionsOver([series], [range]),
    });
  }
  return { range, bucket: lineBucket, lines };
}

export async function readSparklines(
  library: Library,
  { platformKey, names, period, columns = SPARKLINE_COLUMNS }: CallInput<'observations.read'>,
): Promise<Observations[]> {
  const all = readableSeries(library, platformKey, names);
  const range = rangeOfPeriod(library, all, period);
  const [bucket, pace] = [bucketFor(range, columns), createPacer(library.signal)];
  const lines: Observations[] = [];
  for (const series of all)
    lines.push({
      name: series.name,
      range,
      bucket,
      ...(await traceOf(library, series, range, bucket, pace)),
    });
  return lines;
}

async function traceOf(
  library: Library,
  series: ReadableSeries,
  range: TimeRange,
  lineBucket: number,
  pace: Pace,
): Promise<Trace> {
  const fullTurn = fullTurnOf(series);
  // The extremes alone would say little of where the wind blew, or of the water between top and bottom.
  const bandOf = fullTurn ? byBearing(fullTurn) : series.profiling ? byDepth : undefined;
  const bucket = bandOf ? lineBucket * PIXELS_PER_DOT : lineBucket;
  const thinned: Stretch[] = [];
  for (const { trace, paces } of stretchesOf(library, series, range, lineBucket)) {
    thinned.push({ trace: trace.times.length > SHORT_STRETCH ? thin(trace, bucket, bandOf) : trace, paces });
    await pace();
  }
  // Thins once more, for the short stretches and for the buckets that lie across two blocks.
  return thin(joinStretches(thinned), bucket, bandOf);
}

/** Stored outlines that are as fine as `bucket` stand in for the points. They have no depths. */
function* stretchesOf(
  library: Library,
  series: ReadableSeries,
  range: TimeRange,
  bucket: number,
): Generator<Stretch> {
  const [{ seriesId, storedUnit, exclusions, profiling }] = series.sources;
  const { min, max } = possibleRange(series);
  const isAsStored = !profiling && !series.derivedFrom && storedUnit === series.units.canonical.id;
  const blocks = isAsStored
    ? library.observations.readOutlines(seriesId, untilNow(library, range), bucket)
    : [{ span: range, outline: null }];
  for (const { span, outline } of blocks) {
    // An outline keeps the extremes, so it shows whether its block has an impossible value to judge.
    if (outline && isWithin(outline.trace.values, min, max) && clipRanges(exclusions, span).length === 0)
      yield outline;
    else for (const run of heldRuns(library, series, span)) yield stretchOf(run, series);
  }
  yield stretchOf(latestRun(library, series, range), series);
}

function isWithin(values: Float64Array, min: number, max: number): boolean {
  for (let i = 0; i < values.length; i++) if (at(values, i) < min || at(values, i) > max) return false;
  return true;
}

export async function fetchPlot(library: Library, request: PlotRequest): Promise<string[]> {
  return fetchPeriod(library, resolveSeries(library, request.series), request.period, {
    onProgress: (fraction) => library.emit({ type: 'plot-progress', request, fraction }),
  });
}
