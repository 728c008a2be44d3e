import { z } from 'zod';
import { canConvert } from './convert.ts';
import { UNITS } from './table.ts';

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
 * Metric, then imperial, for a parameter that the portal has no configuration for. A row goes by its own units
 * before any goes by dimension, or rain would be in knots and a filter's pores in feet.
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

export function fileUnit(units: SeriesUnits, system: FileUnitSystem): Unit {
  const replacement = system === 'metric' ? METRIC_IN_FILES.get(units.metric.id) : undefined;
  return replacement ? unitOf(replacement) : units[system];
}
