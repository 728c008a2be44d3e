import { expect, test } from 'vitest';
import { describeShares, taxaOf } from '#renderer/features/platform/site/abundances.ts';

test('thirty taxa get a color each before any is used again', () => {
  const series = Array.from({ length: 31 }, (_, index) => {
    const name = `taxon${index}_abundance`;
    return { name, standardName: name, title: name, units: { canonical: { id: 'percent' } } };
  });
  const readings = Object.fromEntries(series.map(({ name }) => [name, { value: 1, qartod: 1 }]));
  const colors = taxaOf(series, [{ readings }]).map(({ color }) => color);
  expect(new Set(colors.slice(0, 30)).size).toBe(30);
  expect(colors[30]).toBe(colors[0]);
});

test('the chart counts the shares that failed, and those that nobody has evaluated', () => {
  const name = 'taxon_abundance';
  const series = [{ name, standardName: name, units: { canonical: { id: 'percent' } } }];
  const samples = [0, 1, 2, 4].map((qartod) => ({ readings: { [name]: { value: 1, qartod } } }));
  expect(describeShares(series, samples)).toEqual([
    'Left out: 1 failed or impossible value.',
    'Not evaluated by any quality check: 2 of the 3 values shown.',
  ]);
});
