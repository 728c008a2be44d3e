import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, lengthOf, unionOfRanges } from '#shared/time/time.ts';
import { windowsOf } from '#core/sources/coops/plan.ts';
import { DAILY_MEAN, LEVEL, WEATHER } from '#core/sources/coops/products.ts';
import { pointsOf, readRows } from '#core/sources/coops/rows.ts';

const t = '2024-01-01 00:06';

test.each([
  ['verified', { q: 'v', f: '0,0,0,0' }, LEVEL, 1],
  ['verified but inferred', { q: 'v', f: '1,0,0,0' }, LEVEL, 3],
  ['preliminary', { q: 'p', f: '0,0,0,0' }, LEVEL, 2],
  ['preliminary with outlying samples', { q: 'p', f: '7,0,0,0' }, LEVEL, 2],
  ['past the expected limits', { q: 'p', f: '0,0,0,1' }, LEVEL, 3],
  ['a level that does not say', {}, LEVEL, 2],
  ['hourly', { f: '0,0' }, LEVEL.hourly, 1],
  ['a daily mean that was inferred', { f: '1,0' }, DAILY_MEAN, 3],
  ['weather', { f: '0,0,0' }, WEATHER[1], 2],
  ['weather over its maximum', { f: '1,0,0' }, WEATHER[1], 3],
])('flags %s', (_, row, query, flag) => {
  expect(readRows([{ t, v: '174.2', ...row }], query).records).toMatchObject([{ flag }]);
});

test('keeps every number as written, leaves out the empty ones and counts the unreadable', async () => {
  const number = fc.integer({ min: -200_000, max: 200_000 }).map((each) => (each / 1000).toFixed(3));
  const cells = fc.array(fc.oneof(number, fc.constantFrom('', ' ', null, 'n/a')));
  await fc.assert(
    fc.property(cells, (all) => {
      const { records, rejections } = readRows(
        all.map((v) => ({ t, v })),
        LEVEL,
      );
      const values = pointsOf(records, LEVEL.fields[0]).map(({ value }) => value);
      expect(values).toEqual(all.filter((v) => /\d/.test(v)).map(Number));
      expect(rejections).toHaveLength(all.filter((v) => v === 'n/a').length);
    }),
  );
});

test('cuts a range into windows that cover it once, none too long', async () => {
  const length = fc.integer({ min: 1, max: 2000 * DAY });
  await fc.assert(
    fc.property(length, length, (start, span) => {
      const range = { start, end: start + span };
      const windows = windowsOf(range, 31 * DAY);
      expect([unionOfRanges(windows), lengthOf(windows)]).toEqual([[range], span]);
      expect(windows.filter((each) => lengthOf([each]) > 31 * DAY)).toEqual([]);
    }),
  );
});
