// Platforms in the awkward situations that the real portal has, and that a regular fleet would lack.
import { DAY, formatUtcDay, MINUTE } from '#shared/time/time.ts';
import { GLIDER, OMICS_SAMPLE, PIER, QUALITY_BUOY, TOXIN_SAMPLER, WAVE_BUOY, WEATHER_BUOY } from './kits.ts';
import { lakeNamed, scatter, type Basin } from './lakes.ts';
import { random } from './noise.ts';
import { berthId, type DemoPlatform, type Particulars } from './platform.ts';

const [michigan, erie, ontario, huron] = [
  lakeNamed('michigan'),
  lakeNamed('erie'),
  lakeNamed('ontario'),
  lakeNamed('huron'),
];
const SHARED_MOORING = { lake: michigan, longitude: -86.62, latitude: 43.45 };

// prettier-ignore
export const ODDITIES: readonly Particulars[] = [
  { ...SHARED_MOORING, id: berthId(michigan, 30), name: 'Three Sisters Buoy', kit: WEATHER_BUOY },
  { ...SHARED_MOORING, id: berthId(michigan, 31), name: 'Three Sisters Wave Buoy', kit: WAVE_BUOY },
  { ...SHARED_MOORING, id: berthId(michigan, 32), name: 'Three Sisters Water Quality Buoy', kit: QUALITY_BUOY },
  { lake: erie, longitude: -82.75, latitude: 41.88, id: berthId(erie, 29), name: 'Mayfly Passage Toxin Sampler', kit: TOXIN_SAMPLER, silence: Infinity },
  { lake: ontario, longitude: -78.72, latitude: 43.36, id: berthId(ontario, 16), name: 'Orchard Landing Pier', kit: { ...PIER, sensors: [] }, silence: Infinity },
  { lake: huron, longitude: -82.35, latitude: 44.25, id: berthId(huron, 22), name: 'Whitefish Ridge Glider', kit: GLIDER, event: 'recovered', silence: 20 * DAY, roaming: 0.15 },
];

/** By dataset: files of the webcam service. */
export const WEBCAMS = new Map([
  [3, 'SIM-S03/SIM-S03_latest.png'],
  [11, 'SIM-S11/SIM-S11_latest.mp4'],
]);

const MESSAGES = new Map([
  [5, 'The wind sensor is being recalibrated this week. Wave readings are not affected.'],
]);

export function messageOf({ datasetId, event }: DemoPlatform): string | undefined {
  return event === 'temporarily_recovered'
    ? 'Ashore for a new mooring line, and due back soon.'
    : MESSAGES.get(datasetId);
}

interface Campaign {
  place: string;
  lake: string;
  /** Bays are richer in algae than their lakes. */
  fertility: number;
  area: Basin;
  samples: number;
  /** Boats return to these, so their samples share a position. Every third sample is taken elsewhere. */
  stations: number;
}

// prettier-ignore
const CAMPAIGNS: readonly Campaign[] = [
  { place: 'Western Erie', lake: 'erie', fertility: 1, area: [-83.17, 41.8, 0.11], samples: 104, stations: 4 },
  { place: 'Saginaw Bay', lake: 'huron', fertility: 0.7, area: [-83.68, 43.82, 0.1], samples: 44, stations: 5 },
  { place: 'Green Bay', lake: 'michigan', fertility: 0.8, area: [-87.85, 44.72, 0.045], samples: 32, stations: 4 },
  { place: 'Central Erie', lake: 'erie', fertility: 0.4, area: [-81.7, 42, 0.22], samples: 16, stations: 4 },
  { place: 'Lake St. Clair', lake: 'st-clair', fertility: 0.5, area: [-82.68, 42.42, 0.06], samples: 12, stations: 2 },
  { place: 'Western Ontario', lake: 'ontario', fertility: 0.3, area: [-79.3, 43.42, 0.12], samples: 12, stations: 4 },
  { place: 'Western Superior', lake: 'superior', fertility: 0.1, area: [-91.55, 46.9, 0.08], samples: 10, stations: 2 },
  { place: 'Southern Michigan', lake: 'michigan', fertility: 0.15, area: [-87, 42.3, 0.25], samples: 10, stations: 4 },
];

const FIRST_YEAR = 2012;
const YEARS = 13;
const SEASON_DAYS = 150;
const WORKDAY_MINUTES = 420;

/** By day, from mid-May to mid-October. */
function collectionTime(seed: number): number {
  const draw = (key: number, count: number): number => Math.floor(random(seed, key) * count);
  const opening = Date.UTC(FIRST_YEAR + draw(11, YEARS), 4, 18, 13);
  return opening + draw(12, SEASON_DAYS) * DAY + draw(13, WORKDAY_MINUTES) * MINUTE;
}

/** As on the real portal, each sample is a platform of its own. */
export const OMICS_SAMPLES: readonly Particulars[] = CAMPAIGNS.flatMap((campaign, index) =>
  Array.from({ length: campaign.samples }, (_, sample) => ({
    ...campaign,
    spot: 1000 * (index + 1) + (sample % 3 === 2 ? campaign.stations + sample : sample % campaign.stations),
  })),
).map(({ place, lake, fertility, area, spot }, index) => {
  const number = String(index + 1).padStart(3, '0');
  const collectedAt = collectionTime(index);
  return {
    id: `SIM-X${number}`,
    name: `${place} sample ${number}, collected ${formatUtcDay(collectedAt)}`,
    kit: OMICS_SAMPLE,
    lake: { ...lakeNamed(lake), fertility },
    ...scatter(area, spot),
    collectedAt,
  };
});
