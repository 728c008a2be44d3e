import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './files.ts';

const water = JSON.parse(readFileSync(join(ROOT, 'resources/basemap/water.json'), 'utf8'));
const BANDS_PER_DEGREE = 20;
const bandOf = (latitude) => Math.floor(latitude * BANDS_PER_DEGREE);

const edgesByBand = new Map();
for (const ring of water.features.flatMap(({ geometry }) => geometry.coordinates)) {
  for (let i = 1; i < ring.length; i++) {
    const bands = [bandOf(ring[i - 1][1]), bandOf(ring[i][1])];
    for (let band = Math.min(...bands); band <= Math.max(...bands); band++) {
      if (!edgesByBand.has(band)) edgesByBand.set(band, []);
      edgesByBand.get(band).push([ring[i - 1], ring[i]]);
    }
  }
}

/** By the basemap's shore. */
export function isOnWater([x, y]) {
  const crossings = (edgesByBand.get(bandOf(y)) ?? []).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossings.length % 2 === 1;
}
