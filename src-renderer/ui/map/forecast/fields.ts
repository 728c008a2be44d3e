// How each forecast field is named, measured and colored.
import type { ForecastField } from '#shared/forecast.ts';
import type { SeriesUnits } from '#shared/model.ts';
import { converter } from '#shared/units/convert.ts';
import { resolveUnits, type UnitSystem } from '#shared/units/systems.ts';

export interface FieldLook {
  title: string;
  units: SeriesUnits;
  /** The scale runs from zero to this, in the grid's unit. */
  top: number;
  /** Below 1, the low values that are most of a field get more of the scale. */
  exponent: number;
  /** Evenly spaced, and rising steadily in lightness, so that they read in order without color vision too. */
  colors: string[];
  /** The legend's marks, in the user's unit. */
  ticks: Record<UnitSystem, number[]>;
  /** Null for a field that does not flow. */
  flow: {
    sense: 'from' | 'toward';
    /** Pixels that a particle goes at the top speed. */ travel: number;
  } | null;
}

/** The units that the portal gives the same quantity's readings, so that map and buoys agree. */
function unitsOf(canonicalUnit: string, metricUnit: string, imperialUnit: string): SeriesUnits {
  return resolveUnits({ canonicalUnit, metricUnit, imperialUnit, symbols: {} });
}

export const FIELD_LOOKS: Record<ForecastField, FieldLook> = {
  temperature: {
    title: 'Water temperature',
    units: unitsOf('celsius', 'celsius', 'fahrenheit'),
    top: 29.5,
    exponent: 0.75,
    colors: [
      '#07294a',
      '#0c4f9c',
      '#3f6bdc',
      '#8a70dc',
      '#c873bf',
      '#ee8293',
      '#fb9f62',
      '#fcc750',
      '#f6f283',
    ],
    ticks: { metric: [0, 2, 5, 10, 15, 20, 25], imperial: [32, 40, 50, 60, 70] },
    flow: null,
  },
  current: {
    title: 'Water current',
    units: unitsOf('meters_per_second', 'centimeters_per_second', 'knots'),
    top: 1.3,
    exponent: 0.5,
    colors: ['#081f38', '#0c4262', '#0e6d7f', '#1f988a', '#62be7f', '#b3d976', '#f7f1a3'],
    ticks: { metric: [0, 5, 20, 50, 80], imperial: [0, 0.1, 0.5, 1, 1.5] },
    flow: { sense: 'toward', travel: 170 },
  },
  wind: {
    title: 'Wind speed',
    units: unitsOf('meters_per_second', 'knots', 'knots'),
    top: 15,
    exponent: 1,
    colors: ['#141a45', '#23357f', '#2659a8', '#2b83bd', '#4aaac4', '#8fcfc9', '#e2f2d5'],
    ticks: { metric: [0, 5, 10, 15, 20, 25], imperial: [0, 5, 10, 15, 20, 25] },
    flow: { sense: 'from', travel: 130 },
  },
};

export interface Tick {
  value: number;
  /** From 0 to 1 along the scale. */
  position: number;
}

export function ticksOf({ units, top, exponent, ticks }: FieldLook, system: UnitSystem): Tick[] {
  const toGridUnit = converter(units[system].id, units.canonical.id);
  return ticks[system].map((value) => ({ value, position: (toGridUnit(value) / top) ** exponent }));
}
