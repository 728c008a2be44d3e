import type { EventsResult } from '#shared/domain/analysis/events.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { HOUR } from '#shared/time/time.ts';
import { trimNoise } from '#shared/units/numbers.ts';
import { at } from '#core/model/points.ts';
import type { Computing, Input } from '../frame/definition.ts';
import { mainInput } from '../inputs.ts';
import { companionReader } from './companions.ts';
import { coverageOf } from './coverage.ts';
import { falls, highestPeaks, lengthOf, runsBeyond, type Stretch, type Track } from './find-events.ts';
import { limitOf, type Settings } from './settings.ts';
import { spansOf } from './spans.ts';

const hoursOf = (stretches: readonly Stretch[]): number =>
  trimNoise(stretches.reduce((sum, { length }) => sum + length, 0) / HOUR);

export async function computeEvents(
  inputs: readonly Input[],
  settings: Settings,
  { period, pace }: Computing,
): Promise<EventsResult> {
  const [main, companions] = [mainInput(inputs), inputs.slice(1)];
  if (main.isDirection)
    throw new SeicheError(
      'invalid-input',
      `${main.title} goes round the compass, so it has no highs or lows. Find the events of a speed, and add the direction with --with.`,
    );
  const { times, values } = main;
  const track = { times, values, spans: spansOf(times, main.isDaily) };
  await pace();

  const limit = settings.rule === 'top' ? null : limitOf(settings, main);
  const [kept, tooShort]: [Stretch[], Stretch[]] = [[], []];
  for (const stretch of stretchesOf(track, settings, limit ?? 0)) {
    (stretch.length >= settings.minDuration ? kept : tooShort).push(stretch);
    if (settings.rule === 'top' && kept.length >= settings.amount) break;
    await pace();
  }

  const readers = await Promise.all(companions.map((companion) => companionReader(main, companion, pace)));
  return {
    rule: settings.rule,
    limit,
    events: kept.map((stretch) => ({
      from: at(times, stretch.first),
      to: at(times, stretch.last),
      peakTime: at(times, stretch.peak),
      peak: at(values, stretch.peak),
      hours: hoursOf([stretch]),
      fall: stretch.fall ?? null,
      with: readers.map((valueAt) => valueAt(at(times, stretch.peak))),
    })),
    hours: hoursOf(kept),
    tooShort: { count: tooShort.length, hours: hoursOf(tooShort) },
    observedHours: trimNoise(lengthOf(track, 0, times.length - 1) / HOUR),
    coverage: coverageOf(track, period),
  };
}

function stretchesOf(track: Track, { rule, separation, within }: Settings, limit: number): Iterable<Stretch> {
  if (rule === 'top') return highestPeaks(track, separation);
  if (rule === 'fall') return falls(track, limit, within, separation);
  return runsBeyond(track, limit, rule === 'above' ? 1 : -1, separation);
}
