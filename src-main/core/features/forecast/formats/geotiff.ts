import { fromArrayBuffer, type GeoTIFFImage } from 'geotiff';
import type { Grid } from '#shared/domain/forecast.ts';
import { MAX_GRID_CELLS } from '#core/base/limits.ts';
import { installDecoder } from './tiff-decoders.ts';

const MOST_TAGS = 100;
/** The most items allowed in one tag. The longest real list has one for each block of pixels. */
const MOST_ITEMS = 10_000;
const TAG_BYTES = 12;
const CLASSIC_TIFF = 42;
const PIXEL_IS_POINT = 2;

/** A north-up image of one band, in degrees. */
export async function parseGeoTiff(bytes: Buffer): Promise<Grid> {
  checkDirectory(bytes);
  const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
  const [width, height] = [image.getWidth(), image.getHeight()];
  await checkBlocks(image, bytes.length);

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
    values: values.map((value) => (value === noData || !Number.isFinite(value) ? NaN : value)),
    flow: null,
  };
}

/** The library makes room for as many items as each tag claims, before it looks for them. */
function checkDirectory(bytes: Buffer): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittle = bytes.toString('latin1', 0, 2) === 'II';
  if (view.getUint16(2, isLittle) !== CLASSIC_TIFF) throw new Error('not a classic TIFF');
  const start = view.getUint32(4, isLittle);
  const tags = view.getUint16(start, isLittle);
  if (tags > MOST_TAGS) throw new Error(`the image has ${tags} tags`);
  for (let tag = 0; tag < tags; tag++) {
    const items = view.getUint32(start + 2 + tag * TAG_BYTES + 4, isLittle);
    if (items > MOST_ITEMS) throw new Error(`a tag has ${items} items`);
  }
}

/** The library reads every block at once, each at its full size even where it overhangs the image. */
async function checkBlocks(image: GeoTIFFImage, fileBytes: number): Promise<void> {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const [across, down] = [image.getTileWidth(), image.getTileHeight()];
  const blocks = Math.ceil(width / across) * Math.ceil(height / down);
  const areCounts = [width - 1, height - 1, across, down].every((size) => Number.isInteger(size) && size > 0);
  if (!(areCounts && blocks <= MOST_ITEMS && blocks * across * down <= MAX_GRID_CELLS))
    throw new Error(`the image is ${width} by ${height}, in blocks of ${across} by ${down}`);
  if (image.getSamplesPerPixel() !== 1 || image.getBytesPerPixel() > Float64Array.BYTES_PER_ELEMENT)
    throw new Error('the image is not one band of numbers');

  const directory = image.getFileDirectory();
  const sizes = await directory.loadValue(image.isTiled ? 'TileByteCounts' : 'StripByteCounts');
  if (!(Array.from(sizes ?? []).reduce((sum, size) => sum + Math.abs(size), 0) <= fileBytes))
    throw new Error('the blocks are larger than the file');
  if (!installDecoder(directory.getValue('Compression'))) throw new Error('the compression is not supported');
}
