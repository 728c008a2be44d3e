import { clamp } from '../units/numbers.ts';
import { paintOf, type Colors } from './colors.ts';
import type { LabelsMark } from './figure.ts';
import { dotPath, isInside, type Plot } from './paths.ts';
import { shape, type Box, type Shape } from './svg.ts';
import { lineHeight, SMALL, widthOf, write } from './type.ts';

const GAP = 4;

function overlap(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

/** Each text takes the first free place round its point, within the plot. */
export function drawPointLabels(marks: readonly LabelsMark[], { box, x, y }: Plot, colors: Colors): Shape[] {
  const points = marks
    .flatMap(({ points, color = 'ink' }) =>
      points.map((point) => ({
        text: point.text,
        x: x(point.x),
        y: y(point.y),
        paint: paintOf(color, colors),
      })),
    )
    .filter((point) => isInside(box, point.x, point.y));
  const taken: Box[] = points.map((point) => ({ left: point.x - 2, top: point.y - 2, width: 4, height: 4 }));
  return points.flatMap(({ text, x, y, paint }) => {
    const dot = shape('path', {
      d: dotPath(x, y, 2),
      stroke: paint,
      'stroke-width': 4,
      'stroke-linecap': 'round',
    });
    const [width, height] = [widthOf(text, SMALL) + 2, lineHeight(SMALL)];
    const centered = clamp(x - width / 2, box.left + 1, box.left + box.width - width - 1);
    const [before, after, above, level] = [x - GAP - width, x + GAP, y - GAP - height, y - height / 2];
    const place = [
      { left: centered, top: above },
      { left: after, top: level },
      { left: before, top: level },
      { left: after, top: above },
      { left: before, top: above },
      { left: centered, top: y + GAP },
    ]
      .map((corner) => ({ ...corner, width, height }))
      .find(
        (each) =>
          isInside(box, each.left, each.top) &&
          isInside(box, each.left + width, each.top + height) &&
          !taken.some((other) => overlap(each, other)),
      );
    if (!place) return [dot];
    taken.push(place);
    return [dot, ...writeOverMarks(text, place.left + width / 2, place.top + height / 2, paint, colors)];
  });
}

/** Small text on a patch of paper, which keeps it legible over lines. */
export function writeOverMarks(text: string, x: number, y: number, fill: string, colors: Colors): Shape[] {
  const [width, height] = [Math.ceil(widthOf(text, SMALL)), Math.ceil(SMALL.size)];
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  return [
    shape('rect', { x: left, y: top, width, height, rx: 2, fill: colors.paper, 'fill-opacity': 0.75 }),
    write(text, x, y, SMALL, { fill, 'text-anchor': 'middle' }),
  ];
}
