import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { compare } from '#core/features/analysis/compare/compare.ts';
import { drift } from '#main/demo/noise.ts';
import { analyze } from '../../support/analysis-inputs.ts';
import {
  DIRECTION,
  noise,
  SECOND_PLATFORM,
  signalOf,
  START,
  timesOf,
  wave,
} from '../../support/made-signals.ts';

async function compared(first, second) {
  const { json, headline, notes } = await analyze(compare, [first, { ...second, ...SECOND_PLATFORM }]);
  return { ...json, words: [headline, ...notes].join(' ') };
}
const weather = (t) => drift(1, t, 9 * HOUR) + drift(2, t, 3 * DAY);
const AIR = { name: 'air_temperature', standardName: 'air_temperature', title: 'Air temperature' };

test('the bias is of the first minus the second, at the times that both have', async () => {
  const answer = await compared(
    signalOf(timesOf(500).toSpliced(7, 1), (t) => 174.5 + weather(t)),
    signalOf(timesOf(600).toSpliced(90, 1), (t) => 174 + weather(t)),
  );
  expect(answer).toMatchObject({
    pairs: 498,
    bias: expect.closeTo(0.5, 9),
    rmse: expect.closeTo(0.5, 9),
    r: expect.closeTo(1, 9),
    lag_minutes: 0,
  });
  expect(answer.words).toContain('Alpha reads 0.50 m higher than Beta');
});

test('any delay is found with its sign, to the step of the quicker series', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: -200, max: 200 }),
      fc.constantFrom(1, 6),
      fc.constantFrom(1, 6),
      async (tens, a, b) => {
        const delay = 10 * tens;
        const made = (every, by) =>
          signalOf(timesOf(3000 / every, every * 10 * MINUTE), (t) => weather(t - by * MINUTE));
        const { lag_minutes } = await compared(made(a, 0), made(b, delay));
        expect(Math.abs(lag_minutes - delay)).toBeLessThanOrEqual(5 * Math.min(a, b));
      },
    ),
    { numRuns: 20 },
  ));

test('of the shifts at which a cycle matches, the shortest is the lag', async () => {
  const chance = noise(1);
  const made = (by) => signalOf(timesOf(2000), (t) => wave(14)(t - by) + 0.2 * chance());
  const { lag_minutes, words } = await compared(made(0), made(3 * HOUR));
  expect(lag_minutes).toBe(180);
  expect(words).toContain('Beta follows Alpha by 3 hours');
});

test('a lag of weeks is found by daily means', async () => {
  const made = (by) => signalOf(timesOf(3 * 1461, 6 * HOUR), (t) => wave(8766)(t - by));
  expect((await compared(made(0), made(30 * DAY))).lag_minutes).toBe(30 * 1440);
});

test('offset reports are read between, but not across a missed one', async () => {
  const rising = (t) => (t - START) / HOUR;
  expect(
    await compared(
      signalOf(timesOf(100, HOUR, START + 50 * MINUTE), rising),
      signalOf(timesOf(101).toSpliced(40, 1), rising),
    ),
  ).toMatchObject({ pairs: 98, rmse: expect.closeTo(0, 9) });
});

test('pairs are at the times of the slower series, whichever is first', async () => {
  const [hourly, quick] = [
    signalOf(timesOf(100, HOUR, START + 5 * MINUTE), weather),
    signalOf(timesOf(600, 10 * MINUTE), weather),
  ];
  expect([(await compared(hourly, quick)).pairs, (await compared(quick, hourly)).pairs]).toEqual([100, 100]);
});

test.for([true, false])(
  'a daily series meets daily means, of days that are half covered (marked daily: %s)',
  async (isDaily) => {
    const ofDay = (t) => Math.floor((t - START) / DAY) ** 2;
    const hourly = signalOf(timesOf(40 * 24 + 11), (t) => ofDay(t) + wave(24, 3)(t + 6 * HOUR));
    expect(await compared(signalOf(timesOf(60, DAY), ofDay, { isDaily }), hourly)).toMatchObject({
      pairs: 40,
      rmse: expect.closeTo(0, 6),
    });
  },
);

test.for([
  [AIR, 'are different quantities'],
  [{ unit: { id: 'feet', symbol: 'ft' } }, 'the units differ (m and ft)'],
  [{ datum: 'MLLW' }, 'different datums (IGLD 1985 and MLLW)'],
])('unlike series have a correlation but no bias (%#)', async ([facts, reason]) => {
  expect(
    await compared(
      signalOf(timesOf(500), weather, { datum: 'IGLD 1985' }),
      signalOf(timesOf(500), weather, facts),
    ),
  ).toMatchObject({
    bias: null,
    rmse: null,
    r: expect.closeTo(1, 9),
    words: expect.stringContaining(reason),
  });
});

test('two quantities that go against each other still have their lag', async () => {
  const second = signalOf(timesOf(900), (t) => -weather(t - 5 * HOUR), AIR);
  expect((await compared(signalOf(timesOf(900), weather), second)).lag_minutes).toBe(300);
});

test('directions are compared on the circle', async () => {
  const made = (turn, by, start) =>
    signalOf(timesOf(900, HOUR, start), (t) => (720 + turn + 60 * weather(t - by)) % 360, DIRECTION);
  const answer = await compared(made(10, 0), made(-10, 0, START + 30 * MINUTE));
  expect(answer).toMatchObject({
    bias: expect.closeTo(20, 1),
    rmse: expect.closeTo(20, 1),
    r: expect.closeTo(1, 3),
    lag_minutes: 0,
  });
  expect(answer.words).toContain('clockwise of Beta');
  expect((await compared(made(0, 0), made(0, -2 * HOUR))).lag_minutes).toBe(-120);
  const eastward = signalOf(timesOf(900), (t) => Math.sin((60 * weather(t) * Math.PI) / 180));
  expect(await compared(eastward, made(0, 0))).toMatchObject({
    bias: null,
    r: expect.closeTo(1, 9),
    lag_minutes: 0,
  });
});

test('what cannot be told is null with the reason, and no overlap is refused', async () => {
  const first = signalOf(timesOf(500), noise(1));
  const against = (times, valueAt) => compared(first, signalOf(times, valueAt));
  expect(await against(timesOf(500), () => 0.1)).toMatchObject({
    r: null,
    lag_minutes: null,
    words: expect.stringContaining('does not vary'),
  });
  expect(await against(timesOf(500), noise(2))).toMatchObject({
    lag_minutes: null,
    words: expect.stringContaining('hardly rise and fall together'),
  });
  expect(await against(timesOf(1, HOUR, START + HOUR), weather)).toMatchObject({
    pairs: 1,
    r: null,
    words: expect.stringContaining('too few pairs'),
  });
  await expect(against(timesOf(9, HOUR, START + 99 * DAY), weather)).rejects.toThrow(
    /never overlap.*A has values from 2024-01-01 to 2024-01-21/,
  );
});
