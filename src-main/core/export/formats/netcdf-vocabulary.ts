import type { Column } from '../table/table.ts';
import type { Attributes } from './netcdf-encoder.ts';
import { isStandardName } from './netcdf-standard-names.ts';

/** The UDUNITS spelling of each unit, by its id in `UNITS`. */
const UDUNITS = new Map(
  Object.entries({
    kelvin: 'K',
    celsius: 'degree_Celsius',
    fahrenheit: 'degree_Fahrenheit',
    pa: 'Pa',
    Pascal: 'Pa',
    hectopascal: 'hPa',
    mbar: 'mbar',
    kilopascal: 'kPa',
    dbar: 'dbar',
    inhg: 'inch_Hg',
    psi: 'psi',
    microatmosphere: 'uatm',
    meters: 'm',
    micrometers: 'um',
    millimeters: 'mm',
    centimeters: 'cm',
    kilometer: 'km',
    inches: 'inch',
    feet: 'ft',
    feet_per_second: 'ft s-1',
    mile: 'mile',
    meters_per_second: 'm s-1',
    centimeters_per_second: 'cm s-1',
    knots: 'knot',
    kilometers_per_hour: 'km h-1',
    miles_per_hour: 'mile h-1',
    millimeters_per_hour: 'mm h-1',
    inches_per_hour: 'inch h-1',
    kilograms_per_cubic_meter: 'kg m-3',
    milligrams_per_liter: 'mg L-1',
    micrograms_per_liter: 'ug L-1',
    siemens_per_meter: 'S m-1',
    millisiemens_per_centimeter: 'mS cm-1',
    microsiemens_per_centimeter: 'uS cm-1',
    cubic_meters_per_second: 'm3 s-1',
    cubic_feet_per_second: 'ft3 s-1',
    moles_per_square_meter_second: 'mol m-2 s-1',
    micromoles_per_square_meter_second: 'umol m-2 s-1',
    volt: 'V',
    volts: 'V',
    millivolts: 'mV',
    degree: 'degree',
    "degree'": 'degree',
    radian: 'radian',
    fraction: '1',
    percent: 'percent',
    parts_per_million: 'ppm',
    '1': '1',
    unit: '1',
    seconds: 's',
    watts_per_square_meter: 'W m-2',
    micromoles_per_liter: 'umol L-1',
    cells_per_milliliter: 'mL-1',
    copies_per_milliliter: 'mL-1',
    per_meter: 'm-1',
    per_meter_steradian: 'm-1 sr-1',
    ph: '1',
    practical_salinity_unit: '1',
    quinine_sulfate_units: 'ppb',
    rfu: '1',
    ntu: '1',
    fnu: '1',
    TPM: '1',
  }),
);

/** CF tells the two apart by their units. */
const DEGREES = new Map([
  ['latitude', 'degree_north'],
  ['longitude', 'degree_east'],
]);

/** What a series measures and in what unit, in CF's terms as far as they go and else in the portal's. */
export function describeQuantity({ series, unit }: Column): Attributes {
  const name = series.standardName ?? '';
  const spelling = UDUNITS.get(unit.id);
  const units = spelling === 'degree' ? (DEGREES.get(name) ?? spelling) : spelling;
  // UDUNITS has no word for such scales as NTU.
  const scale = (units === '1' || units === 'ppb') && unit.symbol ? ` (${unit.symbol})` : '';
  return {
    long_name: series.title + scale,
    [isStandardName(name, unit.id) ? 'standard_name' : 'portal_standard_name']: series.standardName,
    units: units ?? (unit.id || null),
    vertical_datum: series.datum?.name ?? null,
  };
}
