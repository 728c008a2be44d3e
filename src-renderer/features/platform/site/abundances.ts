import type { Series } from '#shared/model.ts';
import { QARTOD } from '#shared/qartod.ts';
import type { Sample } from '#shared/samples.ts';

export interface Taxon {
  series: Series;
  title: string;
  color: string;
}

/** Ten hues, each in three shades, ordered so that neighbors differ. */
const PALETTE = ['0.62 0.14', '0.8 0.11', '0.46 0.1'].flatMap((shade) =>
  [245, 65, 160, 15, 300, 105, 205, 345, 135, 40].map((hue) => `oklch(${shade} ${hue})`),
);

/** A failed value is no part of a bar. */
export function shareOf({ readings }: Sample, { name }: Series): number {
  const reading = readings[name];
  return reading && reading.qartod !== QARTOD.failed ? Math.max(0, reading.value) : 0;
}

/** Those found in any sample, the commonest first. Genes are counted in other units, so they do not stack. */
export function taxaOf(series: readonly Series[], samples: readonly Sample[]): Taxon[] {
  return series
    .filter(
      ({ standardName, units }) => standardName?.endsWith('_abundance') && units.canonical.id === 'percent',
    )
    .map((each) => ({ each, total: samples.reduce((sum, sample) => sum + shareOf(sample, each), 0) }))
    .filter(({ total }) => total > 0)
    .sort((a, b) => b.total - a.total)
    .map(({ each }, index) => ({
      series: each,
      title: each.title.replace(/ abundance$/, ''),
      color: PALETTE[index % PALETTE.length] ?? '',
    }));
}

/** Round steps from zero to `highest` or just past it. */
export function axisTicks(highest: number): number[] {
  const span = highest > 0 ? highest : 1;
  const power = 10 ** Math.floor(Math.log10(span / 5));
  const step = ([1, 2, 5].find((factor) => factor * power * 5 >= span) ?? 10) * power;
  return Array.from({ length: Math.ceil(span / step) + 1 }, (_, index) =>
    Number((index * step).toPrecision(3)),
  );
}
