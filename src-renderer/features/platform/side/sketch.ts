// Cuts a small drawing of a platform's surroundings out of the basemap.
import type { FeatureCollection, Point, Polygon } from 'geojson';
import type { Position } from '#shared/domain/geography/coordinates.ts';
import { clamp } from '#shared/units/numbers.ts';
import { mercatorX, mercatorY } from '#renderer/ui/map/geography.ts';

/** Pixels from the platform, which is in the middle. Narrow panels crop the sides. */
export const REACH = { x: 260, y: 100 };

const WORLD_WIDTH = 512 * 2 ** 5.5;
const LABELED = { x: 90, y: 82, most: 5 };

export type Labels = FeatureCollection<Point, { kind: string; name: string; population?: number }>;

interface Spot {
  x: number;
  y: number;
}

function project(center: Position, [longitude = 0, latitude = 0]: number[]): Spot {
  return {
    x: (mercatorX(longitude) - mercatorX(center.longitude)) * WORLD_WIDTH,
    y: (mercatorY(latitude) - mercatorY(center.latitude)) * WORLD_WIDTH,
  };
}

/** Makes an SVG path for each water in view. Points outside are clamped to the edge, keeping the fill. */
export function sketchWaters({ features }: FeatureCollection<Polygon>, center: Position): string[] {
  const within = (value: number, reach: number): number => clamp(value, -reach - 2, reach + 2);
  const outline = (ring: number[][]): string => {
    const kept: Spot[] = [];
    for (const corner of ring) {
      const spot = project(center, corner);
      const [x, y, last] = [within(spot.x, REACH.x), within(spot.y, REACH.y), kept.at(-1)];
      if (!last || Math.abs(x - last.x) + Math.abs(y - last.y) > 1) kept.push({ x, y });
    }
    return kept.length > 2 ? `M${kept.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z` : '';
  };
  return features.map(({ geometry }) => geometry.coordinates.map(outline).join('')).filter(Boolean);
}

/** The largest towns in view that crowd neither each other nor the platform. */
export function sketchTowns({ features }: Labels, center: Position): (Spot & { name: string })[] {
  const candidates = features
    .filter(({ properties }) => properties.kind === 'town')
    .sort((a, b) => (b.properties.population ?? 0) - (a.properties.population ?? 0))
    .map(({ geometry, properties: { name } }) => ({ name, ...project(center, geometry.coordinates) }))
    .filter(
      ({ x, y }) =>
        Math.abs(x) < LABELED.x && Math.abs(y) < LABELED.y && (Math.abs(x) > 45 || Math.abs(y - 5) > 20),
    );
  const towns: typeof candidates = [];
  for (const town of candidates) {
    if (towns.every(({ x, y }) => Math.abs(x - town.x) > 80 || Math.abs(y - town.y) > 26)) towns.push(town);
  }
  return towns.slice(0, LABELED.most);
}
