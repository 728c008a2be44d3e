import { LEAST_HOURS_IN_DAY } from '#shared/calls/analysis.ts';
import { nothingLeftOut, type LeftOut } from '#shared/left-out.ts';
import type { Series } from '#shared/model.ts';
import { DAY, HOUR } from '#shared/time.ts';
import { takeMeans } from '../series/means.ts';
import { at, indexOfTime, type Points } from '../series/points.ts';
import { startOf } from '../series/time-mean.ts';

/** How many days with readings, on each side of a day, show how often the source reported then. */
const NEIGHBORS = 7;

interface Day {
  start: number;
  /** Whether all its readings, failed ones too, came within an hour. */
  isOneVisit: boolean;
  mean?: { value: number; hours: number };
}

/** The daily means that a download gives, less those of days with too few hours to stand for the day. */
export class DailyRecord {
  readonly #series: Series;
  readonly #days = new Map<number, Day>();
  readonly #leftOut = nothingLeftOut();

  constructor(series: Series) {
    this.#series = series;
  }

  /** Takes whole UTC days, in order. */
  add(points: Points): void {
    const { times } = points;
    for (let from = 0, to: number; from < times.length; from = to) {
      const start = startOf(at(times, from), DAY);
      to = indexOfTime(times, start + DAY);
      this.#days.set(start, { start, isOneVisit: at(times, to - 1) - at(times, from) < HOUR });
    }
    for (const means of takeMeans([points], { mean: 'day', series: this.#series, leftOut: this.#leftOut })) {
      means.times.forEach((start, i) => {
        const day = this.#days.get(start);
        if (day) day.mean = { value: at(means.values, i), hours: at(means.hours, i) };
      });
    }
  }

  /** The means are by the start of their day. */
  finish(): { means: Map<number, number>; shortDays: number; leftOut: LeftOut } {
    const days = [...this.#days.values()];
    const means = new Map<number, number>();
    let shortDays = 0;
    days.forEach(({ start, mean }, index) => {
      if (!mean) return;
      if (mean.hours >= LEAST_HOURS_IN_DAY || isDailyAround(days, index)) means.set(start, mean.value);
      else shortDays++;
    });
    return { means, shortDays, leftOut: this.#leftOut };
  }
}

/** A source may be daily for years and then hourly, so its pace is judged by the days around. */
function isDailyAround(days: readonly Day[], index: number): boolean {
  const around = days.slice(Math.max(index - NEIGHBORS, 0), index + NEIGHBORS + 1);
  return 2 * around.filter(({ isOneVisit }) => isOneVisit).length > around.length;
}
