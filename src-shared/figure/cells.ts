import { range, tickStep } from 'd3-array';
import { interpolateViridis } from 'd3-scale-chromatic';
import { clamp } from '../units/numbers.ts';
import { drawRightAxis, sideAxis, strokes, type SideAxis } from './axes.ts';
import type { Colors } from './colors.ts';
import type { CellsMark } from './figure.ts';
import type { Plot } from './paths.ts';
import { isKnown, limitsOf, scaleOf, type Limits } from './scales.ts';
import { boxPath, shape, type Box, type Shape } from './svg.ts';

const BANDS = 24;
const [BAR_GAP, BAR_WIDTH] = [8, 10];
/** Of columns narrower than this, only some are drawn. */
const GRAIN = 0.75;

/** A heat map has a few round bands of color, so that each is one path. */
export interface ColorBar {
  limits: Limits;
  low: number;
  step: number;
  count: number;
  axis: SideAxis;
  width: number;
}

export function colorBarOf(mark: CellsMark, height: number): ColorBar {
  const [least, most] = limitsOf(mark.axis, mark.values);
  const step = tickStep(least, most, BANDS);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const limits: Limits = [mark.axis.min ?? low, mark.axis.max ?? high];
  const axis = sideAxis(mark.axis, limits, height);
  return {
    limits,
    low,
    step,
    count: Math.round((high - low) / step),
    axis,
    width: BAR_GAP + BAR_WIDTH + axis.width,
  };
}

function drawBands(paths: string[]): Shape {
  return shape(
    'g',
    { 'shape-rendering': 'crispEdges' },
    paths.flatMap((d, band) =>
      d ? shape('path', { fill: interpolateViridis((band + 0.5) / paths.length), d }) : [],
    ),
  );
}

export function drawCells({ xEdges, yEdges, values }: CellsMark, bar: ColorBar, { box, x, y }: Plot): Shape {
  const bandOf = (value: number | null | undefined): number =>
    isKnown(value) ? clamp(Math.floor((value - bar.low) / bar.step), 0, bar.count - 1) : -1;
  const [xs, ys] = [xEdges.map((edge) => x(edge)), yEdges.map((edge) => y(edge))];
  const paths = range(bar.count).map(() => '');
  let from = xs[0] ?? 0;
  values.forEach((column, index) => {
    const to = xs[index + 1] ?? from;
    if (Math.abs(to - from) < GRAIN && index < values.length - 1) return;
    const isInView = Math.max(from, to) > box.left && Math.min(from, to) < box.left + box.width;
    for (let [first, row] = [0, 1]; isInView && row <= column.length; row++) {
      const band = bandOf(column[first]);
      if (row < column.length && bandOf(column[row]) === band) continue;
      if (band >= 0) paths[band] = (paths[band] ?? '') + boxPath(from, ys[first] ?? 0, to, ys[row] ?? 0);
      first = row;
    }
    from = to;
  });
  return drawBands(paths);
}

export function drawColorBar(bar: ColorBar, beside: Box, colors: Colors): Shape[] {
  const box = { ...beside, left: beside.left + beside.width + BAR_GAP, width: BAR_WIDTH };
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  const y = scaleOf({ label: '' }, bar.limits, bottom, box.top).clamp(true);
  const edge = (band: number): number => y(bar.low + band * bar.step);
  return [
    drawBands(range(bar.count).map((band) => boxPath(box.left, edge(band), right, edge(band + 1)))),
    strokes([boxPath(box.left, box.top, right, bottom)], colors.ink),
    ...drawRightAxis(bar.axis, y, box, colors),
  ];
}
