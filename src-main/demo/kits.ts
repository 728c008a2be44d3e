import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { OMICS_QUANTITIES } from './omics-quantities.ts';
import type { StandardName } from './quantities.ts';

export interface Sensor {
  name: string;
  standardName: StandardName;
  depth: number | null;
  /** For a meta reading: the name of the sensor that it qualifies. */
  parent?: string;
  /** Whether it hangs on a string. */
  isThermistor?: true;
}

/** A kind of platform and what it carries. */
export interface Kit {
  noun: string;
  type: string;
  interval: number;
  sensors: readonly Sensor[];
  isNearShore?: true;
  isMoving?: true;
  isEspSite?: true;
  isOmicsSample?: true;
  /** For a profiler: the depths at which every sensor is read in each report. */
  castDepths?: readonly number[];
}

function sensors(depth: number | null, ...names: StandardName[]): Sensor[] {
  return names.map((name) => ({ name, standardName: name, depth }));
}

function thermistors(depths: readonly number[]): Sensor[] {
  return depths.map((depth, index) => ({
    ...SURFACE,
    name: `sea_water_temperature_${index + 1}`,
    depth,
    isThermistor: true,
  }));
}

const OXYGEN = 'mass_concentration_of_oxygen_in_sea_water';
const SURFACE: Sensor = { name: 'sea_surface_temperature', standardName: 'sea_water_temperature', depth: 0 };
const THERMISTORS = thermistors([3, 6, 10, 15, 20, 30]);
const WIND = sensors(null, 'wind_speed', 'wind_from_direction');
const WEATHER = [
  ...WIND,
  ...sensors(null, 'wind_speed_of_gust', 'air_temperature', 'air_pressure', 'relative_humidity'),
];
const WAVES = sensors(
  null,
  'sea_surface_wave_significant_height',
  'sea_surface_wave_period_at_variance_spectral_density_maximum',
  'sea_surface_wave_from_direction',
);
const SONDE = sensors(
  1,
  OXYGEN,
  'mass_concentration_of_chlorophyll_in_sea_water',
  'sea_water_turbidity',
  'sea_water_ph_reported_on_total_scale',
  'sea_water_electrical_conductivity',
);
const CURRENTS = sensors(3, 'eastward_sea_water_velocity', 'northward_sea_water_velocity');
const BATTERY = sensors(null, 'battery_voltage');
const TOXIN = sensors(1, 'microcystin_concentration');
const TOXIN_LIMITS = sensors(
  1,
  'microcystin_llod',
  'microcystin_lloq',
  'microcystin_lt_llod',
  'microcystin_gt_uloq',
  'microcystin_is_estimate',
).map((sensor): Sensor => ({ ...sensor, parent: 'microcystin_concentration' }));
const DEPTH_RANGE = sensors(null, 'depth_min', 'depth_max');

export const WEATHER_BUOY: Kit = {
  noun: 'Buoy',
  type: 'moored_buoy',
  interval: 10 * MINUTE,
  sensors: [SURFACE, ...THERMISTORS, ...WAVES, ...WEATHER, ...CURRENTS, ...BATTERY],
};
export const WAVE_BUOY: Kit = {
  noun: 'Wave Buoy',
  type: 'moored_buoy',
  interval: 30 * MINUTE,
  sensors: [SURFACE, ...WAVES, ...WIND],
};
export const QUALITY_BUOY: Kit = {
  noun: 'Water Quality Buoy',
  type: 'moored_buoy',
  interval: 20 * MINUTE,
  sensors: [SURFACE, ...SONDE, ...WEATHER, ...BATTERY],
};
const LIGHT: Kit = {
  noun: 'Light',
  type: 'tower',
  interval: 10 * MINUTE,
  sensors: WEATHER,
  isNearShore: true,
};
export const FOG_LIGHT: Kit = { ...LIGHT, sensors: [...WEATHER, ...sensors(null, 'dew_point_temperature')] };
export const GLIDER: Kit = {
  noun: 'Glider',
  type: 'glider',
  interval: 30 * MINUTE,
  sensors: [SURFACE, ...SONDE],
  isMoving: true,
};
export const PIER: Kit = {
  noun: 'Pier',
  type: 'pier',
  interval: 15 * MINUTE,
  sensors: [SURFACE, ...WEATHER],
  isNearShore: true,
};
export const TOXIN_SAMPLER: Kit = {
  noun: 'Toxin Sampler',
  type: 'sampling_location',
  interval: 2 * DAY,
  sensors: [...TOXIN, ...TOXIN_LIMITS, ...DEPTH_RANGE],
  isEspSite: true,
};
export const OMICS_SAMPLE: Kit = {
  noun: 'Sample',
  type: 'sampling_location',
  interval: DAY,
  sensors: [
    ...sensors(1, 'sea_water_temperature', ...(Object.keys(OMICS_QUANTITIES) as StandardName[])),
    ...DEPTH_RANGE,
  ],
  isOmicsSample: true,
};

/** A water quality buoy whose sonde rides a winch. */
export const PROFILER: Kit = {
  ...QUALITY_BUOY,
  interval: HOUR,
  sensors: sensors(null, 'sea_water_temperature', OXYGEN),
  castDepths: [1, 3, 6, 10, 15, 20],
};

/** A weather buoy that also has oxygen loggers down its mooring line. */
export const OXYGEN_STRING: Kit = {
  ...WEATHER_BUOY,
  sensors: [
    ...WEATHER_BUOY.sensors,
    ...[3, 10, 15, 20, 24].map((depth, index): Sensor => ({
      name: `${OXYGEN}_${index + 1}`,
      standardName: OXYGEN,
      depth,
    })),
  ],
};

/** A buoy with 84 thermometers: one at the surface, and one every half meter below it. */
export const LONG_STRING: Kit = {
  ...WEATHER_BUOY,
  interval: HOUR,
  sensors: [SURFACE, ...thermistors(Array.from({ length: 83 }, (_, index) => (index + 1) / 2)), ...WEATHER],
};

/** Platforms take these in turn, so buoys are the commonest, as they are on the lakes. */
export const KITS: readonly [Kit, ...Kit[]] = [
  WEATHER_BUOY,
  WAVE_BUOY,
  LIGHT,
  QUALITY_BUOY,
  WAVE_BUOY,
  { noun: 'Intake', type: 'fixed', interval: HOUR, sensors: [SURFACE, ...SONDE], isNearShore: true },
  WEATHER_BUOY,
  GLIDER,
  WAVE_BUOY,
  {
    noun: 'Sampling Site',
    type: 'sampling_location',
    interval: 7 * DAY,
    sensors: [SURFACE, ...SONDE, ...TOXIN],
  },
  WEATHER_BUOY,
  PIER,
  WAVE_BUOY,
  { noun: 'Drifter', type: 'moving', interval: HOUR, sensors: [SURFACE, ...WIND], isMoving: true },
  QUALITY_BUOY,
  TOXIN_SAMPLER,
  WEATHER_BUOY,
];
