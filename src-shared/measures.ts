// What a platform measures, in the words of the map's filters.
export const WATER_MEASURES = [
  'oxygen',
  'chlorophyll',
  'blue_green_algae',
  'microcystin',
  'turbidity',
  'ph',
  'conductivity',
] as const;
export const WEATHER_MEASURES = ['wind', 'waves', 'air_temperature', 'air_pressure'] as const;
export const MEASURES = [...WATER_MEASURES, ...WEATHER_MEASURES] as const;
export type Measure = (typeof MEASURES)[number];

/** A platform that measures any of these watches for harmful algal blooms. */
export const BLOOM_MEASURES: readonly Measure[] = ['chlorophyll', 'blue_green_algae', 'microcystin'];

const DEFINITIONS: Record<Measure, [title: string, standardNames: RegExp]> = {
  oxygen: ['Dissolved oxygen', /oxygen/],
  chlorophyll: ['Chlorophyll', /chlorophyll/],
  blue_green_algae: ['Blue-green algae', /phycocyanin|blue_green_algae/],
  microcystin: ['Microcystin', /microcystin(_concentration)?$/],
  turbidity: ['Turbidity', /turbidity/],
  ph: ['pH', /_ph_/],
  conductivity: ['Conductivity', /conductivity/],
  wind: ['Wind', /^wind_/],
  waves: ['Waves', /_wave_/],
  air_temperature: ['Air temperature', /^air_temperature/],
  air_pressure: ['Air pressure', /^air_pressure/],
};

export function measureTitle(measure: Measure): string {
  return DEFINITIONS[measure][0];
}

export function measuresOf(standardNames: readonly string[]): Measure[] {
  return MEASURES.filter((measure) => standardNames.some((name) => DEFINITIONS[measure][1].test(name)));
}
