import { paintOf, type Colors } from './colors.ts';
import type { BandMark, BarsMark, DotsMark, LineMark, Mark, RuleMark, SpanMark } from './figure.ts';
import { bandPath, barsPath, dotPath, dotRadius, dotsPath, linePath, type Plot } from './paths.ts';
import { isKnown } from './scales.ts';
import { boxPath, pathPoint, round, shape, type Attributes, type Shape } from './svg.ts';

/** A mark that is one path, and can be in a legend. */
export type PathMark = LineMark | DotsMark | BandMark | BarsMark | RuleMark | SpanMark;

const DASHES = { solid: undefined, dashed: '5 4', dotted: '0.5 3' };
const WEIGHTS = { thin: 0.75, normal: 1.25, bold: 2.1 };
export const SWATCH = 18;

export function isPathMark(mark: Mark): mark is PathMark {
  return mark.kind !== 'cells' && mark.kind !== 'labels' && mark.kind !== 'rose';
}

function lookOf(mark: PathMark, colors: Colors): Attributes {
  const paint = paintOf(
    mark.color ?? (mark.kind === 'rule' ? 'ink' : mark.kind === 'span' ? 'muted' : 0),
    colors,
  );
  const pen = { fill: 'none', stroke: paint, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  switch (mark.kind) {
    case 'line':
      return {
        ...pen,
        'stroke-width': WEIGHTS[mark.weight ?? 'normal'],
        'stroke-dasharray': DASHES[mark.dash ?? 'solid'],
      };
    case 'rule':
      return { ...pen, 'stroke-width': 0.9, 'stroke-dasharray': DASHES[mark.dash ?? 'dashed'] };
    case 'dots':
      return { ...pen, 'stroke-width': mark.isHollow || mark.shape ? 0.9 : 2 * dotRadius(mark) };
    case 'bars':
      return { fill: paint, ...(mark.isFaint && { 'fill-opacity': 0.35 }) };
    case 'band':
      return { fill: paint, 'fill-opacity': mark.isFaint ? 0.1 : 0.25 };
    case 'span':
      return { fill: paint, 'fill-opacity': 0.2 };
  }
}

function pathOf(mark: PathMark, plot: Plot): string {
  const { left, top, width, height } = plot.box;
  switch (mark.kind) {
    case 'line':
      return linePath(mark, plot);
    case 'dots':
      return dotsPath(mark, plot);
    case 'band':
      return bandPath(mark, plot);
    case 'bars':
      return barsPath(mark, plot);
    case 'rule': {
      const at = plot[mark.axis](mark.at);
      if (!isKnown(at)) return '';
      return mark.axis === 'x'
        ? `M${pathPoint(at, top)}v${round(height)}`
        : `M${pathPoint(left, at)}h${round(width)}`;
    }
    case 'span': {
      const scale = plot[mark.axis].copy().clamp(true);
      const [from, end] = [scale(mark.from), scale(mark.to)];
      // A span of an hour among years still shows.
      const to = end !== from && Math.abs(end - from) < 1 ? from + 1 : end;
      return mark.axis === 'x' ? boxPath(from, top, to, top + height) : boxPath(left, from, left + width, to);
    }
  }
}

export function drawMark(mark: PathMark, plot: Plot, colors: Colors): Shape {
  return shape('path', { ...lookOf(mark, colors), d: pathOf(mark, plot) });
}

/** An edge of paper under a line, which then shows on any color of a heat map. */
export function drawEdge(mark: LineMark, plot: Plot, colors: Colors): Shape {
  const width = WEIGHTS[mark.weight ?? 'normal'] + 1.25;
  const look = {
    ...lookOf(mark, colors),
    stroke: colors.paper,
    'stroke-width': width,
    'stroke-opacity': 0.75,
  };
  return shape('path', { ...look, d: linePath(mark, plot) });
}

/** A sample of the mark, which starts at `x`. */
export function drawSwatch(mark: PathMark, x: number, y: number, colors: Colors): Shape {
  if (mark.kind === 'dots')
    return shape('path', {
      ...lookOf({ ...mark, x: [], isSmall: false }, colors),
      d: dotPath(x + SWATCH / 2, y, 2.8, mark),
    });
  const isStroke = mark.kind === 'line' || mark.kind === 'rule';
  const d = isStroke ? `M${pathPoint(x, y)}h${SWATCH}` : boxPath(x, y - 5, x + SWATCH, y + 5);
  return shape('path', { ...lookOf(mark, colors), d });
}
