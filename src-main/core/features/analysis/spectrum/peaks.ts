// Finds the peaks that a person would name. A lake's spectrum rises toward long periods, so its highest
// density says nothing: a peak is what stands above the spectrum on both sides of it by more than chance.
import chiSquareQuantile from '@stdlib/stats-base-dists-chisquare-quantile';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { at } from '#core/model/points.ts';
import type { Estimate } from './welch.ts';

/** How often noise alone may show a peak anywhere in a spectrum. */
export const FALSE_ALARMS = 0.01;
/** A peak needs this many cycles in a segment, to leave room for a background at longer periods. */
export const LEAST_CYCLES = 2.5;
/** A peak takes in the frequencies within this share of its own. */
const PEAK_WIDTH = 0.1;
/** A tide is one sharp line, and a damped seiche a broad hump, so each peak is tried at several widths. */
const WIDTHS = [0, PEAK_WIDTH / 4, PEAK_WIDTH];
/** Its background is judged between these multiples of its frequency, and between their inverses. */
const FLANK = { near: 1.2, far: 1.8 };
/** A Hann window spreads one frequency over this many cycles a segment on each side, which then vary as one. */
const SPREAD = 2;
/** In cycles a segment, squared. The window's own spread draws a peak of the rate of change to shorter periods. */
const WINDOW_PULL = 0.73;
const LEAST_RATIO = 2;
/** A peak rises by this much from the dip on its long side, where a bend in the background does not. */
const LEAST_RISE = 1.25;
/** Less of the variance than this is the rounding of the values. */
const LEAST_SHARE = 1e-4;

export interface Peak {
  /** As an index of the densities, with a fraction. */
  place: number;
  /** The highest density in it. */
  density: number;
  /** How many times the background that density is. */
  ratio: number;
  /** The share of the spectrum's variance that it holds above the background. */
  share: number;
}

/** The one with the most variance above its background comes first. `length` is a segment's. */
export function findPeaks(estimate: Estimate, length: number): Peak[] {
  const { densities, evened, size, freedom, weightedFreedom, burstiness } = estimate;
  // Padding gives more than one density for each cycle in a segment.
  const scale = { perCycle: size / length, length, burstiness };
  const { perCycle } = scale;
  // One storm can outweigh a month and leave nothing to test by, so the calm weeks get a say of their own.
  const [judge, judgeEvened] = [judgeOf(densities, weightedFreedom, scale), judgeOf(evened, freedom, scale)];
  const ofChange = rateOfChange(densities);
  const total = densities.reduce((sum, density) => sum + density);

  const peaks: Peak[] = [];
  for (let k = Math.ceil(LEAST_CYCLES * perCycle); k < densities.length - 1; k++) {
    if (!isHighest(ofChange, k, Math.max(PEAK_WIDTH * k, perCycle))) continue;
    const { background, standsOut } = judge(k);
    const density = at(densities, k);
    if (!standsOut && !(density >= LEAST_RATIO * background && judgeEvened(k).standsOut)) continue;

    const reach = Math.max(PEAK_WIDTH * k, SPREAD * perCycle);
    const start = Math.round(Math.max(k - reach, perCycle));
    const excess = within(densities, start, k + reach, perCycle).map((each) => each - background);
    // A hump's highest density wanders with the noise, and its middle does not.
    const weights = within(ofChange, start, k + reach, perCycle).map(
      (each) => Math.max(each - background * k ** 2, 0) ** 2,
    );
    const middle = start + meanOf(weights.map((weight, i) => weight * i)) / meanOf(weights);
    const share = (meanOf(excess) * excess.length) / total;
    const place = middle - (WINDOW_PULL * perCycle ** 2) / middle;
    if (share >= LEAST_SHARE) peaks.push({ place, density, ratio: density / background, share });
  }
  return peaks.sort((a, b) => b.share - a.share);
}

/**
 * The weather has more power at longer periods, which drags a damped seiche's hump that way, or leaves only a
 * shoulder. The spectrum of the rate of change has lost that slope, so peaks are placed on it.
 */
function rateOfChange(densities: Float64Array): Float64Array {
  return densities.map((density, k) => density * k ** 2);
}

/** Never with a period longer than a segment, or with the last density, which has half the freedom. */
function within(all: Float64Array, from: number, to: number, perCycle: number): Float64Array {
  return all.subarray(Math.round(Math.max(from, perCycle)), Math.min(Math.round(to) + 1, all.length - 1));
}

/** Makes a test of whether the densities round an index stand above their background. */
function judgeOf(
  densities: Float64Array,
  freedom: number,
  { perCycle, length, burstiness }: { perCycle: number; length: number; burstiness: number },
): (k: number) => { background: number; standsOut: boolean } {
  const [lowest, last] = [Math.round(perCycle), densities.length - 2];
  const ofChange = rateOfChange(densities);
  // A short storm spreads over neighboring frequencies, which then vary as one too.
  const independent = (part: Float64Array): number =>
    Math.max(part.length / perCycle / SPREAD / burstiness, 1);
  // A mean of logarithms is hardly moved by another peak. It falls short of the true level by a known amount.
  const logLevel = (part: Float64Array): number =>
    meanOf(part.map(Math.log)) + 1 / freedom + 1 / (3 * freedom ** 2);

  return (k) => {
    const spread = SPREAD * perCycle;
    const longEnd = Math.max(Math.min(k / FLANK.near, k - spread), lowest);
    const longStart = Math.max(Math.min(k / FLANK.far, longEnd), lowest);
    const shortStart = Math.max(k * FLANK.near, k + spread);
    const shortEnd = Math.max(k * FLANK.far, shortStart + spread);
    const longer = within(densities, longStart, longEnd, perCycle);
    // Next to the shortest period there is only the long side to go by.
    const shorter = shortStart <= last ? within(densities, shortStart, shortEnd, perCycle) : longer;

    // The background is the straight line between the two flanks, on logarithmic axes.
    const longMiddle = (longStart + longEnd) / 2;
    const shortMiddle = (shortStart + Math.min(shortEnd, last)) / 2;
    const along = Math.log(k / longMiddle) / Math.log(shortMiddle / longMiddle);
    const background = Math.exp((1 - along) * logLevel(longer) + along * logLevel(shorter));
    const backgroundVariance =
      (2 / freedom + 2 / freedom ** 2) *
      ((1 - along) ** 2 / independent(longer) + along ** 2 / independent(shorter));

    const rising = within(ofChange, longStart, longEnd, perCycle);
    const dip =
      Math.min(
        meanOf(rising.subarray(0, Math.ceil(rising.length / 2))),
        meanOf(rising.subarray(Math.floor(rising.length / 2))),
      ) /
      k ** 2;
    // The false alarms are shared out among the two tests, the widths, the octaves and each octave's densities.
    const chance = FALSE_ALARMS / (2 * WIDTHS.length * (k / perCycle) * Math.log(length / 2));
    const standsOut = (part: Float64Array): boolean => {
      const [level, partFreedom] = [meanOf(part), freedom * independent(part)];
      if (!(level >= LEAST_RATIO * background && level >= LEAST_RISE * dip)) return false;
      const byChance = Math.hypot(
        Math.log(chiSquareQuantile(1 - chance, partFreedom) / partFreedom),
        normalQuantile(1 - chance, 0, Math.sqrt(backgroundVariance)),
      );
      return Math.log(level / background) > byChance;
    };
    const parts = WIDTHS.map((width) => within(densities, k - width * k, k + width * k, perCycle));
    return { background, standsOut: parts.some(standsOut) };
  };
}

function meanOf(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function isHighest(densities: Float64Array, k: number, reach: number): boolean {
  for (let away = 1; away <= reach; away++) {
    const other = Math.max(at(densities, k - away), at(densities, Math.min(k + away, densities.length - 1)));
    if (other >= at(densities, k)) return false;
  }
  return true;
}
