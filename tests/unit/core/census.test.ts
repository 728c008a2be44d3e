import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '#shared/time/time.ts';
import { Census, readTallies } from '#core/export/census.ts';

async function censusOf(times) {
  const batch = {
    times: Float64Array.from(times).sort(),
    cells: [{ values: new Float64Array(times.length) }],
  };
  const census = new Census({ columns: [{ series: { name: 'a' } }], batches: () => [batch] });
  await Array.fromAsync(census.table.batches());
  return census;
}

test('a recorded census finds exactly the values that were taken away, by day or by month', async () => {
  const point = fc.tuple(
    fc.nat(900 * 4).map((quarter) => ((quarter - 1000) * DAY) / 4),
    fc.boolean(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(point, { maxLength: 400, size: 'max' }), async (points) => {
      const earlier = await censusOf(points.map(([time]) => time));
      const kept = points.filter(([, isKept]) => isKept).map(([time]) => time);
      const { count } = (await censusOf(kept)).lackOf(readTallies(earlier.record()), String);
      expect(count).toBe(points.length - kept.length);
    }),
    { numRuns: 50 },
  );
});

test('an edited census is read as far as it makes sense', () => {
  const texts = ['', 'soon 5', '2022-13 5', '2022-06-01 x -1 3*y', '2022-06-01 0*9e99 1', '2022-06 2*2'];
  expect(texts.map((text) => readTallies({ a: text }).length)).toEqual([0, 0, 0, 0, 0, 2]);
});
