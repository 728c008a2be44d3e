import type { TimeRange } from '#shared/time/time.ts';
import type { Site } from './conditions.ts';
import type { Kit, Sensor } from './kits.ts';
import type { Lake, Place } from './lakes.ts';
import type { BadFix, Doubling, Flaw, TemperatureUnit } from './life/changes.ts';
import { ownerOf } from './organizations.ts';

export interface DemoSensor extends Sensor {
  parameterId: number;
  /** What the portal says, which can be less than the truth. */
  listedDepth: number | null;
  /** Its later depths, oldest first. */
  hangings: { since: number; depth: number }[];
  flaws: { flaw: Flaw; isFlagged: boolean }[];
  portalUnit?: TemperatureUnit;
  archiveUnit?: TemperatureUnit;
  isDatedAhead?: true;
}

/** A platform as it stands at one time. */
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
  /** It spends each winter ashore. */
  isSeasonal?: boolean;
  /** How far it strays from its position, in degrees of latitude. */
  roaming: number;
  /** The time of a sample's one report. */
  collectedAt?: number;
  sensors: DemoSensor[];
  /** Its later places, oldest first. */
  moorings: { since: number; place: Place }[];
  /** What its archive lacks. */
  holes: TimeRange[];
  badFixes: BadFix[];
  doublings: Doubling[];
  /** Whether its archive gives its string's depths in each row. Without this, the schema decides. */
  hasDepthColumns?: boolean;
}

export type Particulars = Pick<DemoPlatform, 'id' | 'name' | 'kit' | 'lake' | 'longitude' | 'latitude'> &
  Partial<DemoPlatform>;

export function berthId({ code }: Lake, berth: number): string {
  return `SIM-${code}${String(berth + 1).padStart(2, '0')}`;
}

/** Makes a platform that by default is active, stays put and belongs to its lake's network. */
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
      hangings: [],
      flaws: [],
    })),
    moorings: [],
    holes: [],
    badFixes: [],
    doublings: [],
    ...particulars,
  };
}
