// Schmidt stability: the work that it would take to mix a lake (Idso 1973, as in Read et al. 2011).
import { indexOfTime } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { at } from '#core/model/points.ts';
import type { Hypsography } from './hypsography.ts';
import { densityAt, type Profile } from './profile.ts';

const GRAVITY = 9.81;
/** In meters: the slices that the lake is summed in. */
export const SLICE = 0.1;
/** The share of the lake's volume that may lie below the deepest reading, and is taken to be as warm. */
const UNSOUNDED_VOLUME = 0.05;
/** How far the readings may start below the surface, or end below the bottom: a meter, or a tenth of the depth. */
const SLACK = { meters: 1, share: 0.1 };

/** Why a profile does not span a lake. */
export type Misfit = 'startsDeep' | 'endsShort' | 'passesBottom';

/** A lake in slices, with running sums that make a profile cost no more in a deep lake than in a pond. */
export class Basin {
  readonly depth: number;
  /** A profile must start no deeper than `top`, and end no higher than `bottom`. */
  readonly span: { top: number; bottom: number };
  readonly #slices: Float64Array;
  /** Of the slices above each: the sum of their levers, and of those times their depths. */
  readonly #levers = [0];
  readonly #moments = [0];

  constructor({ depths, areas }: Hypsography) {
    this.depth = depths.at(-1) ?? 0;
    const slices = Float64Array.from(
      { length: Math.floor(this.depth / SLICE + 1e-6) + 1 },
      (_, i) => i * SLICE,
    );
    const contours = Float64Array.from(depths);
    const shares = slices.map((depth) => {
      const below = clamp(indexOfTime(contours, depth), 1, contours.length - 1);
      const along = (depth - at(contours, below - 1)) / (at(contours, below) - at(contours, below - 1));
      const [upper = NaN, lower = NaN] = areas.slice(below - 1, below + 1);
      return (upper + along * (lower - upper)) / (areas[0] ?? NaN);
    });
    const volume = shares.reduce((a, b) => a + b);
    const center = shares.reduce((sum, share, i) => sum + share * at(slices, i), 0) / volume;
    slices.forEach((depth, i) => {
      const lever = GRAVITY * (depth - center) * at(shares, i) * SLICE;
      this.#levers.push((this.#levers[i] ?? NaN) + lever);
      this.#moments.push((this.#moments[i] ?? NaN) + lever * depth);
    });
    let below = 0;
    const lowest = shares.findLastIndex((share) => (below += share) > UNSOUNDED_VOLUME * volume);
    this.#slices = slices;
    this.span = { top: Math.max(SLACK.meters, SLACK.share * this.depth), bottom: at(slices, lowest) };
  }

  misfitOf({ depths }: Profile): Misfit | null {
    const [first = NaN, last = NaN] = [depths[0], depths.at(-1)];
    if (last > this.depth + this.span.top) return 'passesBottom';
    if (last < this.span.bottom - 1e-6) return 'endsShort';
    return first > this.span.top ? 'startsDeep' : null;
  }

  /** In J/m². Density is linear between the readings, and constant above and below them. */
  stabilityOf({ depths, temperatures }: Profile): number {
    const sumOf = (sums: readonly number[], from: number, to: number): number =>
      (sums[to] ?? NaN) - (sums[from] ?? NaN);
    // The levers cancel, so the surface's density can be taken from all. That leaves nothing above the first reading.
    const surface = densityAt(temperatures[0] ?? NaN);
    let [work, above, from] = [0, 0, indexOfTime(this.#slices, depths[0] ?? NaN)];
    for (let i = 1; i < depths.length; i++) {
      const upper = depths[i - 1] ?? NaN;
      const lower = depths[i] ?? NaN;
      const below = densityAt(temperatures[i] ?? NaN) - surface;
      const to = indexOfTime(this.#slices, lower);
      const gradient = (below - above) / (lower - upper);
      work +=
        (above - gradient * upper) * sumOf(this.#levers, from, to) +
        gradient * sumOf(this.#moments, from, to);
      above = below;
      from = to;
    }
    return work + above * sumOf(this.#levers, from, this.#slices.length);
  }
}
