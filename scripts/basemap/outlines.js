// Regenerates resources/basemap/outlines.json. See resources/basemap/README.md for how to run it.
import { writeFileSync } from 'node:fs';
import { courseBetween } from '../../src-shared/domain/coordinates.ts';
import { lakePolygons, pointsAlong, rivers } from './shore.js';

const METERS_APART = 2000;

function thinned(points) {
  const kept = [points[0]];
  for (const point of points) if (courseBetween(kept.at(-1), point).meters >= METERS_APART) kept.push(point);
  return kept.map(({ longitude, latitude }) =>
    [longitude, latitude].map((angle) => Number(angle.toFixed(2))),
  );
}

const lakes = lakePolygons()
  .map(([outline]) => thinned(pointsAlong(outline)))
  .map((ring) => [...ring, ring[0]]);
writeFileSync(
  new URL('../../resources/basemap/outlines.json', import.meta.url),
  JSON.stringify({ lakes, border: thinned(rivers()) }),
);
