import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatStamp, formatStampAge } from '#shared/time/calendar-days.ts';
import { DAY, formatUtcDay } from '#shared/time/time.ts';
import { readIceHistory, readIceSeason, readTemperatures } from '#core/sources/glerl/wire.ts';
import { answerGlerl, answerGlerlHistory } from '#main/demo/glerl/routes.ts';
import { iceCover, surfaceTemperature } from '#main/demo/glerl/winter.ts';

const byDate = ({ days }) => Object.fromEntries(days.map(({ time, value }) => [formatUtcDay(time), value]));
const SEASON = 'Title\n\n---\nYear Day Sup. Mich. Huron Erie Ont. St.Clr  GL Total\n---\n\n';

test("a winter's column has the November before, and a 29 February only in leap years", () => {
  const table = readIceHistory(
    '\t 2019  2020\r\nNov-10 NA 0.0\r\nFeb-29 7.0 15.9\r\nMar-01 93.3 14.1\r\nMar-02 9',
  );
  expect(byDate(table)).toEqual({
    '2019-03-01': 93.3,
    '2019-11-10': 0,
    '2020-02-29': 15.9,
    '2020-03-01': 14.1,
  });
  expect(table.unreadable).toBe(2);
});

test('day 366 is of leap years alone, and a blank is not zero', () => {
  const table = readTemperatures('\uFEFF,2019,2020,2021\n60,1.5,2.5,\n366,9,3.97,\n');
  expect(byDate(table)).toEqual({ '2019-03-01': 1.5, '2020-02-29': 2.5, '2020-12-31': 3.97 });
  expect(table.unreadable).toBe(1);
});

test('a season keeps its absent days absent, and may have no rows yet', () => {
  const text = `${SEASON}2020 366 1 2 3 4 5 6 7\n2021   2 1 2 3 0.00 5 6 7\n2021 3 1 2 3 -99.00 5 6 7\n2021 4 1 2`;
  expect(byDate(readIceSeason(text, 'erie'))).toEqual({ '2020-12-31': 4, '2021-01-02': 0 });
  expect(readIceSeason(text, 'st-clair')).toMatchObject({ days: [{ value: 6 }, {}, {}], unreadable: 1 });
  expect(readIceSeason(SEASON, 'erie')).toEqual({ days: [], unreadable: 0 });
});

test.each(['', 'Service unavailable', '{"error":1}', ',1995\n'])('%j is no table', (text) => {
  expect([readIceHistory(text), readTemperatures(text), readIceSeason(text, 'erie')]).toEqual([
    null,
    null,
    null,
  ]);
});

test("the demo's files read back as what it simulates, on any day", async () => {
  const bodyOf = (answer, path, now) => answer({ url: new URL(`http://demo.invalid${path}`), now }).body;
  const isSame = (table, simulate, rounding, now) =>
    table.unreadable === 0 &&
    table.days.length > 150 &&
    table.days.every(({ time, value }) => time < now && Math.abs(value - simulate('erie', time)) <= rounding);
  await fc.assert(
    fc.property(fc.integer({ min: Date.UTC(2024, 5), max: Date.UTC(2033, 0) }), (now) => {
      const history = bodyOf(answerGlerlHistory, '/data/ice/glicd/daily/eri.txt', now);
      const season = bodyOf(answerGlerl, '/statistic/ice/dat/g2023_2024_ice.dat', now);
      const temperatures = bodyOf(answerGlerl, '/statistic/csv/all_year_glsea_avg_e_C.csv', now);
      expect(isSame(readIceHistory(history), iceCover, 0.051, now)).toBe(true);
      expect(isSame(readIceSeason(season, 'erie'), iceCover, 0.0051, now)).toBe(true);
      expect(isSame(readTemperatures(temperatures), surfaceTemperature, 0.0051, now)).toBe(true);
    }),
    { seed: 1, numRuns: 4 },
  );
});

test('the demo has mild and hard winters, and Erie freezes most of the five', () => {
  const februaries = (lake) =>
    Array.from({ length: 54 }, (_, i) => iceCover(lake, Date.UTC(1973 + i, 1, 15)));
  const total = (lake) => februaries(lake).reduce((a, b) => a + b);
  expect(Math.min(...februaries('erie'))).toBeLessThan(55);
  expect(Math.max(...februaries('erie'))).toBeGreaterThan(95);
  for (const lake of ['superior', 'michigan', 'huron', 'ontario'])
    expect(total(lake)).toBeLessThan(total('erie'));
  expect(iceCover('erie', Date.UTC(2026, 6, 1))).toBe(0);
});

test.each(['Pacific/Honolulu', 'America/Chicago', 'Pacific/Auckland'])('a date is itself in %s', (zone) => {
  const stamp = { time: Date.UTC(2014, 2, 6), isDaily: true };
  expect(formatStamp(stamp, zone, Date.UTC(2027, 0))).toBe('Mar 6, 2014');
  // At 10:30 UTC it is the same date in all three.
  const ageAfter = (days) => formatStampAge(stamp, zone, Date.UTC(2014, 2, 6, 10, 30) + days * DAY);
  expect([0, 1, 3].map(ageAfter)).toEqual(['today', 'yesterday', '3 days ago']);
});
