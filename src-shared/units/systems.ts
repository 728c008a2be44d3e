import { z } from 'zod';
import { trimNoise } from './numbers.ts';
import { UNITS } from './table.ts';

export type Converter = (value: number) => number;

// Subtracting an offset of some hundreds leaves noise near 1e-13, however small the result.
const OFFSET_STEPS = 1e10;

const unchanged: Converter = (value) => value;

export function canConvert(fromId: string, toId: string): boolean {
  const dimension = UNITS.get(fromId)?.dimension;
  return dimension !== undefined && dimension === UNITS.get(toId)?.dimension;
}

/** Whether values in one unit can join values in another. A missing unit is taken to be the other's. */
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
  if (offset === 0 && scale === 1) return unchanged;
  // One function for both kinds, so that V8 can inline it into a column's loop.
  return (value) =>
    offset === 0
      ? trimNoise(value * scale)
      : Math.round((value * scale + offset) * OFFSET_STEPS) / OFFSET_STEPS + 0;
}

/** The same column when there is nothing to convert. */
export function convertColumn(column: Float64Array, convert: Converter): Float64Array {
  if (convert === unchanged) return column;
  const converted = new Float64Array(column.length);
  // A sensor often repeats its last reading.
  for (let i = 0, last = NaN, result = NaN; i < column.length; i++) {
    const value = column[i] ?? NaN;
    if (!Object.is(value, last)) result = convert((last = value));
    converted[i] = result;
  }
  return converted;
}

export const unitSchema = z.object({ id: z.string(), symbol: z.string() });
export type Unit = z.infer<typeof unitSchema>;

export const seriesUnitsSchema = z.object({
  canonical: unitSchema,
  metric: unitSchema,
  imperial: unitSchema,
});
export type SeriesUnits = z.infer<typeof seriesUnitsSchema>;

export const UNIT_SYSTEMS = ['metric', 'imperial'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

export const FILE_UNIT_SYSTEMS = [...UNIT_SYSTEMS, 'canonical'] as const;
export type FileUnitSystem = (typeof FILE_UNIT_SYSTEMS)[number];

/** What the portal says of a parameter's units. */
export interface UnitConfiguration {
  canonicalUnit: string | null;
  metricUnit: string | null;
  imperialUnit: string | null;
  /** By unit id. They can say more than our table does, as in `mg/L as N`. */
  symbols: Record<string, string>;
}

// The portal shows knots and millibars even in metric; files keep to SI.
const METRIC_IN_FILES = new Map([
  ['knots', 'meters_per_second'],
  ['centimeters_per_second', 'meters_per_second'],
  ['mbar', 'hectopascal'],
]);

export function unitOf(id: string, symbols: Record<string, string> = {}): Unit {
  const portalSymbol = Object.hasOwn(symbols, id) ? symbols[id] : undefined;
  return { id, symbol: portalSymbol ?? UNITS.get(id)?.symbol ?? id };
}

/** A unit that our table cannot reach stays canonical, so a value never gets a label it does not have. */
export function resolveUnits(configuration: UnitConfiguration | undefined): SeriesUnits {
  const canonical = unitOf(configuration?.canonicalUnit ?? '', configuration?.symbols);
  const reachable = (id: string | null | undefined): Unit =>
    id && canConvert(canonical.id, id) ? unitOf(id, configuration?.symbols) : canonical;
  return {
    canonical,
    metric: reachable(configuration?.metricUnit),
    imperial: reachable(configuration?.imperialUnit),
  };
}

/**
 * Metric, then imperial, for a parameter that the portal has no configuration for. A row goes by its own
 * units before any goes by dimension, or rain would be in knots and a filter's pores in feet.
 */
const USUAL_UNITS = [
  ['celsius', 'fahrenheit'],
  ['meters', 'feet'],
  ['millimeters', 'inches'],
  ['micrometers', 'micrometers'],
  ['meters_per_second', 'knots'],
  ['millimeters_per_hour', 'inches_per_hour'],
  ['hectopascal', 'inhg'],
  ['dbar', 'dbar'],
  ['microatmosphere', 'microatmosphere'],
  ['microsiemens_per_centimeter', 'microsiemens_per_centimeter'],
];

export function unitsFromOwn(canonicalUnit: string): SeriesUnits {
  const [metricUnit = null, imperialUnit = null] =
    USUAL_UNITS.find((pair) => pair.includes(canonicalUnit)) ??
    USUAL_UNITS.find(([metric = '']) => canConvert(canonicalUnit, metric)) ??
    [];
  return resolveUnits({ canonicalUnit, metricUnit, imperialUnit, symbols: {} });
}

/** The portal's units for `current_speed`. Every current's speed takes them, so that the map and buoys agree. */
export function currentSpeedUnits(canonicalUnit: string): SeriesUnits {
  return resolveUnits({
    canonicalUnit,
    metricUnit: 'centimeters_per_second',
    imperialUnit: 'miles_per_hour',
    symbols: {},
  });
}

export function fileUnit(units: SeriesUnits, system: FileUnitSystem): Unit {
  const replacement = system === 'metric' ? METRIC_IN_FILES.get(units.metric.id) : undefined;
  return replacement ? unitOf(replacement) : units[system];
}
