import type { DemoQuantity } from './conditions.ts';
import * as lake from './conditions.ts';
import { OMICS_QUANTITIES } from './omics-quantities.ts';
import { SAMPLE_QUANTITIES } from './sample-quantities.ts';

function plus(jump: number): (value: number) => number {
  return (value) => value + jump;
}

export const ZERO_CELSIUS = 273.15;
const TEMPERATURE = { units: ['kelvin', 'celsius', 'fahrenheit'], decimals: 2, spike: plus(12) } as const;
const WIND = { units: ['meters_per_second', 'knots', 'knots'], decimals: 1, spike: plus(25) } as const;
const CURRENT = {
  units: ['meters_per_second', 'centimeters_per_second', 'miles_per_hour'],
  decimals: 3,
  spike: plus(1.2),
} as const;
const BEARING = {
  units: ['degree'],
  decimals: 0,
  spike: (degrees: number) => (degrees + 180) % 360,
} as const;

/** What the demo's sensors measure, by standard name, in canonical units. */
export const QUANTITIES = {
  sea_water_temperature: {
    ...TEMPERATURE,
    title: 'Water temperature',
    alertBounds: [263, 333],
    description: 'How warm the water is at the depth of the sensor.',
    measure: (site, time, depth) => ZERO_CELSIUS + lake.waterTemperature(site, time, depth),
  },
  air_temperature: {
    ...TEMPERATURE,
    title: 'Air temperature',
    alertBounds: [228, 338],
    description: 'How warm the air is a few meters above the lake.',
    measure: (site, time) => ZERO_CELSIUS + lake.airTemperature(site, time),
  },
  dew_point_temperature: {
    ...TEMPERATURE,
    title: 'Dew point',
    description: 'How far the air must cool before fog or dew forms.',
    measure: (site, time) => ZERO_CELSIUS + lake.airTemperature(site, time) - 4 + lake.flutter(site, time),
  },
  air_pressure: {
    title: 'Air pressure',
    alertBounds: [50_000, 110_000],
    description: 'The weight of the atmosphere. It drops ahead of a storm.',
    units: ['pa', 'mbar', 'inhg'],
    decimals: 0,
    spike: plus(-6000),
    measure: lake.airPressure,
  },
  relative_humidity: {
    title: 'Relative humidity',
    alertBounds: [0, 100],
    description: 'How much moisture the air holds, as a share of the most that it could.',
    units: ['percent'],
    decimals: 0,
    spike: plus(-50),
    measure: (site, time) =>
      Math.min(100, 76 + (101_600 - lake.airPressure(site, time)) / 90 + 4 * lake.flutter(site, time)),
  },
  wind_speed: {
    ...WIND,
    title: 'Wind speed',
    alertBounds: [0, 100],
    description: 'The wind, averaged over a few minutes.',
    measure: lake.windSpeed,
  },
  wind_speed_of_gust: {
    ...WIND,
    title: 'Wind gust',
    alertBounds: [0, 100],
    description: 'The strongest few seconds of wind since the last report.',
    measure: (site, time) => lake.windSpeed(site, time) * (1.3 + 0.1 * lake.flutter(site, time)),
  },
  wind_from_direction: {
    ...BEARING,
    title: 'Wind direction',
    description: 'Where the wind blows from, clockwise from north.',
    measure: lake.windDirection,
  },
  sea_surface_wave_significant_height: {
    title: 'Significant wave height',
    alertBounds: [0, 20],
    description: 'The average of the tallest third of the waves. Single waves can be twice this.',
    units: ['meters', 'meters', 'feet'],
    decimals: 2,
    spike: plus(5),
    measure: lake.waveHeight,
  },
  sea_surface_wave_period_at_variance_spectral_density_maximum: {
    title: 'Dominant wave period',
    alertBounds: [0, 100],
    description: 'The time between the crests of the waves that carry the most energy.',
    units: ['seconds'],
    decimals: 1,
    spike: plus(15),
    measure: (site, time) =>
      1.4 + 3.3 * Math.sqrt(lake.waveHeight(site, time)) + 0.2 * lake.flutter(site, time),
  },
  sea_surface_wave_from_direction: {
    ...BEARING,
    title: 'Wave direction',
    description: 'Where the waves come from, clockwise from north.',
    measure: (site, time) => (lake.windDirection(site, time) + 372 + 8 * lake.flutter(site, time)) % 360,
  },
  eastward_sea_water_velocity: {
    ...CURRENT,
    title: 'Eastward current',
    description: 'How fast the water moves east. It is negative for a flow to the west.',
    measure: (site, time) => lake.current(site, time, 90),
  },
  northward_sea_water_velocity: {
    ...CURRENT,
    title: 'Northward current',
    description: 'How fast the water moves north. It is negative for a flow to the south.',
    measure: (site, time) => lake.current(site, time, 0),
  },
  mass_concentration_of_oxygen_in_sea_water: {
    title: 'Dissolved oxygen',
    alertBounds: [0, 50],
    description: 'The oxygen that fish can breathe. Cold water holds more.',
    units: ['kilograms_per_cubic_meter', 'milligrams_per_liter', 'milligrams_per_liter'],
    decimals: 5,
    spike: plus(0.009),
    measure: (site, time, depth) => lake.oxygen(site, time, depth) / 1e3,
  },
  mass_concentration_of_chlorophyll_in_sea_water: {
    title: 'Chlorophyll',
    alertBounds: [0, 0.0004],
    description: 'The green pigment of algae, and so a measure of how much there is.',
    units: ['kilograms_per_cubic_meter', 'micrograms_per_liter', 'micrograms_per_liter'],
    decimals: 8,
    spike: plus(0.00015),
    measure: (site, time) =>
      ((0.8 + 45 * lake.bloom(site, time)) * (1 + 0.1 * lake.flutter(site, time))) / 1e6,
  },
  sea_water_turbidity: {
    title: 'Turbidity',
    alertBounds: [0, 1000],
    description: 'How cloudy the water is. Waves stir up the bottom.',
    units: ['ntu'],
    decimals: 1,
    spike: plus(150),
    measure: (site, time) => 0.6 + (1 + 9 * site.lake.fertility) * lake.waveHeight(site, time),
  },
  sea_water_ph_reported_on_total_scale: {
    title: 'pH',
    alertBounds: [0, 14],
    description: 'How acid or alkaline the water is. A bloom pushes it up.',
    units: ['ph'],
    decimals: 2,
    spike: plus(-4),
    measure: (site, time) => 8.1 + 0.9 * lake.bloom(site, time) + 0.03 * lake.flutter(site, time),
  },
  sea_water_electrical_conductivity: {
    title: 'Conductivity',
    alertBounds: [0, 0.1],
    description: 'How well the water carries a current, which rises with dissolved salts.',
    units: ['siemens_per_meter', 'microsiemens_per_centimeter', 'microsiemens_per_centimeter'],
    decimals: 5,
    spike: plus(0.04),
    measure: (site, time) =>
      (110 + 190 * Math.sqrt(site.lake.fertility) + 3 * lake.flutter(site, time)) / 1e4,
  },
  battery_voltage: {
    title: 'Battery voltage',
    alertBounds: [0, 50],
    description: "The charge in the platform's battery.",
    units: ['volts'],
    decimals: 2,
    spike: plus(-8),
    measure: (site, time) => 12.9 + 0.02 * lake.airTemperature(site, time) + 0.05 * lake.flutter(site, time),
  },
  ...SAMPLE_QUANTITIES,
  ...OMICS_QUANTITIES,
} satisfies Record<string, DemoQuantity>;

export type StandardName = keyof typeof QUANTITIES;
