import { multiplesWithin, roundStep } from '#shared/charts/scales.ts';
import type { Series } from '#shared/domain/model.ts';
import { describeQuality } from '#shared/domain/plot-notes.ts';
import { HIDDEN_BY_DEFAULT } from '#shared/domain/plot.ts';
import { hasFailed, isUnevaluated, isUsable, QARTOD } from '#shared/domain/qartod.ts';
import type { Sample } from '#shared/domain/samples.ts';

export interface Taxon {
  series: Series;
  title: string;
  color: string;
}

const HUES = [250, 75, 160, 20, 305, 115, 215, 350, 50, 185];
const SHADES = ['0.62 0.14', '0.83 0.13', '0.5 0.1'];

/** Ten hues in three shades. Both change from each color to the next, so neighbors differ even in gray. */
const PALETTE = Array.from(
  { length: HUES.length * SHADES.length },
  (_, index) => `oklch(${SHADES[index % SHADES.length] ?? ''} ${HUES[index % HUES.length] ?? 0})`,
);

/** A failed value is no part of a bar. */
export function shareOf({ readings }: Sample, { name }: Series): number {
  const reading = readings[name];
  return isUsable(reading) ? Math.max(0, reading.value) : 0;
}

/** Genes are counted in other units, so they do not stack. */
function isTaxon({ standardName, units }: Series): boolean {
  return standardName?.endsWith('_abundance') === true && units.canonical.id === 'percent';
}

/** What the bars of these samples leave out, and how much of them nobody has evaluated. */
export function describeShares(series: readonly Series[], samples: readonly Sample[]): string[] {
  const flags = series
    .filter(isTaxon)
    .flatMap(({ name }) => samples.flatMap(({ readings }) => readings[name]?.qartod ?? []));
  const excluded = flags.filter((flag) => flag === QARTOD.excluded).length;
  const failed = flags.filter(hasFailed).length - excluded;
  const unevaluated = flags.filter(isUnevaluated).length;
  return describeQuality(
    [{ count: flags.length - failed - excluded, failed, excluded, unevaluated, suspect: 0, calm: 0 }],
    HIDDEN_BY_DEFAULT,
  );
}

/** Those found in any sample, the commonest first. */
export function taxaOf(series: readonly Series[], samples: readonly Sample[]): Taxon[] {
  return series
    .filter(isTaxon)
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
  const step = roundStep(span / 5);
  return multiplesWithin(0, Math.ceil(span / step) * step, step);
}
