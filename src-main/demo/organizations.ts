import type { Kit } from './kits.ts';
import { LAKES, type Lake } from './lakes.ts';
import { pick } from './noise.ts';

// The first two ids are those that the shipped labels name, so that the demo shows what they single out.
const OMICS = 516;
const ERIE_NETWORK = 34;
const VEHICLES = 907;
const WATER_UTILITIES = 908;

export const ORGANIZATIONS = new Map([
  [901, 'Agate Coast Limnology Station'],
  [902, 'Singing Dunes Buoy Cooperative'],
  [903, 'Sweetwater Sea Mariners Trust'],
  [904, 'Reed Delta Watershed Council'],
  [ERIE_NETWORK, 'Mayfly Basin Observing Network'],
  [906, 'Shale Bluff Lake Institute'],
  [VEHICLES, 'Deepwater Sculpin Robotics Lab'],
  [WATER_UTILITIES, 'Clearwell Utilities Alliance'],
  [OMICS, 'Inland Seas Microbiome Library'],
]);

/** In the order of the lakes. */
const NETWORKS = [901, 902, 903, 904, ERIE_NETWORK, 906] as const;

export function ownerOf(lake: Lake, kit: Kit): number {
  if (kit.isOmicsSample) return OMICS;
  if (kit.isMoving) return VEHICLES;
  return kit.type === 'fixed' ? WATER_UTILITIES : pick(NETWORKS, LAKES.indexOf(lake));
}
