// Where the simulated lakes have been sounded. As on the real ones, most of the bottom has not.
import { LAKES, scatter, type Basin, type Lake } from '../lakes.ts';
import { random } from '../noise.ts';

/** Web Mercator, from 0 to 1 eastward and southward. */
export type WorldPoint = readonly [x: number, y: number];

/** In world units, at the latitude of the lakes. */
export const KILOMETER = 1 / (40_075 * Math.cos((45 * Math.PI) / 180));

export function project([longitude = 0, latitude = 0]: readonly number[]): WorldPoint {
  return [longitude / 360 + 0.5, 0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI)];
}

/** All that lies within `reach` of a ship's line. */
interface Survey {
  from: WorldPoint;
  to: WorldPoint;
  reach: number;
  /** How many times it was run. */
  passes: number;
}

function survey(from: WorldPoint, to: WorldPoint, reachKilometers: number, seed: number): Survey {
  return { from, to, reach: reachKilometers * KILOMETER, passes: 1 + Math.floor(4 * random(seed, 21) ** 2) };
}

function somewhereIn(basin: Basin, seed: number): WorldPoint {
  const { longitude, latitude } = scatter(basin, seed);
  return project([longitude, latitude]);
}

/** Harbors and their approaches, a block in each basin, and the passages between the basins. */
function surveysOf({ shores, basins }: Lake, lake: number): Survey[] {
  const harbors = shores.map(project).flatMap((harbor, index) => {
    const seed = lake * 100 + index;
    const offing = basins.map(project).reduce((a, b) => (distance(harbor, a) < distance(harbor, b) ? a : b));
    return [survey(harbor, harbor, 6 + 8 * random(seed, 22), seed), survey(harbor, offing, 1.2, seed + 20)];
  });
  const offshore = basins.flatMap((basin, index) => {
    const seed = lake * 100 + 40 + index;
    const start = somewhereIn(basin, seed);
    return [
      survey(start, somewhereIn(basin, seed + 20), 3 + 7 * random(seed, 22), seed),
      survey(project(basin), project(basins[index + 1] ?? basin), 0.8, seed + 40),
    ];
  });
  return [...harbors, ...offshore];
}

const SURVEYS = LAKES.flatMap(surveysOf);

/** Counts the surveys that come within `radius` of a point. */
export function countSurveys(point: WorldPoint, radius: number): { total: number; unique: number } {
  const near = SURVEYS.filter((each) => distance(point, nearestOn(each, point)) < each.reach + radius);
  return { total: near.reduce((sum, { passes }) => sum + passes, 0), unique: near.length };
}

function nearestOn({ from, to }: Survey, point: WorldPoint): WorldPoint {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return [from[0] + share * dx, from[1] + share * dy];
}

function distance(a: WorldPoint, b: WorldPoint): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}
