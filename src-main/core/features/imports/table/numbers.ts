// Numbers as they are written in a cell, with either decimal mark.
import type { DecimalMark } from '#shared/domain/imports.ts';

/** What a cell gives that is neither a number nor a usual way to write a missing one, which gives NaN. */
export const NOT_A_NUMBER = Infinity;

const MISSING = /^(|[-+]?(nan|inf(inity)?)|#?n\/?a|n\.?d\.?|null|none|missing|mm|[-–—.?*]+)$/i;
/** What loggers and archives write when a sensor gave nothing. */
const FILL_VALUES = new Set([-888.88, -888.9, -999, -999.9, -999.99, -6999, -7999, -9999, -9999.9, -99999]);

const SPELLED = {
  point: /^[-+]?(\d{1,3}([, ']\d{3})+|\d*)(\.\d*)?(e[-+]?\d+)?$/i,
  comma: /^[-+]?([1-9]\d{0,2}([. ']\d{3})+|\d*)(,\d*)?(e[-+]?\d+)?$/i,
};

function tidy(cell: string): string {
  return cell
    .normalize('NFKC')
    .trim()
    .replace(/^[−–](.+)|^\((\d.*)\)$|^(\d[\d.,]*)-$/, '-$1$2$3')
    .replaceAll('’', "'");
}

const [SPACE, PLUS, COMMA, MINUS, POINT, ZERO] = [32, 43, 44, 45, 46, 48];
/** A double holds so many digits exactly, and so does the power of ten that they are divided by. */
const EXACT_DIGITS = 15;

/** Nearly every cell is a few digits and a mark. Reading those in place is several times quicker than `Number`. */
function parsePlain(cell: string, mark: number): number {
  let i = 0;
  let whole = 0;
  let digits = 0;
  let scale = 0;
  let sign = 1;
  while (i < cell.length && cell.charCodeAt(i) === SPACE) i++;
  for (const first = i; i < cell.length; i++) {
    const code = cell.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) {
      whole = whole * 10 + (code - ZERO);
      scale *= 10;
      digits++;
    } else if (code === mark && scale === 0) scale = 1;
    else if (i === first && (code === MINUS || code === PLUS)) sign = code === MINUS ? -1 : 1;
    else if (code > SPACE || i < cell.length - 1) return NaN;
  }
  return digits > 0 && digits <= EXACT_DIGITS ? (sign * whole) / (scale || 1) : NaN;
}

export function parseNumber(cell: string, mark: DecimalMark): number {
  const plain = parsePlain(cell, mark === 'point' ? POINT : COMMA);
  if (plain > -888 || cell === '') return plain;

  const text = tidy(cell);
  if (MISSING.test(text)) return NaN;
  if (!SPELLED[mark].test(text) || (mark === 'point' && /^[-+]?0,/.test(text))) return NOT_A_NUMBER;
  const value = Number(
    mark === 'point' ? text.replace(/[, ']/g, '') : text.replace(/[. ']/g, '').replace(',', '.'),
  );
  return FILL_VALUES.has(value) ? NaN : Number.isFinite(value) ? value : NOT_A_NUMBER;
}

/** Under either mark. */
export function isNumber(cell: string): boolean {
  return Number.isFinite(parseNumber(cell, 'point')) || Number.isFinite(parseNumber(cell, 'comma'));
}

export function isText(cell: string): boolean {
  return parseNumber(cell, 'point') === NOT_A_NUMBER && parseNumber(cell, 'comma') === NOT_A_NUMBER;
}

export interface NumberColumn {
  cells: readonly string[];
  /** The largest reading that its quantity can have. */
  most: number;
}

/** The mark that the cells show, or else a cell such as 1,269 that could be read with either. */
export function findDecimalMark(
  columns: readonly NumberColumn[],
  separator: string | null,
): { mark: DecimalMark } | { mark: null; example: string } {
  let [lead, hasPoints, example] = [0, false, ''];
  for (const { cells, most } of columns) {
    for (const cell of cells) {
      const [point, comma] = [parseNumber(cell, 'point'), parseNumber(cell, 'comma')];
      if (Object.is(point, comma)) continue;
      if (point === NOT_A_NUMBER || comma === NOT_A_NUMBER) lead += point === NOT_A_NUMBER ? -1 : 1;
      else if (tidy(cell).includes('.')) hasPoints = true;
      else if (point > most && comma <= most) lead--;
      else example ||= cell.trim();
    }
  }
  if (lead !== 0) return { mark: lead > 0 ? 'point' : 'comma' };
  // Semicolons part the cells where commas are taken.
  if (!hasPoints && separator === ';') return { mark: 'comma' };
  return example === '' ? { mark: 'point' } : { mark: null, example };
}
