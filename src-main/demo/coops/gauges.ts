// Invented gauges, two of them named for the towns at the ends of Lake Erie.
// Their ids begin with 99, as no real gauge's on the lakes does.
import type { Site } from '../conditions.ts';
import { lakeNamed } from '../lakes.ts';

export interface Gauge extends Site {
  id: string;
  name: string;
  shefcode: string;
  /** Meters IGLD 1985. */
  chartDatum: number;
  /** Where it is on its lake's long axis, from -1 at the west end to 1 at the east. */
  along: number;
  /** The products of its weather sensors. */
  weather: readonly string[];
}

export const ESTABLISHED = Date.UTC(1970, 0);
export const SIX_MINUTES_SINCE = Date.UTC(2021, 2, 15);
export const WEATHER_SINCE = Date.UTC(2024, 4, 1);

const STATION = ['wind', 'air_temperature', 'air_pressure', 'water_temperature'];
const THERMOMETER = ['water_temperature'];

type Row = [
  name: string,
  lake: string,
  longitude: number,
  latitude: number,
  chartDatum: number,
  along: number,
  weather: readonly string[],
];

// Each lake's first gauge is near its middle. The last is on the Detroit River, a little above Lake Erie.
const ROWS: Row[] = [
  ['Basalt Landing', 'superior', -87.55, 46.68, 183.2, 0.1, THERMOMETER],
  ['Driftwood Quay', 'superior', -91.66, 47.01, 183.2, -0.9, []],
  ['Dunegrass Wharf', 'michigan', -86.34, 44.26, 176, 0.2, STATION],
  ['Limekiln Dock', 'huron', -83.31, 44.66, 176, -0.2, []],
  ['Bulrush Jetty', 'st-clair', -82.8, 42.57, 174.4, 0, []],
  ['Vineyard Breakwall', 'erie', -80.95, 41.86, 173.5, 0.05, THERMOMETER],
  ['Toledo', 'erie', -83.33, 41.69, 173.5, -1, STATION],
  ['Buffalo', 'erie', -78.87, 42.79, 173.5, 1, STATION],
  ['Orchard Slip', 'ontario', -76.98, 43.28, 74.2, 0.5, THERMOMETER],
  ['Ferryman Steps', 'erie', -83.11, 42.27, 173.9, -0.4, []],
];

export const GAUGES: readonly Gauge[] = ROWS.map(
  ([name, lake, longitude, latitude, chartDatum, along, weather], index) => ({
    id: String(9900001 + index),
    name: `${name} Gauge`,
    shefcode: `SIMG${index}`,
    seed: 900 + index,
    lake: lakeNamed(lake),
    longitude,
    latitude,
    chartDatum,
    along,
    weather,
  }),
);
