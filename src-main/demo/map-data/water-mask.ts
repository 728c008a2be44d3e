import { LAKES } from '../lakes.ts';
import { project, type WorldPoint } from './mercator.ts';

type Edge = readonly [WorldPoint, WorldPoint];

/** Of the Great Lakes and their islands. */
export type Shoreline = readonly Edge[];

let loading: Promise<Shoreline> | undefined;

/** The basemap's, so that the two agree. It is large, and is read only when first needed. */
export function loadShoreline(): Promise<Shoreline> {
  loading ??= import('#resources/basemap/water.json', { with: { type: 'json' } }).then(
    ({ default: water }) => {
      const basins = LAKES.map(({ basins: [first] }) => project(first));
      return water.features
        .map(({ geometry }) => geometry.coordinates.flatMap((ring) => edgesOf(ring.map(project))))
        .filter((edges) => basins.some(waterTest(edges)))
        .flat();
    },
  );
  return loading;
}

/** Quick for points in rows, since it finds where the shore crosses each parallel only once. */
export function waterTest(shoreline: Shoreline): (point: WorldPoint) => boolean {
  const rows = new Map<number, number[]>();
  return ([x, y]) => {
    const crossings = rows.get(y) ?? crossingsAt(shoreline, y);
    rows.set(y, crossings);
    return crossings.filter((crossing) => crossing < x).length % 2 === 1;
  };
}

export function shoreBetween(shoreline: Shoreline, north: number, south: number): Shoreline {
  return shoreline.filter(([a, b]) => Math.max(a[1], b[1]) >= north && Math.min(a[1], b[1]) <= south);
}

function crossingsAt(shoreline: Shoreline, y: number): number[] {
  return shoreline
    .filter((edge) => edge[0][1] > y !== edge[1][1] > y)
    .map(([[ax, ay], [bx, by]]) => ax + ((y - ay) * (bx - ax)) / (by - ay));
}

function edgesOf(ring: WorldPoint[]): Edge[] {
  return ring.map((point, index) => [point, ring[index + 1] ?? point]);
}
