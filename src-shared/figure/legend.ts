import { group, max } from 'd3-array';
import type { Colors } from './colors.ts';
import type { Mark } from './figure.ts';
import { drawSwatch, isPathMark, SWATCH, type PathMark } from './marks.ts';
import { classColor } from './rose.ts';
import type { Shape } from './svg.ts';
import { BODY, lineHeight, widthOf, wrap, writeLines } from './type.ts';

const [AFTER_SWATCH, BETWEEN] = [5, 14];
/** More entries than this line up in columns. */
const FEW = 6;

export type Legend = [label: string, marks: PathMark[]][];

export function legendOf(marks: readonly Mark[]): Legend {
  const named = marks
    .flatMap((mark): PathMark[] => {
      if (mark.kind !== 'rose') return isPathMark(mark) ? [mark] : [];
      return mark.classes.map((label, index) => ({
        kind: 'bars',
        x: [],
        y: [],
        label,
        color: classColor(mark, index),
      }));
    })
    .filter(({ label }) => label);
  return [...group(named, ({ label }) => label ?? '')];
}

/** Sets the entries in rows, like words. */
export function drawLegend(
  legend: Legend,
  left: number,
  top: number,
  width: number,
  colors: Colors,
): { shapes: Shape[]; height: number } {
  const entries = legend.map(([label, marks]) => {
    const lines = wrap(label, width - SWATCH - AFTER_SWATCH);
    return { marks, lines, width: SWATCH + AFTER_SWATCH + (max(lines, (line) => widthOf(line)) ?? 0) };
  });
  const column = entries.length > FEW ? max(entries, (entry) => entry.width) : undefined;
  const shapes: Shape[] = [];
  let [x, y, height] = [0, 0, 0];
  for (const entry of entries) {
    if (x > 0 && x + entry.width > width) [x, y] = [0, height];
    shapes.push(
      ...entry.marks
        .slice(0, 3)
        .map((mark) => drawSwatch(mark, left + x, top + y + lineHeight(BODY) / 2, colors)),
      ...writeLines(entry.lines, left + x + SWATCH + AFTER_SWATCH, top + y),
    );
    height = Math.max(height, y + entry.lines.length * lineHeight(BODY));
    x += (column ?? entry.width) + BETWEEN;
  }
  return { shapes, height };
}
