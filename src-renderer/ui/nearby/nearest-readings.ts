import { courseBetween, isPossiblePosition, type Position } from '#shared/domain/coordinates.ts';
import { LAKES } from '#shared/domain/lakes.ts';
import type { PlatformSummary, Reading, Series } from '#shared/domain/model.ts';

export type Town = Position & { name: string };

/** In meters. A reading from farther off says little about the water at a town. */
export const REACH = 80_000;
/** In meters. This close, as at the Straits of Mackinac, a second lake is the town's water too. */
const NEXT_DOOR = 20_000;

export interface Neighbor {
  platform: PlatformSummary;
  meters: number;
  bearing: number;
}

export type NearestReading = Neighbor & { series: Series; reading: Reading };

/** The platforms in reach of a place, nearest first. Lake Ontario's say nothing of Buffalo's waves. */
export function neighborsOf(place: Position, platforms: readonly PlatformSummary[]): Neighbor[] {
  const inReach = platforms
    .filter((platform) => !platform.isOmicsSample && isPossiblePosition(platform))
    .map((platform) => ({ platform, ...courseBetween(place, platform) }))
    .filter(({ meters }) => meters <= REACH)
    .sort((a, b) => a.meters - b.meters);
  const isOnLake = ({ platform }: Neighbor): boolean => LAKES.some((lake) => lake === platform.lake);
  const home = inReach.find(isOnLake)?.platform.lake;
  return inReach.filter(({ platform, meters }) => platform.lake === home || meters <= NEXT_DOOR);
}

/** Samples are left out: they never go stale, so they cannot be told to be current. */
export function nearestReading(
  neighbors: readonly Neighbor[],
  headline: keyof PlatformSummary['headlines'],
): NearestReading | null {
  for (const neighbor of neighbors) {
    const { headlines, cutoff } = neighbor.platform;
    const series = headlines[headline];
    if (series?.latest && cutoff !== null) return { ...neighbor, series, reading: series.latest };
  }
  return null;
}

/** Tells Oswego on Lake Ontario from the larger one in Illinois. Null when none has a platform in reach. */
export function closestToPlatforms(
  towns: readonly Town[],
  platforms: readonly PlatformSummary[],
): Town | null {
  const [closest] = towns
    .flatMap((town) => {
      const [nearest] = neighborsOf(town, platforms);
      return nearest ? [{ town, meters: nearest.meters }] : [];
    })
    .sort((a, b) => a.meters - b.meters);
  return closest?.town ?? null;
}
