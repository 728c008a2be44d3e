// The thermocline and metalimnion of one profile, after Read et al. 2011.
import { densityAt, FEWEST_DEPTHS, type Profile } from './profile.ts';

/** In °C. A profile whose temperatures differ by less is mixed. */
export const MIXED_BELOW = 1;
/** In kg/m³ a meter: the gradient that bounds the metalimnion, and the least for a seasonal thermocline. */
export const STEEP = 0.1;
/** A deeper peak is the seasonal thermocline if it has this share of the steepest gradient. */
export const SEASONAL_SHARE = 0.15;

/** Depths in meters. */
export interface Layers {
  thermocline: number;
  /** The deepest marked one, where a few warm days have made another above it. */
  seasonal: number;
  /** Of the metalimnion, which lies around the seasonal thermocline. */
  top: number;
  bottom: number;
}

/** How fast density grows with depth, at a depth. */
interface Slope {
  depth: number;
  gradient: number;
}

/** Null where the water is mixed, or there are too few depths to tell. */
export function layersOf({ depths, temperatures }: Profile): Layers | null {
  if (depths.length < FEWEST_DEPTHS) return null;
  // The margin keeps a unit's conversion from deciding a difference of exactly one degree.
  if (Math.max(...temperatures) - Math.min(...temperatures) < MIXED_BELOW - 1e-9) return null;

  const slopes: Slope[] = [];
  let [steepest, above] = [0, densityAt(temperatures[0] ?? NaN)];
  const gradientAt = (index: number): number => slopes[index]?.gradient ?? NaN;
  for (let i = 1; i < depths.length; i++) {
    const upper = depths[i - 1] ?? NaN;
    const lower = depths[i] ?? NaN;
    const below = densityAt(temperatures[i] ?? NaN);
    slopes.push({ depth: (upper + lower) / 2, gradient: (below - above) / (lower - upper) });
    if (gradientAt(i - 1) > gradientAt(steepest)) steepest = i - 1;
    above = below;
  }
  if (!(gradientAt(steepest) > 0)) return null;

  const least = Math.max(STEEP, SEASONAL_SHARE * gradientAt(steepest));
  const deepest = slopes.findLastIndex(
    ({ gradient }, i) => gradient > least && gradient > gradientAt(i - 1) && gradient >= gradientAt(i + 1),
  );
  const seasonal = peakDepth(depths, slopes, Math.max(deepest, steepest));
  const next = slopes.findIndex(({ depth }) => depth >= seasonal);
  const split = next === -1 ? slopes.length : next;
  const middle = { depth: seasonal, gradient: gradientBetween(slopes[split - 1], slopes[split], seasonal) };
  return {
    thermocline: peakDepth(depths, slopes, steepest),
    seasonal,
    top: edgeOf(middle, slopes.slice(0, split).reverse()) ?? depths[0] ?? NaN,
    bottom: edgeOf(middle, slopes.slice(split)) ?? depths.at(-1) ?? NaN,
  };
}

/** Places a peak between its two sensors, nearer to the side on which the gradient falls off more slowly. */
function peakDepth(depths: readonly number[], slopes: readonly Slope[], index: number): number {
  const [higher = NaN, upper = NaN, lower = NaN] = [depths[index - 1], depths[index], depths[index + 1]];
  const fallTo = (other: number): number =>
    (slopes[index]?.gradient ?? NaN) - (slopes[other]?.gradient ?? NaN);
  const [up, down] = [(upper - higher) / fallTo(index - 1), (lower - upper) / fallTo(index + 1)];
  return Number.isFinite(up + down) ? (upper * up + lower * down) / (up + down) : (upper + lower) / 2;
}

function gradientBetween(above: Slope | undefined, below: Slope | undefined, depth: number): number {
  if (!above || !below) return (above ?? below)?.gradient ?? NaN;
  const share = (depth - above.depth) / (below.depth - above.depth);
  return above.gradient + share * (below.gradient - above.gradient);
}

/**
 * Walks outward to the first gradient that is not steep, or gives null if there is none. The edge is interpolated
 * between that and the gentlest one that was passed, rather than the last, which is what rLakeAnalyzer's results show.
 */
function edgeOf(middle: Slope, outward: readonly Slope[]): number | null {
  if (middle.gradient <= STEEP) return middle.depth;
  let gentlest = middle;
  for (const slope of outward) {
    if (slope.gradient < STEEP) {
      const share = (STEEP - slope.gradient) / (gentlest.gradient - slope.gradient);
      return slope.depth + share * (gentlest.depth - slope.depth);
    }
    if (slope.gradient <= gentlest.gradient) gentlest = slope;
  }
  return null;
}
