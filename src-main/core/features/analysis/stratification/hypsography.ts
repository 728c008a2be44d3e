// A lake's area at each depth, from a table as people save it.
import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { converter } from '#shared/units/systems.ts';
import { findDecimalMark, isNumber, parseNumber } from '#core/features/imports/table/numbers.ts';
import { splitter } from '#core/features/imports/table/split-text.ts';

/** In meters. No lake is deeper. */
const DEEPEST = 2000;
/** Commas and spaces come last, since they are also found within numbers. */
const SEPARATORS = ['\t', ';', '|', ',', ' '];

/** Depths are meters from the surface down. Areas may be in any one unit, since only their shares matter. */
export const hypsographySchema = z
  .object({
    name: z.string().max(1000),
    depths: z.array(z.number().min(0).max(DEEPEST)).min(2),
    areas: z.array(z.number().min(0)),
  })
  .refine(
    ({ depths, areas }) =>
      depths.length === areas.length &&
      (areas[0] ?? 0) > 0 &&
      depths.every((depth, i) => (i === 0 ? depth === 0 : depth > (depths[i - 1] ?? NaN))),
  );
export type Hypsography = z.infer<typeof hypsographySchema>;

type Row = readonly string[];
type Refuse = (cause: string) => SeicheError;

interface Contour {
  line: number;
  depth: number;
  area: number;
}

export function readHypsography({ name, text }: { name: string; text: string }): Hypsography {
  const refuse: Refuse = (cause) =>
    new SeicheError('invalid-input', `${name} is not a hypsography. ${cause}`);
  const contours = contoursIn(text, refuse).sort((a, b) => a.depth - b.depth);
  const [surface, bottom] = [contours[0], contours.at(-1)];
  if (!surface || !bottom || bottom.depth === surface.depth)
    throw refuse('It needs the areas at two depths or more.');
  if (surface.depth !== 0 || surface.area <= 0)
    throw refuse("It needs the lake's area at depth 0, and no depth above that.");
  if (bottom.depth > DEEPEST) throw refuse(`Line ${bottom.line} has a depth of ${bottom.depth} m.`);
  const distinct = contours.filter(({ line, depth, area }, i) => {
    const above = contours[i - 1];
    if (area < 0) throw refuse(`Line ${line} has a negative area.`);
    if (depth === above?.depth && area !== above.area)
      throw refuse(`Lines ${above.line} and ${line} give two areas for one depth.`);
    if (above && area > above.area)
      throw refuse(
        `Line ${line} has a larger area than the depth above it. Give the whole area that each contour encloses.`,
      );
    return depth !== above?.depth;
  });
  return { name, depths: distinct.map(({ depth }) => depth), areas: distinct.map(({ area }) => area) };
}

function isData(row: Row): boolean {
  return row.filter(isNumber).length >= 2;
}

function contoursIn(text: string, refuse: Refuse): Contour[] {
  const lines = text.replace(/\r\n?/g, '\n');
  const { separator, rows } = SEPARATORS.map((separator) => {
    const { rows } = splitter(separator, '\n')(lines, true);
    return { separator, rows, count: rows.filter(isData).length };
  }).reduce((best, next) => (next.count > best.count ? next : best));
  if (!rows.some(isData))
    throw refuse(
      'It needs a column of depths and a column of areas, as plain numbers in a text file such as CSV.',
    );

  const { start, depth, area, isInFeet } = findColumns(rows, refuse);
  const body = rows
    .map((row, index) => ({
      line: index + 1,
      depth: row[depth]?.trim() ?? '',
      area: row[area]?.trim() ?? '',
    }))
    .slice(start);
  // Notes, totals and repeated headings have no depth. Within the table, an area that lacks one is a slip.
  const end = body.findLastIndex((row) => isNumber(row.depth));
  const used = body.filter((row, index) => isNumber(row.depth) || (index < end && isNumber(row.area)));
  const found = findDecimalMark(
    [
      { cells: used.map((row) => row.depth), most: DEEPEST },
      { cells: used.map((row) => row.area), most: Infinity },
    ],
    separator,
  );
  if (!found.mark)
    throw refuse(
      `In ${found.example} the comma could mark decimals or thousands. Write the numbers without commas.`,
    );

  const read = (cell: string, line: number, what: string): number => {
    const value = parseNumber(cell, found.mark);
    if (!Number.isFinite(value))
      throw refuse(`Line ${line} has ${cell ? `"${cell}"` : 'nothing'} for its ${what}.`);
    return value;
  };
  const toMeters = converter(isInFeet ? 'feet' : 'meters', 'meters');
  const contours = used.map(({ line, ...row }) => ({
    line,
    depth: toMeters(read(row.depth, line, 'depth')),
    area: read(row.area, line, 'area'),
  }));
  const isDownNegative = contours.every((each) => each.depth <= 0);
  return isDownNegative ? contours.map((each) => ({ ...each, depth: Math.abs(each.depth) })) : contours;
}

/** By their headings, or else the depth is the first of two. */
function findColumns(
  rows: readonly Row[],
  refuse: Refuse,
): { start: number; depth: number; area: number; isInFeet: boolean } {
  const isDepth = (cell: string): boolean => /depth|profondeur|^\W*z\b/i.test(cell);
  const isArea = (cell: string): boolean => /area|superficie/i.test(cell);
  const header = rows.findIndex(
    (row) => row.some(isDepth) && row.some((cell) => isArea(cell) && !isDepth(cell)),
  );
  const full = rows.findIndex((row, index) => index > header && isData(row));
  const [first = [], start] = [rows[full], header === -1 ? full : header + 1];
  const numeric = [...first.keys()].filter((index) => isNumber(first[index] ?? ''));
  const above = rows.slice(Math.max(header, 0), full);
  const headingOf = (index: number): string => above.map((row) => row[index] ?? '').join(' ');
  // Where spaces part the cells, a heading of two words no longer stands over its column.
  const isAligned = header !== -1 && (rows[header]?.findLastIndex((cell) => cell.trim()) ?? 0) < first.length;
  const words = above.flat().join(' ');
  const inFeet = (heading: string): boolean =>
    /(?<!sq\w*\W*)(?<![a-z])(ft|feet|foot)(?![a-z]|\^?[2²])/i.test(heading);

  const area = numeric.find((index) => isArea(headingOf(index)));
  const depth = numeric.find((index) => index !== area && isDepth(headingOf(index)));
  if (isAligned && depth !== undefined && area !== undefined)
    return { start, depth, area, isInFeet: inFeet(headingOf(depth)) };
  const [left, right, ...more] = numeric;
  if (left === undefined || right === undefined || more.length > 0)
    throw refuse('Head one column "depth" and one "area".');
  const isAreaFirst =
    header !== -1 && (rows[header]?.findIndex(isArea) ?? 0) < (rows[header]?.findIndex(isDepth) ?? 0);
  return {
    start,
    depth: isAreaFirst ? right : left,
    area: isAreaFirst ? left : right,
    isInFeet: inFeet(words),
  };
}
