import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { toGrid } from '#core/features/analysis/sampling/grid.ts';
import { spectrum } from '#core/features/analysis/spectrum/spectrum.ts';
import { analyze } from '../../support/analysis-inputs.ts';
import { stormyLake } from '../../support/made-lake.ts';
import {
  DIRECTION,
  noise,
  noPause,
  redNoise,
  SECOND_PLATFORM,
  signalOf,
  START,
  timesOf,
  wave,
} from '../../support/made-signals.ts';

const spectrumOf = (...inputs) => spectrum.compute(inputs, {}, { pace: noPause });
const peakOf = async (...inputs) => (await spectrumOf(...inputs)).peaks[0]?.periodHours ?? null;
const SEICHE = wave(14.2, 0.15);

test('densities add up to the variance, and the peak lies between their periods', async () => {
  const { densities, periodsHours, peaks, band } = await spectrumOf(
    signalOf(timesOf(720), (t) => 174 + SEICHE(t)),
  );
  const width = 1 / periodsHours[1] - 1 / periodsHours[0];
  expect(densities.reduce((a, b) => a + b) * width).toBeCloseTo(0.15 ** 2 / 2, 4);
  expect(periodsHours.at(-1)).toBe(2);
  expect(peaks).toMatchObject([{ periodHours: expect.closeTo(14.2, 1) }]);
  expect([band.low < 1, band.high > 1]).toEqual([true, true]);
});

test('an oscillation wins over weather and seasons that hold far more variance', async () => {
  const weather = redNoise(1, 0.995);
  const level = (t) => SEICHE(t) + 0.08 * weather() + wave(8766, 2)(t);
  const { densities, periodsHours, peaks } = await spectrumOf(signalOf(timesOf(8760), level));
  expect(periodsHours[densities.indexOf(Math.max(...densities))]).toBeGreaterThan(100);
  expect(peaks[0].periodHours).toBeCloseTo(14.2, 1);
});

test.for([
  ['white noise', () => noise(2)],
  ['red noise', () => redNoise(3, 0.95)],
  ['a random walk', () => redNoise(4, 1)],
  ['a season, rounded to tenths', () => (t) => Math.round(10 * wave(8766, 10)(t)) / 10],
])('%s has no peak, and the answer says so', async ([, make]) => {
  const { json, headline } = await analyze(spectrum, [signalOf(timesOf(4000), make())]);
  expect(json.peak_period_hours).toBeNull();
  expect(headline).toContain('no peak stands out');
});

test.for([
  ['a month', 720, 20],
  ['a year', 8760, 2],
])('a seiche that halves with each swing is found in %s of storms', async ([, hours, count]) => {
  const found = [];
  for (let seed = 1; seed <= count; seed++) found.push(await peakOf(...stormyLake(seed, hours, 0.1)));
  expect(found.filter((period) => !(period > 13 && period < 16.5))).toEqual([]);
  expect(Math.abs(found.reduce((a, b) => a + b) / count - 14.2)).toBeLessThan(0.7);
});

test('one violent storm in a month seldom passes for a rhythm', async () => {
  let named = 0;
  for (let seed = 1; seed <= 80; seed++) {
    const [next, middle] = [noise(seed), 720 * ((seed * 0.618) % 1)];
    let value = 0;
    const stormy = (_, i) => (value = 0.9 * value + next() * (1 + 12 * Math.exp(-(((i - middle) / 8) ** 2))));
    if (await peakOf(signalOf(timesOf(720), stormy))) named++;
  }
  expect(named).toBeLessThanOrEqual(2);
});

test('a difference drops what two gauges share, though they report at different times', async () => {
  const shared = wave(24, 1);
  const east = signalOf(timesOf(7200, 6 * MINUTE), (t) => shared(t) + SEICHE(t));
  const west = signalOf(
    timesOf(720, HOUR, START + 50 * MINUTE),
    (t) => shared(t) - SEICHE(t),
    SECOND_PLATFORM,
  );
  expect(await peakOf(east)).toBeCloseTo(24, 0);
  expect(await peakOf(east, west)).toBeCloseTo(14.2, 1);
});

test('short gaps are bridged, long ones are not, and a scrap between them is left out', async () => {
  const times = [
    ...timesOf(1000).toSpliced(100, 3),
    ...timesOf(20, HOUR, START + 50 * DAY),
    ...timesOf(1000, HOUR, START + 3000 * DAY),
  ];
  const result = await spectrumOf(signalOf(times, (t) => SEICHE(t) + (t > START + 60 * DAY ? 50 : 0)));
  expect(result).toMatchObject({ step: HOUR, bridged: 3, peaks: [{ periodHours: expect.closeTo(14.2, 1) }] });
  expect(result.used + result.unused).toBe(2020);
  expect(result.unused).toBeGreaterThanOrEqual(20);
  expect(result.peaks[0].share).toBeGreaterThan(0.95);
});

test('a record that changes pace takes the longer step, and quick swings do not pass for slow ones', async () => {
  const change = START + 1000 * HOUR;
  const times = [...timesOf(1000), ...timesOf(6000, 10 * MINUTE, change)];
  const result = await spectrumOf(signalOf(times, (t) => SEICHE(t) + (t > change ? wave(1.1, 0.5)(t) : 0)));
  expect(result).toMatchObject({ step: HOUR, isAveraged: true });
  expect(result.peaks[0].periodHours).toBeCloseTo(14.2, 1);
});

test('a wandering clock and missed reports change neither the step nor the peak', async () => {
  const chance = noise(5);
  const times = timesOf(3000, 10 * MINUTE)
    .map((t) => t + Math.round(20_000 * chance()))
    .filter(() => chance() < 0.8);
  const { step, peaks } = await spectrumOf(signalOf(times, SEICHE));
  expect([step, peaks[0].periodHours]).toEqual([10 * MINUTE, expect.closeTo(14.2, 1)]);
});

test('decades of daily values show the year', async () => {
  const weather = redNoise(6, 0.9);
  expect((await peakOf(signalOf(timesOf(7300, DAY), (t) => wave(8766, 10)(t) + weather()))) / 24).toBeCloseTo(
    365,
    -1,
  );
});

test.for([
  [[signalOf(timesOf(1), SEICHE)], /needs at least 32 values.*has 1 value/],
  [[signalOf(timesOf(31), SEICHE)], /too short or has too many gaps/],
  [[signalOf(timesOf(99), () => 174.1)], /constant or a straight line/],
  [[signalOf(timesOf(99), (_, i) => 174 + i / 1000)], /constant or a straight line/],
  [[signalOf(timesOf(99), SEICHE, DIRECTION)], /is a direction/],
  [
    [signalOf(timesOf(99), SEICHE), signalOf(timesOf(99), SEICHE, { unit: { id: 'feet', symbol: 'ft' } })],
    /different units/,
  ],
])('what has no spectrum is refused with the reason (%#)', async ([inputs, reason]) => {
  await expect(spectrumOf(...inputs)).rejects.toThrow(reason);
});

test('a grid has a node near every reading, in order, and none deep in a gap', () =>
  fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.integer({ min: -300, max: 300 }), { minLength: 1, maxLength: 80 }),
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 0, max: 60 }),
      async (some, step, longestBridge) => {
        const times = some.sort((a, b) => a - b);
        const { nodes, values } = await toGrid(
          signalOf(times, (t) => t),
          { step, phase: 0 },
          { longestBridge },
          noPause,
        );
        const nodeTimes = [...nodes].map((node) => node * step);
        const distance = (time, others) => Math.min(...others.map((other) => Math.abs(other - time)));
        expect(nodeTimes.every((time, i) => i === 0 || time > nodeTimes[i - 1])).toBe(true);
        expect(times.every((time) => distance(time, nodeTimes) <= step / 2)).toBe(true);
        expect(nodeTimes.every((time) => distance(time, times) <= Math.max(step, longestBridge) / 2)).toBe(
          true,
        );
        expect(nodeTimes.every((time, i) => Math.abs(values[i] - time) <= step / 2 + 1e-9)).toBe(true);
      },
    ),
  ));
