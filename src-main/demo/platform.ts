import type { Site } from './conditions.ts';
import type { Kit, Sensor } from './kits.ts';
import type { Lake } from './lakes.ts';
import { ownerOf } from './organizations.ts';

export interface DemoPlatform extends Site {
  datasetId: number;
  platformId: number;
  organizationId: number;
  id: string;
  name: string;
  kit: Kit;
  event: string;
  /** How long ago it last reported: 0 for one that still does, and infinite for one that never has. */
  silence: number;
  /** How far it strays from its position, in degrees of latitude. */
  roaming: number;
  /** The time of a sample's one report. */
  collectedAt?: number;
  /** `listedDepth` is what the portal says, which can be less than the truth. */
  sensors: (Sensor & { parameterId: number; listedDepth: number | null })[];
}

export type Particulars = Pick<DemoPlatform, 'id' | 'name' | 'kit' | 'lake' | 'longitude' | 'latitude'> &
  Partial<DemoPlatform>;

export function berthId({ code }: Lake, berth: number): string {
  return `SIM-${code}${String(berth + 1).padStart(2, '0')}`;
}

/** An active platform that stays put and belongs to its lake's network, unless the particulars say otherwise. */
export function launch(particulars: Particulars, datasetId: number): DemoPlatform {
  return {
    datasetId,
    // As on the real portal, the two ids differ.
    platformId: 1000 + 7 * datasetId,
    seed: datasetId,
    organizationId: ownerOf(particulars.lake, particulars.kit),
    event: 'activated',
    silence: 0,
    roaming: 0,
    sensors: particulars.kit.sensors.map((sensor, slot) => ({
      ...sensor,
      parameterId: datasetId * 100 + slot,
      listedDepth: sensor.depth,
    })),
    ...particulars,
  };
}
