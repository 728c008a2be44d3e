import { extent, min, pairs } from 'd3-array';
import { scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3-scale';
import { HOUR } from '../time/time.ts';
import type { Axis, BarsMark, Column, Mark } from './figure.ts';
import { timeTicksOf, type Tick } from './time-labels.ts';

export type Limits = readonly [low: number, high: number];
export type Scale = ScaleContinuousNumeric<number, number>;

/** Of the span of the values, so that none lies on the frame. */
const MARGIN = 0.03;
const LEAST_SPAN = 1e-100;

export function isKnown(value: number | null | undefined): value is number {
  return Number.isFinite(value);
}

export function barWidth({ x, width }: BarsMark): number {
  return width ?? 0.8 * (min(pairs(x, (a, b) => Math.abs(b - a) || NaN)) ?? 1);
}

function xValues(mark: Mark): Column[] {
  switch (mark.kind) {
    case 'line':
    case 'dots':
    case 'band':
      return [mark.x];
    case 'bars':
      return [-0.6, 0.6].map((side) => {
        const reach = side * barWidth(mark);
        return mark.x.map((x) => x + reach);
      });
    case 'cells':
      return [mark.xEdges];
    case 'rule':
      return mark.axis === 'x' ? [[mark.at]] : [];
    case 'labels':
      return [mark.points.map(({ x }) => x)];
    default:
      return [];
  }
}

/** Only the values between the limits of x. */
function yValues(mark: Mark, [low, high]: Limits): Column[] {
  const shown = (x: readonly number[], ...columns: Column[]): Column[] =>
    columns.map((column) =>
      column.filter((_, index) => (x[index] ?? NaN) >= low && (x[index] ?? NaN) <= high),
    );
  switch (mark.kind) {
    case 'line':
    case 'dots':
      return shown(mark.x, mark.y);
    case 'band':
      return shown(mark.x, mark.low, mark.high);
    case 'bars':
      return [...shown(mark.x, mark.y), mark.base ?? [0]];
    case 'cells':
      return [mark.yEdges];
    case 'rule':
      return mark.axis === 'y' ? [[mark.at]] : [];
    case 'labels':
      return [mark.points.filter(({ x }) => x >= low && x <= high).map(({ y }) => y)];
    default:
      return [];
  }
}

/** The axis's own limits where it has them, and else the values' with a margin. They are never equal. */
export function limitsOf(axis: Axis, columns: readonly Column[], margin = 0, topMargin = margin): Limits {
  const isLog = axis.scale === 'log';
  const [to, from] = isLog ? [Math.log10, (power: number) => 10 ** power] : [Number, Number];
  const fits = (value: number | null | undefined): value is number =>
    isKnown(value) && (!isLog || value > LEAST_SPAN);
  const ends = columns.flatMap((column) => extent(column, (value) => (fits(value) ? value : null)));
  const [least = 0, most = 1] = extent(ends.filter(fits).map((value) => to(value)));
  const spare =
    axis.scale === 'time'
      ? HOUR
      : axis.scale === 'year'
        ? 1
        : Math.abs(most) > LEAST_SPAN
          ? Math.abs(most) / 100
          : 1;
  // Values that differ only by rounding count as equal.
  const span = most - least > Math.max(Math.abs(most) * 1e-10, LEAST_SPAN) ? most - least : 0;
  let low = least - (span === 0 ? spare : span * margin);
  let high = most + (span === 0 ? spare : span * topMargin);
  // A quantity that is never negative has no negative stretch on its axis.
  if (!isLog && least >= 0 && axis.scale !== 'time') low = Math.max(low, 0);
  if (fits(axis.min)) low = to(axis.min);
  if (fits(axis.max)) high = to(axis.max);
  if (low >= high && fits(axis.min)) high = low + (span || spare);
  if (low >= high) low = high - (span || spare);
  return [from(low), from(high)];
}

export function xLimits(axis: Axis, marks: readonly Mark[]): Limits {
  const hasPoints = marks.some(({ kind }) => kind === 'dots') && !marks.some(({ kind }) => kind === 'cells');
  return limitsOf(axis, marks.flatMap(xValues), hasPoints ? MARGIN : 0);
}

export function yLimits(axis: Axis, marks: readonly Mark[], within: Limits): Limits {
  const has = (wanted: Mark['kind']): boolean => marks.some(({ kind }) => kind === wanted);
  const columns = marks.flatMap((mark) => yValues(mark, within));
  if (has('cells')) return limitsOf(axis, columns);
  // The words over a peak need room.
  return limitsOf(axis, columns, 1.5 * MARGIN, has('labels') ? 0.16 : 1.5 * MARGIN);
}

export function scaleOf(axis: Axis, limits: Limits, from: number, to: number): Scale {
  const range = axis.isReversed ? [to, from] : [from, to];
  return axis.scale === 'log' ? scaleLog(limits, range) : scaleLinear(limits, range);
}

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function powerOfTen(value: number): string {
  const [digit = '', power = ''] = value.toExponential(0).split('e');
  const raised = power
    .replace('+', '')
    .replace('-', '⁻')
    .replace(/\d/g, (each) => RAISED.charAt(Number(each)));
  return `${digit === '1' ? '' : `${digit}×`}10${raised}`;
}

/** Null where the limits are too close for ticks of this kind. */
function logTicks([low, high]: Limits, most: number): Tick[] | null {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const powers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const within = (digits: number[], stride = 1): number[] =>
    powers
      .filter((power) => power % stride === 0)
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((value) => value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9));
  const fine = within([1, 2, 5]);
  if (fine.length < 3) return null;
  const decades = within([1]);
  const values =
    fine.length <= most || decades.length < 2 ? fine : within([1], Math.ceil(decades.length / (most + 1)));
  const isPlain = values.every((value) => value >= 0.001 && value <= 10_000);
  return values.map((at) => ({ at, label: isPlain ? String(at) : powerOfTen(at) }));
}

/** About `most` round values between the limits. */
export function ticksOf(axis: Axis, limits: Limits, most: number): Tick[] {
  const [low, high] = limits;
  if (axis.ticks) {
    const within = axis.ticks.filter(({ at }) => at >= low && at <= high);
    return within.filter((_, index) => index % Math.ceil(within.length / most) === 0);
  }
  if (axis.scale === 'time') return timeTicksOf(low, high, most, axis.zone ?? undefined);
  const ticks = axis.scale === 'log' ? logTicks(limits, most) : null;
  if (ticks) return ticks;
  const scale = scaleLinear(limits, [0, 1]);
  if (axis.scale === 'year')
    return scale
      .ticks(most)
      .filter(Number.isInteger)
      .map((at) => ({ at, label: String(at) }));
  const size = Math.max(Math.abs(low), Math.abs(high));
  const format = scale.tickFormat(most, size >= 1e7 || size < 1e-4 ? '~e' : size >= 1e4 ? ',f' : 'f');
  return scale.ticks(most).map((at) => ({ at, label: format(at) }));
}
