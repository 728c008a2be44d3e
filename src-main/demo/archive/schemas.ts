// GLOS renamed its flag columns and respelled its units, and a client may meet either set.
export interface Schema {
  /** Ends the name of every flag column. */
  flagSuffix: string;
  /** By the portal's unit id, wherever the archive spells it differently. */
  units: Record<string, string>;
}

const UNITS = {
  kelvin: 'K',
  celsius: 'degree_C',
  pa: 'Pa',
  meters: 'm',
  seconds: 's',
  volts: 'V',
  ntu: 'NTU',
  ph: '1',
  kilograms_per_cubic_meter: 'kg m-3',
  micrograms_per_liter: 'ug L-1',
  siemens_per_meter: 'S m-1',
};

export const SCHEMAS = {
  // Humidity has been reported with the unit 1, though its values were percentages.
  older: { flagSuffix: '', units: { ...UNITS, meters_per_second: 'm s-1', percent: '1' } },
  newer: { flagSuffix: '_test', units: { ...UNITS, meters_per_second: 'm/s', degree: '°' } },
} satisfies Record<string, Schema>;

export type SchemaName = keyof typeof SCHEMAS;
