import { DAY, formatUtcDay, MINUTE } from '#shared/time/time.ts';
import { OMICS_SAMPLE } from './kits.ts';
import { lakeNamed, scatter, type Basin } from './lakes.ts';
import { random } from './noise.ts';
import type { Particulars } from './platform.ts';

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
