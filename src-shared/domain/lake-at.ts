import outlines from '#resources/basemap/outlines.json' with { type: 'json' };
import { courseBetween, encloses, type Position } from './coordinates.ts';
import type { Lake } from './lakes.ts';

type Box = readonly [west: number, south: number, east: number, north: number];

/** The outlines are a few km off in places, and gauges stand up harbors and river mouths. */
const SHORE_METERS = 7000;

/** The St. Marys, St. Clair, Detroit, Niagara and St. Lawrence. Each falls along its way, so has no lake's level. */
const RIVERS: readonly Box[] = [
  [-84.45, 46.1, -83.95, 46.56],
  [-82.62, 42.58, -82.3, 43.0],
  [-83.3, 42.05, -82.92, 42.365],
  [-79.15, 42.9, -78.8, 43.25],
  [-76.3, 44.14, -74.5, 45.2],
];

/** Parts the water among the lakes. The first box that holds a position counts. */
const LAKE_BOXES: readonly (readonly [Lake, Box])[] = [
  ['superior', [-93, 46.3, -84.3, 50]],
  ['michigan', [-89, 41, -84.735, 46.3]],
  ['st-clair', [-83.05, 42.22, -82.3, 42.8]],
  ['ontario', [-80.1, 43.1, -75.5, 44.4]],
  ['erie', [-84, 41, -78.5, 42.95]],
  ['huron', [-85, 42.95, -79.4, 46.6]],
];

const WATERSIDE = [...outlines.lakes.flat(), ...outlines.border];
const REGION: Box = [-93, 41, -74, 50];

function isInBox({ longitude, latitude }: Position, [west, south, east, north]: Box): boolean {
  return longitude >= west && longitude <= east && latitude >= south && latitude <= north;
}

/** Whether a position is on or at the shore of a Great Lake, a river between them or the upper St. Lawrence. */
export function isInGreatLakes(position: Position): boolean {
  // Lists cover the whole world, and measuring each station against every shore takes most of a second.
  if (!isInBox(position, REGION)) return false;
  return (
    outlines.lakes.some((ring) => encloses(ring, [position.longitude, position.latitude])) ||
    WATERSIDE.some(
      ([longitude = NaN, latitude = NaN]) =>
        courseBetween(position, { longitude, latitude }).meters <= SHORE_METERS,
    )
  );
}

/** The lake that a position is on or at the shore of. Null for the connecting rivers, and all other waters. */
export function lakeAt(position: Position): Lake | null {
  const holds = (box: Box): boolean => isInBox(position, box);
  if (RIVERS.some(holds) || !isInGreatLakes(position)) return null;
  return LAKE_BOXES.find(([, box]) => holds(box))?.[0] ?? null;
}
