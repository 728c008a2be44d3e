// Platforms in the awkward situations that the real portal has, and that a regular fleet would lack.
import { DAY } from '#shared/time/time.ts';
import { GLIDER, PIER, QUALITY_BUOY, TOXIN_SAMPLER, WAVE_BUOY, WEATHER_BUOY } from './kits.ts';
import { lakeNamed } from './lakes.ts';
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
