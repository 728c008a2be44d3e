import type { Series } from '#shared/model.ts';

/** The rows of a comparison, and the standard names that count as each. */
export const COMPARED_QUANTITIES: Record<string, RegExp> = {
  'Water temperature': /^sea_(water|surface)_temperature$/,
  'Wave height': /^sea_surface_wave_significant_height$/,
  'Wave period': /^sea_surface_wave_(period|mean_period|significant_period)/,
  'Wave direction': /^sea_surface_wave_from_direction/,
  'Air temperature': /^air_temperature$/,
  'Wind speed': /^wind_speed$/,
  'Wind gust': /^wind_speed_of_gust$/,
  'Wind direction': /^wind_from_direction$/,
  'Dew point': /^dew_point_temperature$/,
  'Air pressure': /^air_pressure/,
  'Relative humidity': /^relative_humidity$/,
  'Solar radiation': /^surface_downwelling_(shortwave|photosynthetic_photon)_flux_in_air$/,
  pH: /^sea_water_ph_/,
  'Dissolved oxygen': /_of_oxygen_in_sea_water$/,
  Conductivity: /^sea_water_.*conductivity/,
  Chlorophyll: /chlorophyll/,
  Turbidity: /^sea_water_turbidity/,
  'Blue-green algae': /phycocyanin|blue_green_algae/,
};

/** The series that speaks for a quantity: one that has a reading, as near the surface as there is. */
export function seriesFor(quantity: RegExp, series: readonly Series[]): Series | undefined {
  const levelOf = ({ depth, channel }: Series): number => depth ?? (channel === null ? 0 : Number.MAX_VALUE);
  return series
    .filter(({ hidden, standardName }) => !hidden && quantity.test(standardName ?? ''))
    .sort((a, b) => Number(!a.latest) - Number(!b.latest) || levelOf(a) - levelOf(b))[0];
}

/** A row counts as pinned when any parameter that counts as its quantity is. */
export function pinnedRowsFirst<T>(rows: [title: string, T][], pinned: readonly string[]): [string, T][] {
  const rank = (title: string): number =>
    Number(pinned.some((name) => COMPARED_QUANTITIES[title]?.test(name)));
  return rows.toSorted(([a], [b]) => rank(b) - rank(a));
}
