import { UNITS } from './table.ts';

export type Converter = (value: number) => number;

// A double holds about 16 digits; arithmetic spoils the last few.
const TRUSTED_DIGITS = 12;
// Subtracting an offset of some hundreds leaves noise near 1e-13, however small the result.
const OFFSET_STEPS = 1e10;

/** The powers of ten that a double holds exactly. */
const POWERS = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

export function trimNoise(value: number): number {
  // By arithmetic where that is exact, because going through text is ten times slower.
  const power = POWERS[TRUSTED_DIGITS - 1 - Math.floor(Math.log10(Math.abs(value)))];
  return power ? Math.round(value * power) / power : Number(value.toPrecision(TRUSTED_DIGITS));
}

const unchanged: Converter = (value) => value;

export function canConvert(fromId: string, toId: string): boolean {
  const dimension = UNITS.get(fromId)?.dimension;
  return dimension !== undefined && dimension === UNITS.get(toId)?.dimension;
}

/** Whether values in one unit can join values in another. With no unit they are taken to be in the other's. */
export function fitsUnit(id: string | null, otherId: string | null): boolean {
  return !id || !otherId || id === otherId || canConvert(id, otherId);
}

/** Converts with the noise trimmed: 10.82, not 10.82000000000005. Equal or unknown units change nothing. */
export function converter(fromId: string, toId: string): Converter {
  const from = UNITS.get(fromId);
  const to = UNITS.get(toId);
  if (!from || from.dimension !== to?.dimension) return unchanged;

  const scale = from.scale / to.scale;
  const offset = (from.offset - to.offset) / to.scale;
  if (offset !== 0) return (value) => Math.round((value * scale + offset) * OFFSET_STEPS) / OFFSET_STEPS + 0;
  if (scale !== 1) return (value) => trimNoise(value * scale);
  return unchanged;
}

/** The same column when there is nothing to convert. */
export function convertColumn(column: Float64Array, convert: Converter): Float64Array {
  if (convert === unchanged) return column;
  const converted = new Float64Array(column.length);
  for (let i = 0; i < column.length; i++) converted[i] = convert(column[i] ?? NaN);
  return converted;
}
