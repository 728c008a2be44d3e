// Paths stay small however many values there are: what a printer could not tell apart is drawn once.
import { clamp } from '../units/numbers.ts';
import type { BandMark, BarsMark, DotsMark, LineMark } from './figure.ts';
import { barWidth, isKnown, type Scale } from './scales.ts';
import { boxPath, pathPoint, type Box } from './svg.ts';

export interface Plot {
  box: Box;
  x: Scale;
  y: Scale;
}

type Point = readonly [x: number, y: number];

/** What a line does within one narrow column. */
interface Slice {
  at: number;
  first: Point;
  low: Point;
  high: Point;
  last: Point;
}

/** The width within which a line keeps only its ends and extremes. */
const GRAIN = 0.5;
/** Triangles and crosses keep about this far apart, or they would hide their line. */
const SHAPE_ROOM = 10;
/** A round cap makes a dot of this. Some editors drop a stroke of no length. */
const STUB = 'h.01';

/** NaN for a gap, and for what a log scale has no place for. */
function place(scale: Scale, value: number | null | undefined): number {
  return isKnown(value) ? scale(value) : NaN;
}

export function linePath(mark: LineMark, { box, x, y }: Plot): string {
  const { maxStep = Infinity } = mark;
  const runs: Point[][] = [];
  let column = null as Slice | null;
  let [isBroken, previous] = [true, NaN];
  const endColumn = (): void => {
    if (!column) return;
    const { first, low, high, last } = column;
    runs.at(-1)?.push(...new Set([first, ...(low[0] <= high[0] ? [low, high] : [high, low]), last]));
  };
  for (const [index, value] of mark.x.entries()) {
    const point: Point = [x(value), place(y, mark.y[index])];
    if (!isKnown(point[0] + point[1])) {
      isBroken = true;
      continue;
    }
    if (Math.abs(value - previous) > maxStep) isBroken = true;
    // All that lies beyond one side of the plot counts as one column.
    const at = Math.floor(clamp(point[0] - box.left, -1, box.width + 1) / GRAIN);
    if (column?.at === at) {
      column.last = point;
      if (point[1] < column.low[1]) column.low = point;
      if (point[1] > column.high[1]) column.high = point;
    } else {
      endColumn();
      if (isBroken) runs.push([]);
      column = { at, first: point, low: point, high: point, last: point };
    }
    [isBroken, previous] = [false, value];
  }
  endColumn();
  return runs
    .map((run) => `M${run.map((point) => pathPoint(...point)).join('L')}${run.length === 1 ? STUB : ''}`)
    .join('');
}

/** Dots shrink as they grow many. */
export function dotRadius({ x, isSmall }: DotsMark): number {
  return x.length > 2000 ? 1 : x.length > 200 || isSmall ? 1.6 : 2.8;
}

export function dotPath(
  x: number,
  y: number,
  radius: number,
  { isHollow, shape }: Partial<DotsMark> = {},
): string {
  if (shape === 'triangle') return `M${pathPoint(x, y - 3.5)}l3.5 6h-7z`;
  if (shape === 'cross') return `M${pathPoint(x - 3, y - 3)}l6 6m0 -6l-6 6`;
  const half = (way: number): string => `a${radius} ${radius} 0 1 0 ${2 * way * radius} 0`;
  return isHollow ? `M${pathPoint(x - radius, y)}${half(1)}${half(-1)}` : `M${pathPoint(x, y)}${STUB}`;
}

export function isInside({ left, top, width, height }: Box, x: number, y: number): boolean {
  return x >= left - 0.1 && x <= left + width + 0.1 && y >= top - 0.1 && y <= top + height + 0.1;
}

export function dotsPath(mark: DotsMark, { box, x, y }: Plot): string {
  const radius = dotRadius(mark);
  const grain = mark.shape ? SHAPE_ROOM : radius > 1 ? GRAIN : 0.85;
  const dots = new Map<number, string>();
  mark.x.forEach((value, index) => {
    const [across, down] = [x(value), place(y, mark.y[index])];
    const cell = Math.round(across / grain) * 1e6 + Math.round(down / grain);
    if (isInside(box, across, down) && !dots.has(cell)) dots.set(cell, dotPath(across, down, radius, mark));
  });
  return [...dots.values()].join('');
}

export function bandPath(mark: BandMark, { x, y }: Plot): string {
  const runs: { at: number; low: number; high: number }[][] = [[]];
  mark.x.forEach((value, index) => {
    const [at, low, high] = [x(value), place(y, mark.low[index]), place(y, mark.high[index])];
    const last = runs.at(-1)?.at(-1);
    const [least, most] = [Math.min(low, high), Math.max(low, high)];
    if (!isKnown(at + low + high)) runs.push([]);
    else if (last && Math.abs(at - last.at) < GRAIN)
      Object.assign(last, { low: Math.min(last.low, least), high: Math.max(last.high, most) });
    else runs.at(-1)?.push({ at, low: least, high: most });
  });
  return runs
    .filter((run) => run.length > 0)
    .map((run) => {
      const out = run.map(({ at, low }) => pathPoint(at, low));
      const back = run.map(({ at, high }) => pathPoint(at, high)).reverse();
      return `M${[...out, ...back].join('L')}z`;
    })
    .join('');
}

export function barsPath(mark: BarsMark, { box, x, y }: Plot): string {
  const half = barWidth(mark) / 2;
  return mark.x
    .map((value, index) => {
      const [left, right, end] = [x(value - half), x(value + half), place(y, mark.y[index])];
      const base = y(mark.base?.[index] ?? 0);
      // A bar of an hour among years still shows.
      const spread = Math.max(1 - Math.abs(right - left), 0) / 2;
      return isKnown(left + right + end)
        ? boxPath(left - spread, isKnown(base) ? base : box.top + box.height, right + spread, end)
        : '';
    })
    .join('');
}
