import type { Grid } from '#shared/domain/forecast.ts';
import { latitudeAt, mercatorX, mercatorY } from '../geography.ts';

/** Left, top, width and height, in Mercator units. */
export type Box = [number, number, number, number];

export interface Texels {
  width: number;
  height: number;
  /** Value, eastward flow, northward flow and 1, each times how much of the texel has a value. */
  data: Float32Array;
  box: Box;
}

/**
 * Lays a grid out for a texture: rows evenly spaced in Mercator, so that shaders need no trigonometry, and an
 * empty border, so that nothing smears beyond the edges.
 */
export function toTexels({ west, south, east, north, width, height, values, flow }: Grid): Texels {
  const [left, top] = [mercatorX(west), mercatorY(north)];
  const across = (mercatorX(east) - left) / (width - 1);
  const down = (mercatorY(south) - top) / (height - 1);
  const data = new Float32Array((width + 2) * (height + 2) * 4);

  const addRow = (target: number, source: number, weight: number): void => {
    for (let column = 0; column < width; column++) {
      const cell = source * width + column;
      const value = values[cell] ?? NaN;
      if (Number.isNaN(value)) continue;
      const texel = ((target + 1) * (width + 2) + column + 1) * 4;
      const [u, v] = [flow?.u[cell] ?? NaN, flow?.v[cell] ?? NaN];
      const parts = Number.isNaN(u + v) ? [value, 0, 0, 1] : [value, u, v, 1];
      parts.forEach(
        (part, channel) => (data[texel + channel] = (data[texel + channel] ?? 0) + part * weight),
      );
    }
  };
  for (let row = 0; row < height; row++) {
    const source = ((latitudeAt(top + row * down) - south) / (north - south)) * (height - 1);
    const below = Math.max(0, Math.min(Math.floor(source), height - 2));
    addRow(row, below, 1 - (source - below));
    addRow(row, below + 1, source - below);
  }
  return {
    width: width + 2,
    height: height + 2,
    data,
    box: [left - 1.5 * across, top - 1.5 * down, (width + 2) * across, (height + 2) * down],
  };
}
