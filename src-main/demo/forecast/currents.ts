import { DAY, HOUR } from '#shared/time/time.ts';
import { prevailingSpeed } from '../conditions.ts';
import { CELL, KM_PER_DEGREE, paint, type Flow } from './sheet.ts';
import { smoothNoise } from './smooth-noise.ts';
import type { Terrain } from './terrain.ts';

const FASTEST = 0.6;

/** The surface flow: a jet along the coast and gyres offshore, stronger after wind, with eddies on top. */
export function currentsOf(terrain: Terrain, time: number): Flow {
  const middle = { longitude: terrain.west + (terrain.width * CELL) / 2 };
  const recentWind =
    [2, 6, 10].reduce((sum, hours) => sum + prevailingSpeed(middle, time - hours * HOUR), 0) / 3;
  const drive = 0.65 + 0.06 * recentWind;
  const days = time / DAY;
  const { u, v } = flowAlong(terrain, (index, x, y) => {
    const coastal = terrain.coastal[index] ?? 0;
    const jet = 2.2 * coastal;
    const gyres = (terrain.open[index] ?? 0) * (3 + 12 * smoothNoise(x / 85, y / 85, days / 4));
    return drive * (jet + gyres) + 2 * coastal * eddies(x, y, days);
  });
  for (let index = 0; index < u.length; index++) {
    const east = u[index] ?? 0;
    const north = v[index] ?? 0;
    const brake = 1 / Math.sqrt(1 + (east * east + north * north) / FASTEST ** 2);
    u[index] = east * brake;
    v[index] = north * brake;
  }
  return { u, v };
}

/** The eddies alone, which are what draws warm and cold water out into filaments. */
export function stirringOf(terrain: Terrain, time: number): Flow {
  const days = time / DAY;
  return flowAlong(terrain, (index, x, y) => {
    const swirls = 0.2 * smoothNoise(x / 14, y / 14, days / 3);
    return 2 * (terrain.coastal[index] ?? 0) * (eddies(x, y, days) + swirls);
  });
}

function eddies(x: number, y: number, days: number): number {
  return smoothNoise(x / 32, y / 32, days / 5);
}

/**
 * Water that follows the contours of a stream function never piles up, and circles its highs
 * counterclockwise. The function takes kilometers east and north.
 */
function flowAlong(terrain: Terrain, streamAt: (index: number, x: number, y: number) => number): Flow {
  const { width, coastal } = terrain;
  const stream = paint(terrain, (index, longitude, latitude) =>
    (coastal[index] ?? 0) < -0.999
      ? NaN
      : streamAt(index, longitude * KM_PER_DEGREE.east, latitude * KM_PER_DEGREE.north),
  );
  const slope = (offset: number, kilometers: number): Float32Array =>
    paint(terrain, (index) => {
      const rise = (stream[index + offset] ?? NaN) - (stream[index - offset] ?? NaN);
      return Number.isNaN(rise) ? 0 : rise / (2 * CELL * kilometers);
    });
  return { u: slope(width, KM_PER_DEGREE.north), v: slope(-1, KM_PER_DEGREE.east) };
}
