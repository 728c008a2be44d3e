import { doubtOf, type Plotted, type Statistics } from '#shared/plot.ts';
import { isBearing } from '#shared/quantities.ts';
import type { Core } from '../core.ts';
import { BearingSum, isUsableBearing } from './bearings.ts';
import { createPacer } from './pacer.ts';
import { at, type Points } from './points.ts';
import { resolveSeries, shownRuns } from './read-series.ts';

/** Of every value in the range, unthinned. */
export async function statisticsOf(core: Core, { series, range, hidden }: Plotted): Promise<Statistics[]> {
  const pace = createPacer(core.signal);
  const results: Statistics[] = [];
  for (const each of resolveSeries(core, series)) {
    const tally = new Tally(isBearing(each), hidden.includes('suspect'));
    for (const run of shownRuns(core, each, range)) {
      tally.add(run);
      await pace();
    }
    results.push(tally.result());
  }
  return results;
}

class Tally {
  readonly #bearings: BearingSum | null;
  readonly #skipsSuspect: boolean;
  readonly #counts = { count: 0, suspect: 0, failed: 0 };
  #min = Infinity;
  #max = -Infinity;
  #sum = 0;

  constructor(areBearings: boolean, skipsSuspect: boolean) {
    this.#bearings = areBearings ? new BearingSum() : null;
    this.#skipsSuspect = skipsSuspect;
  }

  add({ values, flags }: Points): void {
    for (let i = 0; i < values.length; i++) {
      const doubt = doubtOf(at(flags, i));
      if (doubt) this.#counts[doubt]++;
      if (doubt === 'failed' || (doubt && this.#skipsSuspect)) continue;

      const value = at(values, i);
      if (this.#bearings) {
        if (!isUsableBearing(value)) continue;
        this.#bearings.add(value);
      } else {
        this.#sum += value;
        if (value < this.#min) this.#min = value;
        if (value > this.#max) this.#max = value;
      }
      this.#counts.count++;
    }
  }

  result(): Statistics {
    const known = (number: number): number | null => (Number.isFinite(number) ? number : null);
    const mean = this.#bearings?.mean() ?? this.#sum / this.#counts.count;
    return { ...this.#counts, min: known(this.#min), mean: known(mean), max: known(this.#max) };
  }
}
