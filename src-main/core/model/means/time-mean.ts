import { ALL_TIME, DAY, HOUR, type TimeRange } from '#shared/time/time.ts';
import { trimNoise } from '#shared/units/numbers.ts';

/** Takes values in order of time, and then gives their mean once. */
export interface Averager {
  add(time: number, value: number): void;
  /** NaN where there is none. The next value starts a new mean. */
  take(): number;
}

/**
 * A mean over time, so that a burst of readings weighs no more than the time that it fills: a day's is that
 * of its hourly means, and a longer span's that of its UTC days. A day that `range` cuts short weighs only as
 * much as its hours do against those of the fullest day.
 */
export class TimeMean implements Averager {
  readonly #range: TimeRange;
  readonly #hour = { end: -Infinity, sum: 0, count: 0 };
  readonly #day = { end: -Infinity, sum: 0, hours: 0 };
  readonly #span = { sum: 0, days: 0, cutSum: 0, cutHours: 0, mostHours: 0 };
  #first = NaN;
  #isConstant = true;

  constructor(range: TimeRange = ALL_TIME) {
    this.#range = range;
  }

  /** An unknown value is passed over. */
  add(time: number, value: number): void {
    if (Number.isNaN(value)) return;
    const hour = this.#hour;
    if (time >= hour.end) {
      if (hour.count === 0) this.#first = value;
      this.#closeHour();
      hour.end = startOf(time, HOUR) + HOUR;
      if (time >= this.#day.end) {
        this.#closeDay();
        this.#day.end = startOf(time, DAY) + DAY;
      }
    }
    hour.sum += value;
    hour.count++;
    if (value !== this.#first) this.#isConstant = false;
  }

  take(): number {
    this.#closeHour();
    this.#closeDay();
    const span = this.#span;
    // A constant series returns its value exactly, with no rounding from the sums.
    const mean = this.#isConstant
      ? this.#first
      : trimNoise((span.sum + span.cutSum / span.mostHours) / (span.days + span.cutHours / span.mostHours));
    span.sum = span.days = span.cutSum = span.cutHours = span.mostHours = 0;
    this.#hour.end = this.#day.end = -Infinity;
    this.#first = NaN;
    this.#isConstant = true;
    return mean;
  }

  #closeHour(): void {
    const hour = this.#hour;
    if (hour.count === 0) return;
    this.#day.sum += hour.sum / hour.count;
    this.#day.hours++;
    hour.sum = hour.count = 0;
  }

  #closeDay(): void {
    const day = this.#day;
    const span = this.#span;
    if (day.hours === 0) return;
    if (day.end - DAY < this.#range.start || day.end > this.#range.end) {
      span.cutSum += day.sum;
      span.cutHours += day.hours;
    } else {
      span.sum += day.sum / day.hours;
      span.days++;
    }
    span.mostHours = Math.max(span.mostHours, day.hours);
    day.sum = day.hours = 0;
  }
}

/** Intervals are counted from the start of 1970, so hours and days are those of UTC. */
export function startOf(time: number, interval: number): number {
  return Math.floor(time / interval) * interval;
}
