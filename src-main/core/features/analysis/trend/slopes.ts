// The statistics of a trend through yearly means, which come in order of year. There are at least three.
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { linearRegression, mean, medianSorted, sum, sumNthPowerDeviations } from 'simple-statistics';
import type { Slope, TrendResult } from '#shared/domain/analysis/trend.ts';
import { clamp } from '#shared/units/numbers.ts';

export type YearMean = [year: number, mean: number];

/** A line goes exactly through two points, which leaves nothing to judge it by. */
export const LEAST_SEASONS = 3;

const DECADE = 10;
/** The upper end of a two-sided 95% interval. */
const CONFIDENCE = 0.975;
/** The normal distribution's 95th percentile, over which an autocorrelation is more than chance. */
const ONE_SIDED_95 = 1.645;
/** How often a detectable slope is found. */
const POWER = 0.8;
/** Departures from the line that are smaller than this share of the means are only rounding. */
const ROUNDING = 1e-11;

export function fitLine(
  points: readonly YearMean[],
): Pick<TrendResult, 'leastSquares' | 'detectable' | 'lag1' | 'adjusted' | 'line'> {
  const years = points.map(([year]) => year);
  const [firstYear = 0, firstMean = 0] = points[0] ?? [];
  // Measured from the first point, so that large numbers cost no digits and equal means give exactly zero.
  const { m, b } = linearRegression(points.map(([year, value]) => [year - firstYear, value - firstMean]));
  const lineAt = (year: number): number => firstMean + b + m * (year - firstYear);
  const residuals = new Map(points.map(([year, value]) => [year, value - lineAt(year)]));

  const squares = sum([...residuals.values()].map((each) => each ** 2));
  const [spread, middle] = [sumNthPowerDeviations(years, 2), mean(years)];
  /** How sure the line is, if its points count as so many independent ones. */
  const judgedBy = (count: number): Pick<TrendResult, 'leastSquares' | 'detectable'> & { reach: number } => {
    const [scatter, t] = [Math.sqrt(squares / (count - 2)), tQuantile(CONFIDENCE, count - 2)];
    const error = scatter / Math.sqrt(spread);
    return {
      leastSquares: { slope: DECADE * m, low: DECADE * (m - t * error), high: DECADE * (m + t * error) },
      detectable: DECADE * (t + tQuantile(POWER, count - 2)) * error,
      reach: t * scatter,
    };
  };
  const largest = Math.max(...points.map(([, value]) => Math.abs(value)));
  const isExact = Math.sqrt(squares / (points.length - 2)) <= ROUNDING * largest;
  const lag1 = isExact ? null : lag1Of(residuals);
  const independentYears = independentOf(points.length, lag1 ?? 0);
  const { leastSquares, detectable } = judgedBy(points.length);
  const { reach, ...adjusted } = judgedBy(independentYears);

  return {
    leastSquares,
    detectable,
    lag1,
    adjusted: independentYears < points.length ? { ...adjusted, independentYears } : null,
    line: Array.from({ length: Math.max(...years) - firstYear + 1 }, (_, index) => {
      const year = firstYear + index;
      const margin = reach * Math.sqrt(1 / points.length + (year - middle) ** 2 / spread);
      return { year, value: lineAt(year), low: lineAt(year) - margin, high: lineAt(year) + margin };
    }),
  };
}

/** Only years that are next to each other make a pair. With none missing, this is the usual estimate. */
function lag1Of(residuals: ReadonlyMap<number, number>): number | null {
  const products = [...residuals]
    .filter(([year]) => residuals.has(year + 1))
    .map(([year, residual]) => residual * (residuals.get(year + 1) ?? 0));
  if (products.length === 0) return null;
  const variance = mean([...residuals.values()].map((each) => each ** 2));
  return clamp(sum(products) / (products.length + 1) / variance, -1, 1);
}

/** A lake's level remembers earlier years, so sixty can tell no more than ten independent ones (Santer et al. 2000). */
function independentOf(count: number, lag1: number): number {
  if (lag1 <= ONE_SIDED_95 / Math.sqrt(count)) return count;
  return Math.max((count * (1 - lag1)) / (1 + lag1), LEAST_SEASONS);
}

/** Sen's slope with his bounds (1968), and the Mann-Kendall test. Both rest on the slopes of all pairs. */
export function rankSlopes(points: readonly YearMean[]): Pick<TrendResult, 'sen' | 'mannKendallP'> {
  const slopes = points
    .flatMap(([year, value], index) =>
      points.slice(index + 1).map(([later, laterValue]) => (DECADE * (laterValue - value)) / (later - year)),
    )
    .sort((a, b) => a - b);
  const score = sum(slopes.map(Math.sign));
  const deviation = Math.sqrt(scoreVariance(points));
  // The score moves in steps of two, so one is taken off for continuity.
  const z = score === 0 ? 0 : (Math.abs(score) - 1) / deviation;
  return { sen: senSlope(slopes, deviation), mannKendallP: 2 * normalCdf(-z, 0, 1) };
}

/** The variance of Kendall's score where there is no trend, which tied means make smaller. */
function scoreVariance(points: readonly YearMean[]): number {
  const term = (count: number): number => (count * (count - 1) * (2 * count + 5)) / 18;
  const ties = [...Map.groupBy(points, ([, value]) => value).values()];
  return term(points.length) - sum(ties.map(({ length }) => term(length)));
}

function senSlope(sorted: number[], deviation: number): Slope {
  const between = normalQuantile(CONFIDENCE, 0, 1) * deviation;
  const rank = Math.max(1, Math.round((sorted.length - between) / 2));
  return { slope: medianSorted(sorted), low: sorted[rank - 1] ?? 0, high: sorted.at(-rank) ?? 0 };
}
