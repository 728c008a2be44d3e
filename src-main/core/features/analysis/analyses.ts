// Each of these reads a block at a time and pauses between blocks, so that decades hold up no other call.
import type { HeatMap, WindRose, Years } from '#shared/contract/calls/analysis.ts';
import type { CallInput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { SeriesRef } from '#shared/domain/plot.ts';
import { fullTurnOf, isBearing } from '#shared/domain/quantities.ts';
import { ALL_TIME, type TimeRange } from '#shared/time/ranges.ts';
import { DAY } from '#shared/time/time.ts';
import { convertColumn } from '#shared/units/convert.ts';
import { preferredUnits } from '#shared/domain/preferred-units.ts';
import { isWindDirection, windSpeedFor } from '#shared/domain/wind.ts';
import type { Core } from '#core/app/core.ts';
import { createPacer } from '#core/base/pacer.ts';
import { at, concatPoints, NO_POINTS, type Points } from '#core/model/points.ts';
import { readableSeries, resolveSeries, shownRuns, type ReadableSeries } from '#core/library/read-series.ts';
import { rangeOfPeriod } from '#core/library/selections.ts';
import { daysOf, type Day } from './daily-record.ts';
import { binOverTime } from './time-bins.ts';
import { emptyTally, speedScale, tallyWinds } from './wind-rose.ts';
import { yearsOf } from './years.ts';

export function seriesAt(core: Core, ref: SeriesRef): ReadableSeries {
  const [series] = resolveSeries(core, [ref]);
  if (!series) throw new SeicheError('not-found', `This platform has no parameter "${ref.name}".`);
  return series;
}

export async function readWindRose(core: Core, request: CallInput<'analysis.windRose'>): Promise<WindRose> {
  const direction = seriesAt(core, request);
  if (!isWindDirection(direction))
    throw new SeicheError('invalid-input', `${direction.title} is not a wind direction.`);
  const speed = windSpeedFor(direction, readableSeries(core, direction.platformKey));
  const preferences = await core.preferences.read();
  const scale = speed ? speedScale(preferredUnits(speed, preferences), request.units) : null;
  const range = rangeOfPeriod(core, [direction], request.period);
  const tally = emptyTally(scale);
  const degreesEach = 360 / (fullTurnOf(direction) ?? 360);
  const toDegrees = (bearing: number): number => bearing * degreesEach;
  const count = (directions: Points, span: TimeRange): void =>
    tallyWinds(
      tally,
      { ...directions, values: convertColumn(directions.values, toDegrees) },
      speed && scale ? concatPoints([...shownRuns(core, speed, span)]) : NO_POINTS,
      scale,
    );

  const pace = createPacer(core.signal);
  let start = range.start;
  for (const run of shownRuns(core, direction, range)) {
    if (run.times.length === 0) continue;
    const end = at(run.times, run.times.length - 1) + 1;
    count(run, { start, end });
    start = end;
    await pace();
  }
  count(NO_POINTS, { start, end: range.end });
  return { ...tally, range };
}

export async function readHeatMap(
  core: Core,
  { platformKey, names, period, width }: CallInput<'analysis.heatMap'>,
): Promise<HeatMap> {
  const all = resolveSeries(
    core,
    names.map((name) => ({ platformKey, name })),
  );
  all.forEach(requirePlainMeans);
  const range = rangeOfPeriod(core, all, period);
  const sensors = all.map((series) => ({ series, read: () => shownRuns(core, series, range) }));
  return binOverTime(sensors, range, width, createPacer(core.signal));
}

export async function readYears(core: Core, request: CallInput<'analysis.years'>): Promise<Years | null> {
  const series = seriesAt(core, request);
  requirePlainMeans(series);
  const days: Day[] = [];
  const pace = createPacer(core.signal);
  // One point from a buoy with a wrong clock must not become the latest year.
  for (const day of daysOf(shownRuns(core, series, { ...ALL_TIME, end: core.clock() + DAY }), series)) {
    days.push(day);
    await pace();
  }
  return yearsOf(days, request.year);
}

function requirePlainMeans(series: ReadableSeries): void {
  if (isBearing(series) || series.profiling)
    throw new SeicheError(
      'invalid-input',
      `${series.title} is a direction or a profile, so it has no plain mean.`,
    );
}
