import { PNG } from 'pngjs';
import { random } from '../noise.ts';
import { ORGANIZATIONS } from '../organizations.ts';
import type { DemoPlatform } from '../platform.ts';
import type { Reply } from '../reply.ts';

const SIZE = 96;
const FUNDER = { name: 'Sweetwater Science Fund', s3_path: null, url: null };

export function partnersOf({ organizationId, datasetId }: DemoPlatform): object[] {
  const owner = {
    name: ORGANIZATIONS.get(organizationId),
    s3_path: `logos/${organizationId}.png`,
    url: 'https://example.org/',
  };
  return datasetId % 2 === 1 ? [owner, FUNDER] : [owner];
}

export function logoOf(organizationId: number): Reply | null {
  if (!ORGANIZATIONS.has(organizationId)) return null;
  return { status: 200, type: 'image/png', body: drawLogo(organizationId) };
}

/** Waves on a disc, in the seed's own color. */
export function drawLogo(seed: number): Buffer {
  const color = [10, 80, 120].map((least, channel) => least + 90 * random(seed, channel));
  const image = new PNG({ width: SIZE, height: SIZE });
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const [x, y] = [(pixel % SIZE) - SIZE / 2, Math.floor(pixel / SIZE) - SIZE / 2];
    const swell = y + 4 * Math.sin(x / 6);
    const isFoam = Math.abs(swell) < 22 && (swell + 22) % 18 < 7;
    const alpha = Math.hypot(x, y) < SIZE / 2 ? 255 : 0;
    image.data.set([...(isFoam ? [255, 255, 255] : color), alpha], pixel * 4);
  }
  return PNG.sync.write(image);
}
