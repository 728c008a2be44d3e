/** A value in this unit is `value * scale + offset` in the base unit of its dimension. */
export interface UnitDefinition {
  symbol: string;
  dimension: string;
  scale: number;
  offset: number;
}

type Row = [symbol: string, scale: number, offset?: number];

const FOOT = 0.3048;
const INCH = 0.0254;
const MILE = 1609.344;
const HOUR = 3600;

// Keyed by the portal's unit ids. It has two for some units, and one with a stray apostrophe.
const DIMENSIONS: Record<string, Record<string, Row>> = {
  temperature: {
    kelvin: ['K', 1],
    celsius: ['°C', 1, 273.15],
    fahrenheit: ['°F', 5 / 9, (459.67 * 5) / 9],
  },
  pressure: {
    pa: ['Pa', 1],
    Pascal: ['Pa', 1],
    hectopascal: ['hPa', 100],
    mbar: ['mbar', 100],
    kilopascal: ['kPa', 1000],
    dbar: ['dbar', 10_000],
    inhg: ['inHg', 3386.389],
    psi: ['psi', 6894.757293],
    microatmosphere: ['µatm', 0.101325],
  },
  length: {
    meters: ['m', 1],
    micrometers: ['µm', 1e-6],
    millimeters: ['mm', 0.001],
    centimeters: ['cm', 0.01],
    kilometer: ['km', 1000],
    inches: ['in', INCH],
    feet: ['ft', FOOT],
    mile: ['mi', MILE],
  },
  speed: {
    meters_per_second: ['m/s', 1],
    centimeters_per_second: ['cm/s', 0.01],
    feet_per_second: ['ft/s', FOOT],
    knots: ['kts', 1852 / HOUR],
    kilometers_per_hour: ['km/h', 1000 / HOUR],
    miles_per_hour: ['mph', MILE / HOUR],
    millimeters_per_hour: ['mm/hr', 0.001 / HOUR],
    inches_per_hour: ['in/hr', INCH / HOUR],
  },
  massConcentration: {
    kilograms_per_cubic_meter: ['kg/m³', 1],
    milligrams_per_liter: ['mg/L', 1e-3],
    micrograms_per_liter: ['µg/L', 1e-6],
  },
  conductivity: {
    siemens_per_meter: ['S/m', 1],
    millisiemens_per_centimeter: ['mS/cm', 0.1],
    microsiemens_per_centimeter: ['µS/cm', 1e-4],
  },
  discharge: { cubic_meters_per_second: ['m³/s', 1], cubic_feet_per_second: ['ft³/s', FOOT ** 3] },
  photonFlux: {
    moles_per_square_meter_second: ['mol/(m²s)', 1],
    micromoles_per_square_meter_second: ['µmol/(m²s)', 1e-6],
  },
  voltage: { volt: ['V', 1], volts: ['V', 1], millivolts: ['mV', 0.001] },
  angle: { degree: ['°', 1], "degree'": ['°', 1], radian: ['rad', 180 / Math.PI] },
  ratio: { fraction: ['', 1], percent: ['%', 0.01], parts_per_million: ['ppm', 1e-6] },
  count: { '1': ['', 1], unit: ['', 1] },
};

/** Units that convert to nothing else. */
const LONE_UNITS: Record<string, string> = {
  seconds: 's',
  watts_per_square_meter: 'W/m²',
  micromoles_per_liter: 'µmol/L',
  cells_per_milliliter: 'cells/mL',
  copies_per_milliliter: 'copies/mL',
  per_meter: 'm-1',
  per_meter_steradian: 'm-1 sr-1',
  ph: '',
  practical_salinity_unit: 'PSU',
  quinine_sulfate_units: 'QSU',
  rfu: 'RFU',
  ntu: 'NTU',
  fnu: 'FNU',
  TPM: 'TPM',
};

export const UNITS: ReadonlyMap<string, UnitDefinition> = new Map([
  ...Object.entries(DIMENSIONS).flatMap(([dimension, rows]) =>
    Object.entries(rows).map(
      ([id, [symbol, scale, offset = 0]]) => [id, { symbol, dimension, scale, offset }] as const,
    ),
  ),
  ...Object.entries(LONE_UNITS).map(
    ([id, symbol]) => [id, { symbol, dimension: id, scale: 1, offset: 0 }] as const,
  ),
]);
