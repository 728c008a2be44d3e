import { max, pairs } from 'd3-array';
import { clamp } from '../units/numbers.ts';
import type { Colors } from './colors.ts';
import type { Axis } from './figure.ts';
import { ticksOf, type Limits, type Scale } from './scales.ts';
import { pathPoint, round, shape, type Box, type Shape } from './svg.ts';
import { labelOf, type Tick } from './time-labels.ts';
import { BODY, lineHeight, widthOf, wrap, write, writeLines, writeUpward } from './type.ts';

const TICK = 4;
const LINE = lineHeight(BODY);
const [PER_X_TICK, PER_Y_TICK] = [64, 40];
export const HAIRLINE = 0.75;

/** An upright axis, measured before its place is known. */
export interface SideAxis {
  ticks: Tick[];
  label: string[];
  width: number;
}

export function sideAxis(axis: Axis, limits: Limits, height: number): SideAxis {
  const ticks = ticksOf(axis, limits, Math.max(Math.floor(height / (axis.ticks ? LINE : PER_Y_TICK)), 3));
  const label = wrap(labelOf(axis), height);
  const widest = max(ticks, (tick) => widthOf(tick.label)) ?? 0;
  return { ticks, label, width: label.length * LINE + 4 + widest + 3 + TICK };
}

/** Its label starts at `edge`, so that the labels of stacked panels line up. */
export function drawLeftAxis(
  { ticks, label }: SideAxis,
  y: Scale,
  box: Box,
  edge: number,
  colors: Colors,
): Shape[] {
  return [
    strokes(
      ticks.map(({ at }) => `M${pathPoint(box.left, y(at))}h${-TICK}`),
      colors.ink,
    ),
    ...ticks.map((tick) =>
      write(tick.label, box.left - TICK - 3, y(tick.at), BODY, { 'text-anchor': 'end' }),
    ),
    writeUpward(label, edge, box.top + box.height / 2),
  ];
}

export function drawRightAxis(
  { ticks, label, width }: SideAxis,
  y: Scale,
  box: Box,
  colors: Colors,
): Shape[] {
  const right = box.left + box.width;
  return [
    strokes(
      ticks.map(({ at }) => `M${pathPoint(right, y(at))}h${TICK}`),
      colors.ink,
    ),
    ...ticks.map((tick) => write(tick.label, right + TICK + 3, y(tick.at))),
    writeUpward(label, right + width - label.length * LINE, box.top + box.height / 2),
  ];
}

/** A label at the end of an axis moves inward, so as to stay on the sheet. */
function middleOf(text: string, x: number, sheetWidth: number): number {
  const half = widthOf(text) / 2 + 1;
  return clamp(x, half, sheetWidth - half);
}

/** As many ticks as have room for their labels. */
export function bottomTicks(axis: Axis, limits: Limits, x: Scale, width: number, sheetWidth: number): Tick[] {
  const areApart = (ticks: Tick[], line: 'label' | 'under'): boolean =>
    pairs(ticks.flatMap((tick) => (tick[line] ? { text: tick[line], at: x(tick.at) } : []))).every(
      ([a, b]) =>
        Math.abs(middleOf(b.text, b.at, sheetWidth) - middleOf(a.text, a.at, sheetWidth)) >=
        (widthOf(a.text) + widthOf(b.text)) / 2 + 5,
    );
  const wanted = axis.ticks?.length ?? Math.round(width / (axis.scale === 'time' ? 44 : PER_X_TICK)) + 1;
  for (let most = wanted; ; most--) {
    const ticks = ticksOf(axis, limits, Math.max(most, 1));
    // A first date that crowds the next one can be told from it.
    const [first, ...rest] = ticks;
    if (first && !areApart(ticks, 'under') && areApart(rest, 'under')) delete first.under;
    if (most <= 1 || (areApart(ticks, 'label') && areApart(ticks, 'under'))) return ticks;
  }
}

export function drawBottomTicks(ticks: Tick[], x: Scale, box: Box, colors: Colors): Shape {
  return strokes(
    ticks.map(({ at }) => `M${pathPoint(x(at), box.top + box.height)}v${TICK}`),
    colors.ink,
  );
}

export function drawBottomLabels(
  axis: Axis,
  ticks: Tick[],
  x: Scale,
  box: Box,
  sheetWidth: number,
): { shapes: Shape[]; height: number } {
  const top = box.top + box.height + TICK + 1;
  const centered = { 'text-anchor': 'middle' };
  const ticksHeight = (ticks.some(({ under }) => under) ? 2 : 1) * LINE + 2;
  const label = wrap(labelOf(axis), box.width);
  return {
    shapes: [
      ...ticks.flatMap(({ at, label, under }) =>
        [label, under].flatMap((text, row) =>
          text
            ? write(text, middleOf(text, x(at), sheetWidth), top + (row + 0.5) * LINE, BODY, centered)
            : [],
        ),
      ),
      ...writeLines(label, box.left + box.width / 2, top + ticksHeight, BODY, centered),
    ],
    height: TICK + 1 + ticksHeight + label.length * LINE,
  };
}

export function drawGrid(
  xs: number[],
  ys: number[],
  { left, top, width, height }: Box,
  colors: Colors,
): Shape {
  return strokes(
    [
      ...xs.map((x) => `M${pathPoint(x, top)}v${round(height)}`),
      ...ys.map((y) => `M${pathPoint(left, y)}h${round(width)}`),
    ],
    colors.grid,
  );
}

export function strokes(paths: string[], stroke: string): Shape {
  return shape('path', { d: paths.join(''), fill: 'none', stroke, 'stroke-width': HAIRLINE });
}
