import { DAY, HOUR } from '#shared/time/time.ts';
import { season, summerShare, surfaceClimate } from '../conditions.ts';
import { stirringOf } from './currents.ts';
import { CELL, KM_PER_DEGREE, paint, readBetween } from './sheet.ts';
import { smoothNoise } from './smooth-noise.ts';
import type { Terrain } from './terrain.ts';
import { windAt } from './wind.ts';

const STIRRING = { steps: 8, kilometersPerMeterASecond: 42 };
/** Water cools ever more slowly below this, and never quite freezes. */
const NEAR_FREEZING = 1;

/** °C at the surface. Each cell takes the temperature of the place that the eddies brought its water from. */
export function temperatureOf(terrain: Terrain, time: number): Float32Array {
  const { width, wet } = terrain;
  const still = unstirred(terrain, time);
  const { u, v } = stirringOf(terrain, time);
  const reach = STIRRING.kilometersPerMeterASecond / CELL;
  return paint(terrain, (index) => {
    let column = index % width;
    let row = Math.floor(index / width);
    for (let step = 0; wet[index] && step < STIRRING.steps; step++) {
      const east = readBetween(terrain, u, column, row);
      row -= (readBetween(terrain, v, column, row) * reach) / KM_PER_DEGREE.north;
      column -= (east * reach) / KM_PER_DEGREE.east;
    }
    const celsius = readBetween(terrain, still, column, row);
    return celsius > NEAR_FREEZING ? celsius : NEAR_FREEZING * Math.exp(celsius / NEAR_FREEZING - 1);
  });
}

function unstirred(terrain: Terrain, time: number): Float32Array {
  const { width, height, depth, coastal, summerWarmth } = terrain;
  const summer = summerShare(time);
  // Deep water trails the seasons: colder than the shallows from spring on, and warmer from fall.
  const deepLead = Math.tanh(3 * season(time, 5));
  // As the lead changes hands, patches of weather are all that there is to see.
  const patchiness = 1 + 0.7 * summer + 1.6 * (1 - Math.abs(deepLead));
  const middle = {
    longitude: terrain.west + (width * CELL) / 2,
    latitude: terrain.south + (height * CELL) / 2,
  };
  const [windEast, windNorth] = meanWind(middle.longitude, middle.latitude, time);

  return paint(terrain, (index, longitude, latitude) => {
    const warmth = summerWarmth[index] ?? 0;
    const climate = surfaceClimate(warmth, summer);
    const stored = (1 - summer) ** 3 * (0.9 + 0.12 * (warmth - 16));
    const southern = (0.35 + 0.5 * summer) * (middle.latitude - latitude);
    const patches = patchiness * smoothNoise(longitude * 1.5, latitude * 2.1, time / (6 * DAY));

    // Wind pushes surface water to its right. Where that is offshore, cold water rises in its place.
    const seaEast = (coastal[index + 1] ?? -1) - (coastal[index - 1] ?? -1);
    const seaNorth = (coastal[index + width] ?? -1) - (coastal[index - width] ?? -1);
    const upwelling = 5 * summer * Math.tanh(0.5 * Math.max(0, windNorth * seaEast - windEast * seaNorth));
    return climate + stored + southern + patches + 4.6 * deepLead * ((depth[index] ?? 0) - 0.45) - upwelling;
  });
}

function meanWind(longitude: number, latitude: number, time: number): [number, number] {
  const winds = Array.from({ length: 18 }, (_, back) => windAt(time - back * 2 * HOUR)(longitude, latitude));
  const mean = (axis: 0 | 1): number => winds.reduce((sum, wind) => sum + wind[axis], 0) / winds.length;
  return [mean(0), mean(1)];
}
