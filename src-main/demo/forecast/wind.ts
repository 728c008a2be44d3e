import { DAY } from '#shared/time/time.ts';
import { lowsNear, prevailingDirection, prevailingSpeed } from '../conditions.ts';
import { KM_PER_DEGREE } from './sheet.ts';
import { smoothNoise } from './smooth-noise.ts';

/** Toward the east and the north, in m/s. */
export type Wind = [u: number, v: number];

const MIDDLE_OF_THE_LAKES = { longitude: -84 };
const LOW_RADIUS_KM = 170;
/** How much of the wind around a low blows in toward it. */
const INFLOW = 0.3;

/** The wind that the buoys feel, bent around the passing lows. */
export function windAt(time: number): (longitude: number, latitude: number) => Wind {
  const lows = lowsNear(MIDDLE_OF_THE_LAKES, time);
  return (longitude, latitude) => {
    const texture = smoothNoise(longitude * 0.55 - (2 * time) / DAY, latitude * 0.9, time / DAY);
    const gusts = smoothNoise(longitude * 1.2 - (4 * time) / DAY, latitude * 2.4, time / DAY + 9);
    // Fronts lean from southwest to northeast.
    const meridian = { longitude: longitude - 0.45 * (latitude - 45) };
    const speed = prevailingSpeed(meridian, time) + 1.2 + 2.2 * texture + 0.8 * gusts;
    const from = ((prevailingDirection(meridian, time) + 24 * texture) * Math.PI) / 180;
    let u = -speed * Math.sin(from);
    let v = -speed * Math.cos(from);
    for (const low of lows) {
      const x = ((longitude - low.longitude) * KM_PER_DEGREE.east) / LOW_RADIUS_KM;
      const y = ((latitude - low.latitude) * KM_PER_DEGREE.north) / LOW_RADIUS_KM;
      const sway = Math.exp(-(x * x + y * y) / 5);
      const spin = (2.3 * (speed + 2.5 * (1 - low.strength))) / (1 + x * x + y * y);
      u += (spin * (-y - INFLOW * x) - u) * sway;
      v += (spin * (x - INFLOW * y) - v) * sway;
    }
    return [u, v];
  };
}
