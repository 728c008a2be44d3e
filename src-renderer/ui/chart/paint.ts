// Chart.js lays out the axes and these paint the series, straight from their typed arrays:
// its own elements cost an object for every point.
import type { Scale } from 'chart.js';
import { indexesWithin, type Line } from '#shared/charts/lines.ts';
import { doubtOf, DOUBTS, hasDoubt } from '#shared/domain/plot/plot.ts';
import { pacesOf } from '#shared/time/gaps.ts';
import type { TimeRange } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { DOUBT_COLORS, shade } from './palette.ts';

export type ChartStyle = 'line' | 'bars' | 'dots';

export const FORECAST_DASH = [6, 4];
/** With no more points than this, each is marked: they are samples more than a line. */
const MARKED_POINTS = 60;
/** Past this many, dots are small squares, which are far quicker to draw. */
const ROUND_DOTS = 1500;
/** Past this many flag marks, they shrink and thin to one per `MARK_ROOM` square, to keep the line clear. */
const LARGE_MARKS = 60;
const MARK_ROOM = 36;
const DEPTH_SHADES = [0.55, 0.3, 0, -0.3, -0.55];
/** A line whose ups and downs total this many chart widths is drawn as a hairline: clearer and faster. */
const DENSE_TRAVEL = 8;
const WIDEST_BAR = 24;
/** Room for a whole dot at the edge. */
const OVERHANG = 5;

type Pen = CanvasRenderingContext2D;

/** The points of a line that are in view, in pixels, with one more on each side for the line to run to. */
interface Path {
  xs: Float64Array;
  ys: Float64Array;
  /** The index in the trace of the path's first point. */
  offset: number;
}

export interface Frame {
  x: Scale;
  y: Scale;
  view: TimeRange;
}

export function paintLine(pen: Pen, line: Line, frame: Frame, style: ChartStyle, color: string): void {
  const { x, y } = frame;
  const path = pathOf(line, frame);
  const count = path.xs.length;
  pen.save();
  pen.beginPath();
  pen.rect(x.left - OVERHANG / 2, y.top - OVERHANG, x.width + OVERHANG, y.height + 2 * OVERHANG);
  pen.clip();
  pen.strokeStyle = pen.fillStyle = color;

  // A line between bearings would sweep across the chart at north, and a profile has many values at a time.
  if (line.series.profiling) paintProfile(pen, line, path, color);
  else if (line.isBearing || (style === 'dots' && !line.isForecast)) {
    if (line.isForecast) pen.globalAlpha = 0.4;
    paintDots(pen, path, () => true);
  } else if (style === 'bars' && !line.isForecast) paintBars(pen, path, y.getPixelForValue(0));
  else {
    const isJoined = (i: number): boolean => i > 0 && i < count && line.trace.gaps[path.offset + i] === 0;
    if (line.isForecast) pen.setLineDash(FORECAST_DASH);
    paintStroke(pen, path, isJoined, travelOf(path) > DENSE_TRAVEL * x.width);
    if (!line.isForecast)
      paintDots(pen, path, (i) => count <= MARKED_POINTS || !(isJoined(i) || isJoined(i + 1)));
  }
  paintDoubts(pen, line, path);
  pen.restore();
}

function pathOf(line: Line, { x, y, view }: Frame): Path {
  const [from, to] = indexesWithin(line.trace, view);
  const offset = Math.max(from - 1, 0);
  const perMillisecond = x.width / (view.end - view.start);
  const bottom = y.getPixelForValue(y.min);
  const perUnit = (y.getPixelForValue(y.max) - bottom) / (y.max - y.min);
  const [xs, ys] = [line.trace.times.slice(offset, to + 1), line.trace.values.slice(offset, to + 1)];
  const [left, least] = [x.left, y.min];
  for (let i = 0; i < xs.length; i++) {
    xs[i] = left + ((xs[i] ?? NaN) - view.start) * perMillisecond;
    ys[i] = bottom + (line.plotted(ys[i] ?? NaN) - least) * perUnit;
  }
  return { xs, ys, offset };
}

function travelOf({ ys }: Path): number {
  return ys.reduce((sum, y, i) => sum + Math.abs(y - (ys[Math.max(i - 1, 0)] ?? y)), 0);
}

function paintStroke(
  pen: Pen,
  { xs, ys }: Path,
  isJoined: (index: number) => boolean,
  isDense: boolean,
): void {
  pen.lineWidth = isDense ? 1 : 1.75;
  pen.lineJoin = isDense ? 'bevel' : 'round';
  pen.beginPath();
  xs.forEach((x, i) => (isJoined(i) ? pen.lineTo(x, ys[i] ?? NaN) : pen.moveTo(x, ys[i] ?? NaN)));
  pen.stroke();
}

function paintDots(pen: Pen, { xs, ys }: Path, isDrawn: (index: number) => boolean): void {
  const isRound = xs.length <= ROUND_DOTS;
  pen.lineWidth = xs.length <= MARKED_POINTS ? 5 : 3.5;
  pen.lineCap = 'round';
  pen.beginPath();
  xs.forEach((x, i) => {
    if (!isDrawn(i)) return;
    const y = ys[i] ?? NaN;
    if (isRound) {
      pen.moveTo(x, y);
      pen.lineTo(x + 0.1, y);
    } else pen.fillRect(Math.round(x) - 1, Math.round(y) - 1, 2, 2);
  });
  pen.stroke();
}

function paintBars(pen: Pen, { xs, ys }: Path, baseline: number): void {
  const [head, tail] = pacesOf(xs);
  pen.lineWidth = clamp(0.7 * (Math.min(head, tail) || WIDEST_BAR), 1, WIDEST_BAR);
  pen.globalAlpha = 0.8;
  pen.beginPath();
  xs.forEach((x, i) => {
    const y = ys[i] ?? NaN;
    pen.moveTo(x, baseline);
    // A value of zero is not a gap.
    pen.lineTo(x, Math.abs(y - baseline) < 1 ? baseline - 1 : y);
  });
  pen.stroke();
  pen.globalAlpha = 1;
}

function paintProfile(pen: Pen, { trace: { depths } }: Line, path: Path, color: string): void {
  const deepest = depths.reduce((most, depth) => (depth > most ? depth : most), Number.MIN_VALUE);
  const shadeOf = (i: number): number =>
    Math.round((Math.max(depths[path.offset + i] ?? 0, 0) / deepest) * (DEPTH_SHADES.length - 1)) || 0;
  DEPTH_SHADES.forEach((amount, index) => {
    pen.strokeStyle = pen.fillStyle = shade(color, amount);
    paintDots(pen, path, (i) => shadeOf(i) === index);
  });
}

/** A triangle around a suspect point and a cross on a failed one, so that color is not the only sign. */
function paintDoubts(pen: Pen, { trace: { flags } }: Line, { xs, ys, offset }: Path): void {
  for (const doubt of DOUBTS.filter((each) => hasDoubt(flags, each))) {
    const marks = flags.subarray(offset, offset + xs.length).filter((flag) => doubtOf(flag) === doubt).length;
    const size = marks > LARGE_MARKS ? 0.7 : 1;
    const taken = new Set<string>();
    pen.lineWidth = 1.5 * size;
    pen.strokeStyle = DOUBT_COLORS[doubt];
    pen.beginPath();
    xs.forEach((x, i) => {
      if (doubtOf(flags[offset + i] ?? 0) !== doubt) return;
      const square = [x, ys[i] ?? NaN].map((pixels) => Math.floor(pixels / MARK_ROOM)).join();
      if (marks > LARGE_MARKS && taken.has(square)) return;
      taken.add(square);
      for (const stroke of DOUBT_SHAPES[doubt])
        stroke.forEach(([dx, dy], corner) =>
          pen[corner === 0 ? 'moveTo' : 'lineTo'](x + dx * size, (ys[i] ?? NaN) + dy * size),
        );
    });
    pen.stroke();
  }
}

// prettier-ignore
const DOUBT_SHAPES = {
  suspect: [[[0, -4.5], [4.5, 3.5], [-4.5, 3.5], [0, -4.5]]],
  failed: [[[-3.5, -3.5], [3.5, 3.5]], [[-3.5, 3.5], [3.5, -3.5]]],
} as const;
