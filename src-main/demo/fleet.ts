import { DAY } from '#shared/time.ts';
import type { Site } from './conditions.ts';
import { KITS, PROFILER, THERMISTORS, type Kit, type Sensor } from './kits.ts';
import { LAKES } from './lakes.ts';
import { pick, random } from './noise.ts';

export interface DemoPlatform extends Site {
  datasetId: number;
  platformId: number;
  id: string;
  name: string;
  kit: Kit;
  event: string;
  /** How long ago it last reported; 0 for one that still does. */
  silence: number;
  /** `listedDepth` is what the portal says, which can be less than the truth. */
  sensors: (Sensor & { parameterId: number; listedDepth: number | null })[];
}

// The lengths of these lists and of KITS share no factor, so their combinations do not repeat.
const FIRST_WORDS = [
  'Heron',
  'Cedar',
  'Sturgeon',
  'Amber',
  'Loon',
  'Tamarack',
  'Plover',
  'Mariner',
  'Juniper',
  'Cisco',
  'Lantern',
  'Osprey',
  'Agate',
  'Trillium',
  'Burbot',
  'Schooner',
  'Alder',
  'Kestrel',
  'Ember',
] as const;
const SECOND_WORDS = ['Shoal', 'Reef', 'Bank', 'Deep', 'Ledge', 'Narrows', 'Reach'] as const;

type Fate = readonly [event: string, silentDays: number];
const REPORTING: Fate = ['activated', 0];
const FATES: readonly [Fate, ...Fate[]] = [
  ...([REPORTING, REPORTING, REPORTING, ['recovered', 50]] as const),
  ...([REPORTING, REPORTING, ['activated', 3], REPORTING, ['recovered', 12]] as const),
  ...([REPORTING, REPORTING, ['decommissioned', 700], REPORTING, ['temporarily_unavailable', 6]] as const),
  ...([REPORTING, ['recovered', 65], REPORTING, REPORTING, ['deactivated', 200]] as const),
  ...([REPORTING, ['temporarily_recovered', 9], REPORTING, REPORTING] as const),
];

const SHORE_RADIUS = 0.008;
const PROFILER_DATASETS = [66, 89];
/** The portal was never told how deep this buoy's thermistors hang. */
const UNSOUNDED_DATASET = 34;

function inventFleet(): DemoPlatform[] {
  const berths = LAKES.flatMap((lake) =>
    Array.from({ length: lake.platforms }, (_, berth) => ({ lake, berth })),
  );
  let shoreSites = 0;
  return berths.map(({ lake, berth }, index) => {
    const datasetId = index + 1;
    const kit = PROFILER_DATASETS.includes(datasetId) ? PROFILER : pick(KITS, index);
    const [event, silentDays] = pick(FATES, index);
    const [longitude, latitude, radius = SHORE_RADIUS] = kit.isNearShore
      ? pick(lake.shores, shoreSites++)
      : pick(lake.basins, berth);
    const angle = 2 * Math.PI * random(datasetId, 1);
    const distance = radius * Math.sqrt(random(datasetId, 2)) * (kit.isMoving ? 0.4 : 1);
    return {
      datasetId,
      // As on the real portal, the two ids differ.
      platformId: 1000 + 7 * datasetId,
      seed: datasetId,
      id: `SIM-${lake.code}${String(berth + 1).padStart(2, '0')}`,
      name: `${pick(FIRST_WORDS, index)} ${pick(SECOND_WORDS, index)} ${kit.noun}`,
      lake,
      kit,
      event,
      silence: silentDays * DAY,
      longitude: Number(
        (longitude + (distance * Math.cos(angle)) / Math.cos((latitude * Math.PI) / 180)).toFixed(4),
      ),
      latitude: Number((latitude + distance * Math.sin(angle)).toFixed(4)),
      sensors: kit.sensors.map((sensor, slot) => ({
        ...sensor,
        parameterId: datasetId * 100 + slot,
        listedDepth: datasetId === UNSOUNDED_DATASET && THERMISTORS.includes(sensor) ? null : sensor.depth,
      })),
    };
  });
}

export const FLEET: readonly DemoPlatform[] = inventFleet();
