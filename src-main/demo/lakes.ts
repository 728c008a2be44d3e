import { random } from './noise.ts';

/** A patch of open water: longitude, latitude, and its radius in degrees of latitude. */
export type Basin = readonly [longitude: number, latitude: number, radius: number];

type Position = readonly [longitude: number, latitude: number];

export interface Lake {
  name: string;
  code: string;
  /** Surface water in late summer, °C. */
  summerWarmth: number;
  /** How rich in algae, from 0 to 1. */
  fertility: number;
  /** The longitudes between which its deep water runs out of oxygen in late summer. */
  hypoxicBetween?: readonly [west: number, east: number];
  /** Whether summer's storms bring its cold water to the top. */
  hasUpwellings?: boolean;
  platforms: number;
  basins: readonly [Basin, ...Basin[]];
  /** Longitude and latitude, just off the shore. */
  shores: readonly [Position, ...Position[]];
}

// prettier-ignore
export const LAKES: readonly Lake[] = [
  { name: 'superior', code: 'S', summerWarmth: 16, fertility: 0.05, platforms: 26, basins: [
    [-91.55, 46.9, 0.08], [-90.9, 47.25, 0.14], [-89.9, 47.2, 0.3], [-89, 47.45, 0.22], [-87.7, 48.1, 0.35],
    [-87.2, 47, 0.25], [-86.6, 48.1, 0.25], [-86.1, 47.1, 0.3], [-85.3, 47.25, 0.25],
  ], shores: [[-92.02, 46.79], [-87.35, 46.56], [-90.32, 47.72], [-85.98, 46.71], [-89.34, 46.9]] },
  { name: 'michigan', code: 'M', summerWarmth: 22, fertility: 0.15, platforms: 30, basins: [
    [-87.15, 42, 0.22], [-87.3, 42.6, 0.25], [-86.7, 42.7, 0.25], [-87.3, 43.3, 0.28], [-86.95, 43.85, 0.25],
    [-86.85, 44.5, 0.28], [-86.55, 45.05, 0.2], [-86.1, 45.55, 0.18],
  ], shores: [[-87.58, 41.9], [-87.85, 43.04], [-86.38, 43.22], [-87.61, 44.08], [-86.54, 42.12], [-86.3, 44.63]] },
  { name: 'huron', code: 'H', summerWarmth: 20, fertility: 0.12, platforms: 22, basins: [
    [-83.6, 45.68, 0.14], [-82.7, 45.25, 0.28], [-82.7, 44.55, 0.28], [-82.05, 44.7, 0.25], [-82.15, 43.9, 0.22],
    [-82.15, 43.42, 0.13], [-80.85, 45.3, 0.2],
  ], shores: [[-83.38, 45.03], [-81.77, 43.75], [-82.58, 43.85], [-84.42, 45.7], [-80.25, 44.56]] },
  { name: 'st-clair', code: 'C', summerWarmth: 25, fertility: 0.5, platforms: 3, basins: [[-82.68, 42.42, 0.06]], shores: [[-82.82, 42.47]] },
  { name: 'erie', code: 'E', summerWarmth: 25, fertility: 1, hypoxicBetween: [-82.45, -80.4], platforms: 29, basins: [
    [-83.1, 41.82, 0.08], [-82.3, 41.7, 0.14], [-81.85, 41.9, 0.22], [-81.2, 42.2, 0.25], [-80.6, 42.28, 0.17],
    [-79.7, 42.6, 0.14],
  ], shores: [[-81.72, 41.54], [-82.54, 41.43], [-80.15, 42.2], [-81.21, 42.63], [-78.95, 42.82], [-83.3, 41.87]] },
  { name: 'ontario', code: 'O', summerWarmth: 23, fertility: 0.3, hasUpwellings: true, platforms: 16, basins: [
    [-79.25, 43.47, 0.13], [-78.5, 43.63, 0.18], [-77.7, 43.62, 0.2], [-76.8, 43.58, 0.18],
  ], shores: [[-79.36, 43.6], [-77.59, 43.29], [-76.53, 43.49], [-78.17, 43.92]] },
];

export function lakeNamed(name: string): Lake {
  const lake = LAKES.find((candidate) => candidate.name === name);
  if (!lake) throw new Error(`The demo has no lake ${name}.`);
  return lake;
}

export interface Place {
  longitude: number;
  latitude: number;
}

/** Distances are in degrees of latitude. */
export function displace({ longitude, latitude }: Place, east: number, north: number): Place {
  return {
    longitude: Number((longitude + east / Math.cos((latitude * Math.PI) / 180)).toFixed(4)),
    latitude: Number((latitude + north).toFixed(4)),
  };
}

/** Somewhere in a basin, and the same place for the same seed. */
export function scatter([longitude, latitude, radius]: Basin, seed: number): Place {
  const angle = 2 * Math.PI * random(seed, 1);
  const distance = radius * Math.sqrt(random(seed, 2));
  return displace({ longitude, latitude }, distance * Math.cos(angle), distance * Math.sin(angle));
}
