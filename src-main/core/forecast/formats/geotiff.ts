import { fromArrayBuffer } from 'geotiff';
import type { Grid } from '#shared/forecast.ts';

const MAX_PIXELS = 1_000_000;
const PIXEL_IS_POINT = 2;

/** The first band of a north-up image in degrees. */
export async function parseGeoTiff(bytes: Buffer): Promise<Grid> {
  const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
  const [width, height] = [image.getWidth(), image.getHeight()];
  const pixelsPerBlock = image.getTileWidth() * image.getTileHeight() * image.getSamplesPerPixel();
  if (!(width > 1 && height > 1 && Math.max(width * height, pixelsPerBlock) <= MAX_PIXELS))
    throw new Error(`the image is ${width} by ${height}`);

  const [left = NaN, bottom = NaN, right = NaN, top = NaN] = image.getBoundingBox();
  if (!(left >= -180 && left < right && right <= 180 && bottom >= -90 && bottom < top && top <= 90))
    throw new Error('the image is not in degrees');
  const [across, down] = [(right - left) / width, (top - bottom) / height];
  const inset = image.getGeoKeys()?.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5;
  const [west, north] = [left + inset * across, top - inset * down];

  const pixels = await image.readRasters({ samples: [0], interleave: true });
  const noData = Math.fround(image.getGDALNoData() ?? NaN);
  const values = new Float32Array(width * height);
  for (let row = 0; row < height; row++)
    values.set(pixels.subarray(row * width, (row + 1) * width), (height - 1 - row) * width);
  return {
    west,
    south: north - (height - 1) * down,
    east: west + (width - 1) * across,
    north,
    width,
    height,
    values: values.map((value) => (value === noData ? NaN : value)),
    flow: null,
  };
}
