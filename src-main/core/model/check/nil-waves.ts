import { DAY, formatSpan, HOUR } from '#shared/time/time.ts';
import { at } from '../points.ts';
import { gridOver, highStretches, hourly, rangeOn, type Doubted, type Track } from './track.ts';

/** No calm on open water lasts this long. */
const LONGEST_CALM = 9 * DAY;
const DEAD_CALM = 0.06;

/** For a wave sensor, whatever the thermometers say: they often stop in a frost. */
export function findNilWaves(waves: Track): Doubted[] {
  const grid = gridOver(waves, HOUR);
  const scores = hourly(grid, waves);
  for (let hour = 0; hour < scores.length; hour++)
    scores[hour] = at(scores, hour) <= DEAD_CALM ? 1 : at(scores, hour) > DEAD_CALM ? -3 : -0.5;
  return highStretches(scores, 48)
    .map(([first, last]) => rangeOn(grid, first, last))
    .filter(({ start, end }) => end - start >= LONGEST_CALM)
    .map((range) => ({
      ...range,
      test: 'flat-line',
      reason: `The waves are nil for ${formatSpan(range.end - range.start)}. The platform seems to be ashore or in ice, or the sensor has stopped.`,
    }));
}
