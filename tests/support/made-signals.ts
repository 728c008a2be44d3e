// Series whose periods, lags and gaps are known, as an analysis gets them.
import { HOUR } from '#shared/time/time.ts';
import { random } from '#main/demo/noise.ts';
import { inputOf } from './analysis-inputs.ts';

export const START = Date.UTC(2024, 0, 1);
export const noPause = () => Promise.resolve();

export const timesOf = (count, step = HOUR, start = START) =>
  Array.from({ length: count }, (_, i) => start + i * step);

export const wave =
  (hours, height = 1) =>
  (time) =>
    height * Math.sin((2 * Math.PI * (time - START)) / (hours * HOUR));

/** Gives normal numbers, the same for each seed. */
export function noise(seed) {
  let count = 0;
  return () =>
    Math.sqrt(-2 * Math.log(1 - random(seed, ++count, 1))) * Math.cos(2 * Math.PI * random(seed, count, 2));
}

/** Each value keeps `memory` of the last, so slow changes are the largest. */
export function redNoise(seed, memory) {
  const next = noise(seed);
  let value = 0;
  return () => (value = memory * value + next());
}

const LEVEL = {
  platformId: 'A',
  platformName: 'Alpha',
  name: 'water_level',
  standardName: 'water_surface_height_above_reference_datum',
  title: 'Water level',
  unit: { id: 'meters', symbol: 'm' },
};

export const signalOf = (times, valueAt, facts = {}) =>
  inputOf(
    times.map((time, index) => [time, valueAt(time, index)]),
    { ...LEVEL, ...facts },
  );

export const SECOND_PLATFORM = { platformKey: 'obs_2', platformId: 'B', platformName: 'Beta' };
export const DIRECTION = {
  name: 'wind_from_direction',
  standardName: 'wind_from_direction',
  title: 'Wind direction',
  unit: { id: 'degree', symbol: '°' },
  isDirection: true,
};
