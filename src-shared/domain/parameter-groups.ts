/** In the order that screens list them. */
export const GROUPS = [
  'water_temperature',
  'waves',
  'wind',
  'air_quality',
  'currents',
  'water_quality',
  'water_property',
  'omics',
  'other',
  'diagnostics',
] as const;
export type Group = (typeof GROUPS)[number];

export const GROUP_TITLES: Record<Group, string> = {
  water_temperature: 'Water temperature',
  waves: 'Waves',
  wind: 'Wind',
  air_quality: 'Air and weather',
  currents: 'Currents',
  water_quality: 'Water quality',
  water_property: 'Water properties',
  omics: 'Omics',
  other: 'Other',
  diagnostics: 'Diagnostics',
};

/** In meters. A sensor no deeper than this stands for the surface. */
export const SURFACE_DEPTH = 3;
