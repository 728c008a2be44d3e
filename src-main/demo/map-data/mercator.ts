/** Web Mercator, from 0 to 1 eastward and southward. */
export type WorldPoint = readonly [x: number, y: number];

/** In world units, at the latitude of the lakes. */
export const KILOMETER = 1 / (40_075 * Math.cos((45 * Math.PI) / 180));

export function project([longitude = 0, latitude = 0]: readonly number[]): WorldPoint {
  return [longitude / 360 + 0.5, 0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI)];
}
