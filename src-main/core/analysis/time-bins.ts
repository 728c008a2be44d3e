import type { HeatMap } from '#shared/calls/analysis.ts';
import type { TimeRange } from '#shared/ranges.ts';
import { DAY, MINUTE } from '#shared/time.ts';
import { at, type Points } from '../series/points.ts';
import { isFailed } from '../series/usable.ts';

/** Each divides the next, so fine bins can be merged into any coarser ones. */
const STEPS = [1, 5, 10, 30, 60, 180, 360, 720, 1440].map((minutes) => minutes * MINUTE);
/** The share of a sensor's reports that must follow each other within a bin's length. The rest are gaps. */
const REGULAR_SHARE = 0.95;

interface Row {
  sums: Float64Array;
  counts: Float64Array;
  /** How many reports came within each of `STEPS` of the one before. The last takes all longer waits. */
  waits: Float64Array;
  lastTime: number;
}

/** The means of several series over the same bins, taken a run of points at a time. */
export class TimeBins {
  readonly #range: TimeRange;
  readonly #step: number;
  readonly #first: number;
  readonly #rows: Row[] = [];
  #failed = 0;

  constructor(range: TimeRange, mostBins: number) {
    // One bin is spare, since the range need not start where a bin does.
    const least = (range.end - range.start) / (mostBins - 1);
    this.#range = range;
    this.#step = STEPS.find((step) => step >= least) ?? Math.ceil(least / DAY) * DAY;
    this.#first = Math.floor(range.start / this.#step);
  }

  /** Gives a function that takes the new row's points, in order of time and inside the range. */
  addRow(): (points: Points) => void {
    const length = Math.ceil(this.#range.end / this.#step) - this.#first;
    const [sums, counts] = [new Float64Array(length), new Float64Array(length)];
    const row = { sums, counts, waits: new Float64Array(STEPS.length), lastTime: NaN };
    this.#rows.push(row);
    return (points) => {
      points.times.forEach((time, index) => {
        if (time > row.lastTime) add(row.waits, stepIndexFor(time - row.lastTime), 1);
        row.lastTime = time;
        const bin = Math.floor(time / this.#step) - this.#first;
        if (isFailed(points, index)) {
          this.#failed++;
        } else {
          add(sums, bin, at(points.values, index));
          add(counts, bin, 1);
        }
      });
    };
  }

  /** Bins are widened to the sensors' own pace, so that only a real gap is blank. */
  finish(): HeatMap {
    const step = Math.max(this.#step, ...this.#rows.map(paceOf));
    const first = Math.floor(this.#range.start / step);
    const length = Math.ceil(this.#range.end / step) - first;
    const merge = (fine: Float64Array): Float64Array => {
      const merged = new Float64Array(length);
      fine.forEach((amount, bin) =>
        add(merged, Math.floor(((this.#first + bin) * this.#step) / step) - first, amount),
      );
      return merged;
    };
    const rows = this.#rows.map((row) => {
      const counts = merge(row.counts);
      return merge(row.sums).map((sum, bin) => sum / at(counts, bin));
    });
    return { range: this.#range, start: first * step, step, rows, failed: this.#failed };
  }
}

function add(column: Float64Array, index: number, amount: number): void {
  column[index] = at(column, index) + amount;
}

function stepIndexFor(wait: number): number {
  // A logger's clock wanders by a few seconds.
  const index = STEPS.findIndex((step) => wait <= step * 1.02);
  return index === -1 ? STEPS.length - 1 : index;
}

function paceOf({ waits }: Row): number {
  // Rounded down, so that one outage among a handful of reports is not taken for their pace.
  let left = Math.floor(REGULAR_SHARE * waits.reduce((a, b) => a + b));
  return STEPS.find((_, index) => (left -= at(waits, index)) <= 0) ?? DAY;
}
