import vtPbf, { type TileFeature } from 'vt-pbf';
import { BATHYMETRY_LEVELS, SURVEY_COUNTS, tileSchema } from '#shared/domain/map-data.ts';
import { LAKES } from '../lakes.ts';
import type { Reply } from '../reply.ts';
import { countSurveys, KILOMETER, project, type WorldPoint } from './surveys.ts';

type Edge = readonly [WorldPoint, WorldPoint];

/** The edges of the Great Lakes and their islands. */
type Shoreline = readonly Edge[];

let loading: Promise<Shoreline> | undefined;

/** Uses the basemap's shoreline, so that the two agree. It is large, so it loads when first needed. */
function loadShoreline(): Promise<Shoreline> {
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
function waterTest(shoreline: Shoreline): (point: WorldPoint) => boolean {
  const rows = new Map<number, number[]>();
  return ([x, y]) => {
    const crossings = rows.get(y) ?? crossingsAt(shoreline, y);
    rows.set(y, crossings);
    return crossings.filter((crossing) => crossing < x).length % 2 === 1;
  };
}

function shoreBetween(shoreline: Shoreline, north: number, south: number): Shoreline {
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

interface Hexagon {
  center: WorldPoint;
  /** Clockwise and closed, as a tile's outer rings are. */
  ring: WorldPoint[];
}

type Box = readonly [west: number, north: number, east: number, south: number];

const EXTENT = 4096;
const POLYGON = 3;
const LAKES_BOX: Box = [...project([-92.5, 49.2]), ...project([-75.5, 41.2])];
/** In half widths and half sides from the center. Whole numbers, so that neighbors share corners exactly. */
// prettier-ignore
const CORNERS = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1], [0, -2]] as const;

/** Null for a tile with no open water. */
export async function surveyTile(tile: { z: number; x: number; y: number }): Promise<Reply | null> {
  const { z, x, y } = tile;
  const grid = BATHYMETRY_LEVELS.findLast(({ fromZoom }) => fromZoom <= z);
  if (!grid || !tileSchema.safeParse(tile).success) return null;
  const side = sideOf(grid.level);
  const size = 2 ** -z;
  const box: Box = [
    Math.max(x * size, LAKES_BOX[0]),
    Math.max(y * size, LAKES_BOX[1]),
    Math.min((x + 1) * size, LAKES_BOX[2]),
    Math.min((y + 1) * size, LAKES_BOX[3]),
  ];
  const isWater = waterTest(shoreBetween(await loadShoreline(), box[1] - 4 * side, box[3] + 4 * side));
  const toTile = (point: WorldPoint): WorldPoint => [
    Math.round((point[0] / size - x) * EXTENT),
    Math.round((point[1] / size - y) * EXTENT),
  ];

  const features = [...hexagonsOver(box, side)]
    .filter(({ center, ring }) => isWater(center) && ring.every(isWater))
    .map(({ center, ring }): TileFeature => {
      const { total, unique } = countSurveys(center, side / 2);
      const tags = { [SURVEY_COUNTS.total]: total, [SURVEY_COUNTS.unique]: unique };
      return { type: POLYGON, geometry: [ring.map(toTile)], tags };
    });
  if (features.length === 0) return null;
  const body = vtPbf.fromGeojsonVt({ [grid.layer]: { features } }, { version: 2, extent: EXTENT });
  return { status: 200, type: 'application/vnd.mapbox-vector-tile', body };
}

/** A hexagon's side at a level. As in the H3 grid, each level has seven times the cells of the last. */
function sideOf(level: number): number {
  return (9.85 * KILOMETER) / Math.sqrt(7) ** (level - 5);
}

/** Yields hexagons from one grid over the whole world, so that tiles agree where they meet. */
function* hexagonsOver([west, north, east, south]: Box, side: number): Generator<Hexagon> {
  const [halfWidth, halfSide] = [(Math.sqrt(3) * side) / 2, side / 2];
  const at = (across: number, down: number): WorldPoint => [across * halfWidth, down * halfSide];
  for (let row = Math.floor(north / halfSide / 3); row <= Math.ceil(south / halfSide / 3); row++) {
    const first = 2 * Math.floor(west / halfWidth / 2) - (row % 2);
    for (let column = first; column <= east / halfWidth + 1; column += 2) {
      yield { center: at(column, 3 * row), ring: CORNERS.map(([dx, dy]) => at(column + dx, 3 * row + dy)) };
    }
  }
}
