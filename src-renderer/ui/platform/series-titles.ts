import type { Series } from '#shared/domain/model.ts';
import { formatPlacement } from '#shared/domain/format-reading.ts';
import type { UnitSystem } from '#shared/units/systems.ts';

export function placedTitle(series: Series, units: UnitSystem): string {
  const placement = formatPlacement(series, units);
  return placement ? `${series.title} · ${placement}` : series.title;
}

/** What tells a series from the rest of its family. */
export function levelTitle(series: Series, units: UnitSystem): string {
  return formatPlacement(series, units).replace(' deep', '') || 'Surface';
}
