import type { Series, SeriesUnits } from '#shared/domain/model.ts';
import { converter } from '#shared/units/convert.ts';
import type { ConfigurationRecord } from './records.ts';

/** No lake comes near 1 in these units, so a bound past it was written in the metric display unit. */
const TINY_UNITS = ['kilograms_per_cubic_meter', 'moles_per_square_meter_second'];

/** The portal's 0 to 50 for oxygen means mg/L, though its 0 to 0.0004 for chlorophyll means kg/m³. */
export function alertBoundsOf(
  configuration: ConfigurationRecord | undefined,
  { canonical }: SeriesUnits,
): Series['alertBounds'] {
  if (!configuration) return null;
  const { alertMin: min, alertMax: max, canonicalUnit, metricUnit } = configuration;
  if (min === null || max === null || min >= max || canonicalUnit !== canonical.id) return null;
  if (max <= 1 || metricUnit === null || !TINY_UNITS.includes(canonical.id)) return { min, max };
  const toCanonical = converter(metricUnit, canonical.id);
  return { min: toCanonical(min), max: toCanonical(max) };
}
