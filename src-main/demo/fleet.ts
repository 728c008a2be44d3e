import { DAY } from '#shared/time/time.ts';
import { FOG_LIGHT, KITS, LONG_STRING, OXYGEN_STRING, PROFILER } from './kits.ts';
import { LAKES, scatter } from './lakes.ts';
import { pick } from './noise.ts';
import { ODDITIES, OMICS_SAMPLES } from './oddities.ts';
import { berthId, launch, type DemoPlatform, type Particulars } from './platform.ts';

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
/** How far a platform roams, as a share of its basin's radius, so that it stays on the water. */
const ROAMING_SHARE = 0.6;
/** The kits of the platforms that do not get one of the usual `KITS`, by dataset id. */
const SPECIAL_KITS = new Map([
  [66, PROFILER],
  [71, FOG_LIGHT],
  [89, PROFILER],
  [109, OXYGEN_STRING],
  [126, LONG_STRING],
]);
/**
 * What sets a few platforms apart, by dataset id. As on the real portal, they are named for the nearest
 * town, three of them alike.
 */
const NAMED_FOR_TOWNS = new Map<number, Partial<Particulars>>([
  [46, { name: 'Muskegon' }],
  [47, { name: 'Ludington buoy' }],
  [54, { name: 'Manitowoc, WI' }],
  [86, { name: 'Conneaut Buoy' }],
  [98, { name: 'Conneaut Buoy' }],
  [104, { name: 'Conneaut Buoy' }],
  [105, { name: 'Cleveland' }],
  // It has been recovered, but nobody has switched it off, so it goes on reporting.
  [124, { name: 'Cobourg', longitude: -78.17, latitude: 43.92, silence: 0 }],
]);
/** The buoys that stay out all winter, by dataset id, so that every screen has something to show in any month. */
const WINTERING = new Set([1, 2, 5, 11, 13, 34, 47, 51, 64, 66, 68, 69, 70, 77, 79, 89, 102, 107, 121, 126]);
/** The portal was never told how deep this buoy's thermistors hang. */
const UNSOUNDED_DATASET = 34;

function regularFleet(): Particulars[] {
  const berths = LAKES.flatMap((lake) =>
    Array.from({ length: lake.platforms }, (_, berth) => ({ lake, berth })),
  );
  let shoreSites = 0;
  return berths.map(({ lake, berth }, index) => {
    const datasetId = index + 1;
    const kit = SPECIAL_KITS.get(datasetId) ?? pick(KITS, index);
    const [event, silentDays] = pick(FATES, index);
    const [longitude, latitude, radius = SHORE_RADIUS] = kit.isNearShore
      ? pick(lake.shores, shoreSites++)
      : pick(lake.basins, berth);
    const roaming = kit.isMoving ? ROAMING_SHARE * radius : 0;
    return {
      id: berthId(lake, berth),
      name: `${pick(FIRST_WORDS, index)} ${pick(SECOND_WORDS, index)} ${kit.noun}`,
      lake,
      kit,
      event,
      silence: silentDays * DAY,
      isSeasonal: kit.type === 'moored_buoy' && silentDays === 0 && !WINTERING.has(datasetId),
      roaming,
      ...scatter([longitude, latitude, radius - roaming], datasetId),
      ...NAMED_FOR_TOWNS.get(datasetId),
    };
  });
}

function withUnsoundedString(platform: DemoPlatform): DemoPlatform {
  const sensors = platform.sensors.map((sensor) =>
    sensor.isThermistor ? { ...sensor, listedDepth: null } : sensor,
  );
  return { ...platform, sensors };
}

/** As first launched, before any change. In order of dataset id, from 1. */
export const FLEET: readonly DemoPlatform[] = [...regularFleet(), ...ODDITIES, ...OMICS_SAMPLES]
  .map((particulars, index) => launch(particulars, index + 1))
  .map((platform) => (platform.datasetId === UNSOUNDED_DATASET ? withUnsoundedString(platform) : platform));
