import { UNITS } from './table.ts';

/** Other ways that archives write our units, in the form that `simplify` gives. */
const SPELLINGS: Record<string, string> = {
  kelvin: 'degk degreek degreekelvin kelvins',
  celsius: 'c degc degreec degreecelsius',
  fahrenheit: 'f degf degreef degreefahrenheit',
  pa: 'pascals',
  mbar: 'millibar millibars mb',
  dbar: 'decibar decibars',
  psi: 'psia psig',
  percent: '%sat %saturation %rh pct',
  meters: 'meter metre metres',
  feet: 'foot',
  meters_per_second: 'ms-1 meter/second meters/second',
  centimeters_per_second: 'cms-1',
  knots: 'knot kt kn',
  kilometers_per_hour: 'kmh-1 kmh kph km/hr',
  miles_per_hour: 'mih-1',
  millimeters_per_hour: 'mmh-1 mm/h',
  inches_per_hour: 'inh-1 in/h',
  kilograms_per_cubic_meter: 'kgm-3',
  milligrams_per_liter: 'mgl-1 mgl',
  micrograms_per_liter: 'ugl-1 ugl',
  micromoles_per_liter: 'umoll-1',
  siemens_per_meter: 'sm-1',
  millisiemens_per_centimeter: 'mscm-1 mscm',
  microsiemens_per_centimeter: 'uscm-1 uscm',
  cubic_meters_per_second: 'm3s-1',
  cubic_feet_per_second: 'ft3s-1',
  moles_per_square_meter_second: 'molm-2s-1',
  micromoles_per_square_meter_second: 'umolm-2s-1',
  watts_per_square_meter: 'wm-2',
  cells_per_milliliter: 'cellsml-1 1ml-1',
  copies_per_milliliter: 'copiesml-1',
  degree: 'degreeeast arcdegree angulardegree',
  radian: 'radians',
  seconds: 'sec second',
  practical_salinity_unit: '1e-3',
  ntu: 'ntu+',
};

/** Degrees, with any words on where they count from. */
const COMPASS =
  /^(compass)?(°|deg(rees?)?)([(),]|true|north|mag(netic)?|clockwise|cw|from|relativeto|[tnm]\b)*$/;

function simplify(spelling: string): string {
  return spelling
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('μ', 'u')
    .replace(/^degrees/, 'degree')
    .replace(/ as [a-z]$/, '')
    .replace(/[\s_.^*]/g, '');
}

// Later entries win, so of two ids for one unit the first in the table is the one found.
const IDS = new Map([
  ...[...UNITS]
    .reverse()
    .flatMap(([id, { symbol }]) => [id, symbol].map((text) => [simplify(text), id] as const)),
  ...Object.entries(SPELLINGS).flatMap(([id, texts]) => texts.split(' ').map((text) => [text, id] as const)),
]);

/** Our id for a unit as an archive spells it, the spelling itself if it is unknown, or null for no unit. */
export function unitIdOf(spelling: string | null | undefined): string | null {
  const simple = simplify(spelling ?? '');
  if (['', '1', 'unit', 'unitless', 'none'].includes(simple)) return null;
  return IDS.get(COMPASS.test(simple) ? 'degree' : simple) ?? spelling?.trim() ?? null;
}
