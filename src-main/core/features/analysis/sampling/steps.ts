// How often a series reports, which can change in the course of a record.
import { DAY, MINUTE, SECOND } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';

/** Values in order of time, one at each. */
export interface Samples {
  times: Float64Array;
  values: Float64Array;
}

/** So many steps in a row share one usual step. */
const BLOCK = 32;
/** The step of a whole record is one that the record keeps up for this share of its time. */
const KEPT_UP = 0.9;
const ROUND_STEPS = [1, 2, 3, 5, 6, 10, 12, 15, 20, 30, 60, 120, 180, 240, 360, 720, 1440].map(
  (minutes) => minutes * MINUTE,
);
/** How far a logger's clock may wander round its step. */
const JITTER = 0.07;

function roundStep(step: number): number {
  const round = ROUND_STEPS.find((each) => Math.abs(step - each) <= JITTER * each);
  const unit = [DAY, MINUTE, SECOND].find((each) => step >= 2 * each) ?? 1;
  return round ?? Math.round(step / unit) * unit;
}

export class Steps {
  /** The usual step of each block. */
  readonly #usual: Float64Array;
  /** The step of the whole record: its longer one where it has two. Infinite for a lone value. */
  readonly overall: number;
  readonly shortest: number;

  constructor(times: Float64Array) {
    // The last block takes in the remainder, which alone would be too few steps to judge by.
    const count = Math.max(Math.floor((times.length - 1) / BLOCK), 1);
    const buffer = new Float64Array(2 * BLOCK);
    this.#usual = new Float64Array(count).map((_, block) => {
      const first = block * BLOCK;
      const steps = buffer.subarray(0, block < count - 1 ? BLOCK : Math.max(times.length - 1 - first, 0));
      if (steps.length === 0) return Infinity;
      let isEven = true;
      for (let i = 0; i < steps.length; i++) {
        steps[i] = at(times, first + i + 1) - at(times, first + i);
        isEven &&= steps[i] === steps[0];
      }
      // Missed reports lengthen steps and nothing shortens them, so this is a little below the median.
      return roundStep(at(isEven ? steps : steps.sort(), Math.floor(0.4 * steps.length)));
    });
    let left = KEPT_UP * this.#usual.reduce((sum, step) => sum + step);
    const sorted = this.#usual.toSorted();
    this.shortest = at(sorted, 0);
    this.overall = sorted.find((step) => !((left -= step) > 0)) ?? Infinity;
  }

  /** The usual step round the value at an index. */
  around(index: number): number {
    return at(this.#usual, Math.min(Math.floor(index / BLOCK), this.#usual.length - 1));
  }
}
