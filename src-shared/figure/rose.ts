import { cumsum, max, minIndex, range, sum, tickStep } from 'd3-array';
import { HAIRLINE, strokes } from './axes.ts';
import { paintOf, type Colors } from './colors.ts';
import type { Color, RoseMark } from './figure.ts';
import { writeOverMarks } from './point-labels.ts';
import { pathPoint, round, shape, type Box, type Shape } from './svg.ts';
import { BODY, HEADING, lineHeight, SMALL, write, writeLines } from './type.ts';

const [HUB, LABEL_ROOM] = [24, 24];
/** Of a sector's angle, to each side of its middle. */
const PETAL = 0.44;

export function classColor({ classes }: RoseMark, index: number): Color {
  return { ramp: classes.length > 1 ? index / (classes.length - 1) : 0.6 };
}

export function drawRose(rose: RoseMark, box: Box, colors: Colors): Shape[] {
  const { sectors, classes, hub } = rose;
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const reach = Math.min(box.width, box.height) / 2 - LABEL_ROOM;
  const totals = sectors.map(({ shares }) => sum(shares));
  const longest = Math.max(max(totals) ?? 0, 1);
  const step = tickStep(0, longest, 3);
  const rings = range(1, Math.ceil(longest / step) + 1).map((ring) => ring * step);
  const radiusOf = (share: number): number => HUB + ((reach - HUB) * share) / (rings.length * step);
  const at = (sector: number, radius: number): [number, number] => {
    const angle = (2 * Math.PI * sector) / sectors.length;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  };
  const wedge = (sector: number, inner: number, outer: number): string => {
    const corner = (side: number, radius: number): string => pathPoint(...at(sector + side * PETAL, radius));
    const arc = (side: number, radius: number): string =>
      `A${pathPoint(radius, radius)} 0 0 ${side > 0 ? 1 : 0} ${corner(side, radius)}`;
    return `M${corner(-1, outer)}${arc(1, outer)}L${corner(1, inner)}${arc(-1, inner)}z`;
  };
  const petals = (index: number): string[] =>
    sectors.map(({ shares }, sector) => {
      const [share = 0, end = 0] = [shares[index], cumsum(shares)[index]];
      return share > 0 ? wedge(sector, radiusOf(end - share), radiusOf(end)) : '';
    });
  // The rings are labeled along the gap between the two shortest neighbors.
  const gap =
    minIndex(totals, (total, index) => Math.max(total, totals[(index + 1) % totals.length] ?? 0)) + 0.5;
  const named = range(0, sectors.length, 2);
  const centered = { 'text-anchor': 'middle' };
  const ringLook = {
    cx: round(x),
    cy: round(y),
    fill: 'none',
    stroke: colors.grid,
    'stroke-width': 1.5 * HAIRLINE,
  };
  return [
    ...[0, ...rings].map((ring) => shape('circle', { ...ringLook, r: round(radiusOf(ring)) })),
    strokes(
      named.map((sector) => `M${pathPoint(...at(sector, HUB))}L${pathPoint(...at(sector, reach))}`),
      colors.grid,
    ),
    ...classes.map((_, index) =>
      shape('path', { fill: paintOf(classColor(rose, index), colors), d: petals(index).join('') }),
    ),
    ...named.map((sector) =>
      write(
        sectors[sector]?.name ?? '',
        ...at(sector, reach + 15),
        sector % 4 === 0 ? HEADING : BODY,
        centered,
      ),
    ),
    ...rings.flatMap((ring) =>
      writeOverMarks(`${round(ring)}%`, ...at(gap, radiusOf(ring) - 4), colors.ink, colors),
    ),
    ...writeLines(hub, x, y - (hub.length * lineHeight(SMALL)) / 2, SMALL, centered),
  ];
}
