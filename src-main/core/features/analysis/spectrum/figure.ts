import { formatPeriod, type SpectrumResult } from '#shared/domain/analysis/spectrum.ts';
import { axisLabel, type Figure } from '#shared/figure/figure.ts';

/** Densities so far below the highest are the noise of arithmetic, and would flatten the rest. */
const DEEPEST = 1e-12;

export function spectrumFigure(result: SpectrumResult, title: string, unit: string): Figure {
  const { periodsHours, band, peaks } = result;
  const floor = DEEPEST * result.densities.reduce((most, density) => Math.max(most, density));
  const densities = result.densities.map((density) => Math.max(density, floor)).reverse();
  const [hours, periodUnit] = result.longestPeakHours > 24 * 365 ? [24, 'days'] : [1, 'hours'];
  const x = periodsHours.map((period) => period / hours).reverse();
  const squared = unit === '' ? '' : /^[\p{L}°]+$/u.test(unit) ? `${unit}² ` : `(${unit})² `;
  const densityUnit = `${squared}per cycle/hour`;
  return {
    title,
    x: { label: axisLabel('Period', periodUnit), unit: periodUnit, scale: 'log' },
    panels: [
      {
        y: { label: axisLabel('Spectral density', densityUnit), unit: densityUnit, scale: 'log' },
        marks: [
          {
            kind: 'band',
            label: '95% band',
            x,
            low: densities.map((density) => density * band.low),
            high: densities.map((density) => density * band.high),
          },
          { kind: 'line', label: 'Density', x, y: densities, weight: 'thin' },
          {
            kind: 'labels',
            points: peaks.map(({ periodHours, density }) => ({
              x: periodHours / hours,
              y: density,
              text: formatPeriod(periodHours),
            })),
          },
        ],
      },
    ],
  };
}
