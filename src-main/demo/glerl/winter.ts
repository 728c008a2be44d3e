// Each whole lake's ice and surface temperature by the day, in step with what the demo's buoys measure.
import { DAY } from '#shared/time/time.ts';
import { winterOf } from '#shared/time/winters.ts';
import { summerShare, surfaceClimate } from '../conditions.ts';
import { LAKES, lakeNamed } from '../lakes.ts';
import { drift, random } from '../noise.ts';

/** How readily each lake freezes, and the day of the year of its most ice. Shallow lakes freeze first and most. */
const FREEZING = {
  superior: { readiness: 1.05, peakDay: 58 },
  michigan: { readiness: 0.55, peakDay: 47 },
  huron: { readiness: 0.95, peakDay: 51 },
  erie: { readiness: 2.3, peakDay: 42 },
  ontario: { readiness: 0.33, peakDay: 44 },
  'st-clair': { readiness: 2.8, peakDay: 32 },
};
export type FrozenLake = keyof typeof FREEZING;

/** °C, which is what GLERL gives for water under ice. */
const UNDER_ICE = 0.2;

const seedOf = (lake: FrozenLake): number => LAKES.indexOf(lakeNamed(lake));

/** From about 0.2 in the mildest winter to 2 in the hardest. Winters have grown milder. */
function severity(winter: number): number {
  return (0.25 + 1.75 * random(40, winter) ** 1.2) * Math.max(0.7, 1.1 - (winter - 1973) / 200);
}

/** Percent */
export function iceCover(lake: FrozenLake, day: number): number {
  const { readiness, peakDay } = FREEZING[lake];
  const winter = winterOf(day);
  const fromPeak = (day - Date.UTC(winter, 0, peakDay)) / DAY + 9 * drift(41, day, 45 * DAY);
  const spells = 0.35 * drift(42, day, 9 * DAY) + 0.15 * drift(50 + seedOf(lake), day, 3 * DAY);
  const cold = Math.exp(spells - (fromPeak / (fromPeak < 0 ? 27 : 31)) ** 2) * severity(winter) * readiness;
  return 100 * Math.tanh(Math.max(0, cold - 0.02));
}

/** °C */
export function surfaceTemperature(lake: FrozenLake, day: number): number {
  const summer = summerShare(day);
  const spells = drift(43, day, 70 * DAY) + 0.5 * drift(60 + seedOf(lake), day, 7 * DAY);
  const open = surfaceClimate(lakeNamed(lake).summerWarmth, summer) + (0.6 + 0.8 * summer) * spells;
  return UNDER_ICE + Math.max(0, open - UNDER_ICE) * (1 - iceCover(lake, day) / 100);
}
