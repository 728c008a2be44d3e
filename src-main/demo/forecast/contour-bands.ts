import { contours } from 'd3-contour';
import type { Feature, FeatureCollection, MultiPolygon } from 'geojson';
import { CELL, type Sheet } from './sheet.ts';

/** One feature for each band of values, with its middle as `level`. Land is NaN. */
export function contourBands(sheet: Sheet, values: Float32Array, bandWidth: number): FeatureCollection {
  const water = values.filter((value) => !Number.isNaN(value));
  const lowest = Math.floor(water.reduce((a, b) => Math.min(a, b)) / bandWidth);
  const highest = Math.floor(water.reduce((a, b) => Math.max(a, b)) / bandWidth);
  const tracer = contours().size([sheet.width, sheet.height]);
  const round = (degrees: number): number => Math.round(degrees * 1e4) / 1e4;
  // The tracer puts a cell's center at half a unit.
  const toDegrees = ([x = 0, y = 0]: number[]): number[] => [
    round(sheet.west + (x - 0.5) * CELL),
    round(sheet.south + (y - 0.5) * CELL),
  ];

  const features = Array.from({ length: highest - lowest + 1 }, (_, step): Feature<MultiPolygon> => {
    const level = round((lowest + step + 0.5) * bandWidth);
    // A band is where the value lies within half a width of the level.
    const closeness = new Array<number>(values.length);
    for (let index = 0; index < values.length; index++) {
      const value = values[index] ?? NaN;
      closeness[index] = Number.isNaN(value) ? -bandWidth : -Math.abs(value - level);
    }
    const { coordinates } = tracer.contour(closeness, -bandWidth / 2);
    const polygons = coordinates.map((rings) => rings.map((ring) => ring.map(toDegrees)));
    return {
      type: 'Feature',
      properties: { level },
      geometry: { type: 'MultiPolygon', coordinates: polygons },
    };
  });
  return {
    type: 'FeatureCollection',
    features: features.filter(({ geometry }) => geometry.coordinates.length),
  };
}
