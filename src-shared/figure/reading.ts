import { least, minIndex, pairs } from 'd3-array';
import { formatZonedTime, UTC } from '../time/time-zones.ts';
import { formatUtcDay } from '../time/time.ts';
import type { Axis, CellsMark, Mark } from './figure.ts';
import type { Layout, PlacedPanel } from './layout.ts';
import { isInside } from './paths.ts';
import { isKnown } from './scales.ts';

/** The value nearest to a place on a figure, and where it is drawn. */
export interface Reading {
  x: number;
  y: number;
  text: string;
}

function formatValue(value: number, { scale, zone, unit, ticks }: Axis): string {
  if (scale === 'time' && zone === null) return formatUtcDay(value);
  // No time is in the year of time 0, so the year is always named.
  if (scale === 'time') return formatZonedTime(value, zone ?? UTC, 0);
  const named = ticks?.find(({ at }) => at === value);
  const digits = Math.abs(value) >= 100 ? 6 : 4;
  return (
    named?.label ?? [Number(value.toPrecision(digits)), unit].filter((part) => part !== undefined).join(' ')
  );
}

function readCell(
  mark: CellsMark,
  { x, y, xAxis, panel }: PlacedPanel,
  across: number,
  down: number,
): Reading[] {
  const indexIn = (edges: readonly number[], value: number): number =>
    pairs(edges).findIndex(([from, to]) => (value - from) * (value - to) <= 0);
  const [column, depth] = [indexIn(mark.xEdges, x.invert(across)), y.invert(down)];
  const value = mark.values[column]?.[indexIn(mark.yEdges, depth)];
  if (!isKnown(value)) return [];
  const place = `${formatValue(mark.xEdges[column] ?? 0, xAxis)}, ${formatValue(Number(depth.toPrecision(3)), panel.y)}`;
  return [{ x: across, y: down, text: `${place}: ${formatValue(value, mark.axis)}` }];
}

function readMark(mark: Mark, placed: PlacedPanel, across: number, down: number): Reading[] {
  if (mark.kind === 'cells') return readCell(mark, placed, across, down);
  if (mark.kind !== 'line' && mark.kind !== 'dots' && mark.kind !== 'bars') return [];
  const { x, y, xAxis, panel, box } = placed;
  // Along a line the pointer picks a moment, and only among dots does its height count as much.
  const weight = mark.kind === 'dots' ? 1 : 0.01;
  const index = minIndex(mark.x, (at, each) => {
    const value = mark.y[each];
    return isKnown(value) ? (x(at) - across) ** 2 + weight * (y(value) - down) ** 2 : NaN;
  });
  const [at, value] = [mark.x[index], mark.y[index]];
  if (!isKnown(at) || !isKnown(value) || !isInside(box, x(at), y(value))) return [];
  const own = value - (mark.kind === 'bars' ? (mark.base?.[index] ?? 0) : 0);
  const text = `${mark.label ? `${mark.label}, ` : ''}${formatValue(at, xAxis)}: ${formatValue(own, panel.y)}`;
  return [{ x: x(at), y: y(value), text }];
}

export function readAt({ panels }: Layout, across: number, down: number): Reading | null {
  const placed = panels.find(({ box }) => isInside(box, across, down));
  const readings = placed?.panel.marks.flatMap((mark) => readMark(mark, placed, across, down)) ?? [];
  return least(readings, ({ x, y }) => Math.hypot(x - across, y - down)) ?? null;
}
