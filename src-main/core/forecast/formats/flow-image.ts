import { PNG } from 'pngjs';
import { z } from 'zod';
import type { Grid } from '#shared/forecast.ts';
import type { Box } from '../lattice.ts';

const rangesSchema = z.object({ uMin: z.number(), uMax: z.number(), vMin: z.number(), vMax: z.number() });
export type Ranges = z.infer<typeof rangesSchema>;

const MAX_PIXELS = 1_000_000;
const HEADER = { width: 16, height: 20, interlace: 28 };

export function parseRanges(bytes: Buffer): Ranges {
  return rangesSchema.parse(JSON.parse(bytes.toString()));
}

/** A north-up PNG whose red and green run over the ranges of u and v. The grid is in the image's own unit. */
export function parseFlowImage(bytes: Buffer, ranges: Ranges, [left, bottom, right, top]: Box): Grid {
  const [width, height] = [bytes.readUInt32BE(HEADER.width), bytes.readUInt32BE(HEADER.height)];
  if (width < 2 || height < 2 || width * height > MAX_PIXELS)
    throw new Error(`the image is ${width} by ${height}`);
  // The decoder limits how far it inflates only for a plain image.
  if (bytes[HEADER.interlace] !== 0) throw new Error('the image is interlaced');
  const { data } = PNG.sync.read(bytes);

  const channel = (offset: number, min: number, max: number): Float32Array =>
    new Float32Array(width * height).map((_, cell) => {
      const pixel = 4 * ((height - 1 - Math.floor(cell / width)) * width + (cell % width));
      return data[pixel + 3] === 0 ? NaN : min + ((max - min) * (data[pixel + offset] ?? NaN)) / 255;
    });
  const [u, v] = [channel(0, ranges.uMin, ranges.uMax), channel(1, ranges.vMin, ranges.vMax)];
  const [halfAcross, halfDown] = [(right - left) / width / 2, (top - bottom) / height / 2];
  return {
    west: left + halfAcross,
    south: bottom + halfDown,
    east: right - halfAcross,
    north: top - halfDown,
    width,
    height,
    values: u.map((east, cell) => Math.hypot(east, v[cell] ?? NaN)),
    flow: { u, v },
  };
}
