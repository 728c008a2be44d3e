import { extent } from 'd3-array';
import {
  formatAmount,
  formatCorrelation,
  formatShift,
  namesOf,
  type CompareResult,
  type Lag,
} from '#shared/domain/analysis/compare.ts';
import { axisLabel, type Axis, type Figure, type Mark, type Panel } from '#shared/figure/figure.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, formatUtcDay, HOUR, MINUTE } from '#shared/time/time.ts';
import type { Input } from '../frame/definition.ts';

const COMPASS = { min: 0, max: 360, ticks: [0, 90, 180, 270, 360].map((at) => ({ at, label: String(at) })) };

/** The first series is up the side, so that dots above the line of agreement are a positive bias. */
export function compareFigure(result: CompareResult, first: Input, second: Input): Figure {
  const { pairs, dots, bias, rmse, r, lag } = result;
  const [a, b] = namesOf(first, second);
  const [low = 0, high = 0] = extent([...dots.first, ...dots.second]);
  const marks: Mark[] = [{ kind: 'dots', x: dots.second, y: dots.first }];
  if (bias !== null)
    marks.push({
      kind: 'line',
      x: [low, high],
      y: [low, high],
      color: 'ink',
      dash: 'dashed',
      weight: 'thin',
      label: 'Equal values',
    });
  const figures = [
    plural(pairs, result.pairing.isByDay ? 'day' : 'pair'),
    bias !== null && `bias ${formatAmount(bias, first)}`,
    rmse !== null && `RMSE ${formatAmount(rmse, first)}`,
    r !== null && `r = ${formatCorrelation(r)}`,
  ];
  return {
    title: `${a} against ${b}, ${formatUtcDay(result.from)} to ${formatUtcDay(result.to)}`,
    x: axisOf(second, first),
    panels: [
      { title: figures.filter(Boolean).join(', '), y: axisOf(first, second), marks, height: 1.7 },
      ...(lag.shifts.length > 0 ? [lagPanel(lag, a, b)] : []),
    ],
    notes: dots.first.length < pairs ? ['Where dots would hide each other, one is drawn.'] : [],
  };
}

function axisOf(input: Input, other: Input): Axis {
  const { title, depth, platformId, unit, isDirection } = input;
  const place = depth !== null && depth > 0 ? ` at ${Number(depth.toFixed(2))} m` : '';
  const platform = input.platformKey === other.platformKey ? '' : `${platformId}: `;
  return {
    label: axisLabel(platform + title + place, unit.symbol),
    unit: unit.symbol,
    ...(isDirection && COMPASS),
  };
}

function lagPanel({ shifts, correlations, best }: Lag, first: string, second: string): Panel {
  const reach = shifts.at(-1) ?? 0;
  const [size, unit] =
    reach > 3 * DAY ? [DAY, 'days'] : reach > 2 * HOUR ? [HOUR, 'hours'] : [MINUTE, 'minutes'];
  const marks: Mark[] = [
    { kind: 'rule', axis: 'x', at: 0, color: 'muted' },
    { kind: 'line', x: shifts.map((shift) => shift / size), y: correlations },
  ];
  if (best) {
    const text = best.shift === 0 ? 'No lag' : `${best.shift < 0 ? '−' : ''}${formatShift(best.shift)}`;
    marks.push({ kind: 'labels', points: [{ x: best.shift / size, y: best.r, text }] });
  }
  return {
    title: `Positive where ${second} follows ${first}`,
    x: { label: axisLabel('Lag', unit), unit },
    y: { label: 'Correlation' },
    marks,
    height: 0.8,
  };
}
