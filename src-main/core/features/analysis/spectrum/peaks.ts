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
export function findPeaks({ densities, size, weightedFreedom: freedom }: Estimate, length: number): Peak[] {
  // Padding gives more than one density for each cycle in a segment.
  const perCycle = size / length;
  const [lowest, last] = [Math.round(perCycle), densities.length - 2];
  const total = densities.reduce((sum, density) => sum + density);
  const within = (from: number, to: number): Float64Array =>
    densities.subarray(Math.max(Math.round(from), lowest), Math.min(Math.round(to), last) + 1);
  const independent = (part: Float64Array): number => Math.max(part.length / perCycle / SPREAD, 1);
  // A mean of logarithms is hardly moved by another peak. It falls short of the true level by a known amount.
  const logLevel = (part: Float64Array): number =>
    meanOf(part.map(Math.log)) + 1 / freedom + 1 / (3 * freedom ** 2);

  const judge = (k: number, reach: number): Peak | null => {
    const spread = SPREAD * perCycle;
    const longEnd = Math.max(Math.min(k / FLANK.near, k - spread), lowest);
    const longStart = Math.max(Math.min(k / FLANK.far, longEnd), lowest);
    const shortStart = Math.max(k * FLANK.near, k + spread);
    const shortEnd = Math.max(k * FLANK.far, shortStart + spread);
    const longer = within(longStart, longEnd);
    // Next to the shortest period there is only the long side to go by.
    const shorter = shortStart <= last ? within(shortStart, shortEnd) : longer;

    // The background is the straight line between the two flanks, on logarithmic axes.
    const longMiddle = (longStart + longEnd) / 2;
    const shortMiddle = (shortStart + Math.min(shortEnd, last)) / 2;
    const along = Math.log(k / longMiddle) / Math.log(shortMiddle / longMiddle);
    const background = Math.exp((1 - along) * logLevel(longer) + along * logLevel(shorter));
    const backgroundVariance =
      (2 / freedom + 2 / freedom ** 2) *
      ((1 - along) ** 2 / independent(longer) + along ** 2 / independent(shorter));

    const dip = Math.min(
      meanOf(longer.subarray(0, Math.ceil(longer.length / 2))),
      meanOf(longer.subarray(Math.floor(longer.length / 2))),
    );
    // Each octave gets an equal part of the false alarms, and each density in it an equal part of that.
    const chance = FALSE_ALARMS / (WIDTHS.length * (k / perCycle) * Math.log(length / 2));
    const standsOut = (part: Float64Array): boolean => {
      const [level, partFreedom] = [meanOf(part), freedom * independent(part)];
      if (!(level >= LEAST_RATIO * background && level >= LEAST_RISE * dip)) return false;
      const byChance = Math.hypot(
        Math.log(chiSquareQuantile(1 - chance, partFreedom) / partFreedom),
        normalQuantile(1 - chance, 0, Math.sqrt(backgroundVariance)),
      );
      return Math.log(level / background) > byChance;
    };
    if (!WIDTHS.some((width) => standsOut(within(k - width * k, k + width * k)))) return null;

    const start = Math.max(Math.round(k - reach), lowest);
    const excess = within(start, k + reach).map((density) => density - background);
    // A hump's highest density wanders with the noise, and its middle does not.
    const weights = excess.map((each) => Math.max(each, 0) ** 2);
    return {
      place: start + meanOf(weights.map((weight, i) => weight * i)) / meanOf(weights),
      density: at(densities, k),
      ratio: at(densities, k) / background,
      share: (meanOf(excess) * excess.length) / total,
    };
  };

  const peaks: Peak[] = [];
  for (let k = Math.ceil(LEAST_CYCLES * perCycle); k <= last; k++) {
    const reach = Math.max(PEAK_WIDTH * k, perCycle);
    const peak = isHighest(densities, k, reach) ? judge(k, Math.max(reach, SPREAD * perCycle)) : null;
    if (peak && peak.share >= LEAST_SHARE) peaks.push(peak);
  }
  return peaks.sort((a, b) => b.share - a.share);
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
