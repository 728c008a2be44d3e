// Turns what a logger's clock showed into UTC, through the hours that daylight saving repeats and skips.
import { Temporal } from 'temporal-polyfill';
import { DAY, HOUR } from '#shared/time/time.ts';
import { fixedOffsetOf } from '#shared/time/typed-zones.ts';

/** The wall times between two changes of the clocks, less those that the changes repeat or skip. */
interface Season {
  start: number;
  end: number;
  offset: number;
}

/** It must be given a file's rows in their order, since only that tells a repeated hour's two passes apart. */
export class WallClock {
  /** A wall time in an hour that the zone repeats, where the record went through it just once. */
  unrepeated: number | null = null;
  readonly #zone: string;
  #season: Season;
  #lastWall = NaN;
  /** The step between the last two rows, which is negative in a file that has the newest first. */
  #step = NaN;
  #repeat: { wall: number; isSecondPass: boolean } | null = null;

  constructor(zone: string) {
    const offset = fixedOffsetOf(zone);
    this.#zone = zone;
    this.#season = { start: offset === null ? Infinity : -Infinity, end: Infinity, offset: offset ?? 0 };
  }

  /** NaN for a time that the zone's clocks skipped. */
  toUtc(wall: number): number {
    const isPlain = wall >= this.#season.start && wall < this.#season.end && !this.#repeat;
    const time = isPlain ? wall - this.#season.offset : this.#nearChange(wall);
    if (wall !== this.#lastWall && !this.#repeat?.isSecondPass) this.#step = wall - this.#lastWall;
    this.#lastWall = wall;
    return time;
  }

  #nearChange(wall: number): number {
    const [early = NaN, late = NaN] = [wall - DAY, wall + DAY].map((time) => wall - this.#offsetAt(time));
    const fitting = [early, late].filter((time) => time + this.#offsetAt(time) === wall);
    const step = wall - this.#lastWall;
    if (early !== late && fitting.length === 2) {
      if (Math.abs(wall - (this.#repeat?.wall ?? Infinity)) > DAY) this.#repeat = null;
      // An hourly record shows the same time twice. In a quicker one, that is a row written twice.
      const hasTurned = step * (this.#step || 1) < 0 || (step === 0 && !(Math.abs(this.#step) < HOUR));
      if (!this.#repeat) this.#repeat = { wall, isSecondPass: false };
      else if (hasTurned) this.#repeat.isSecondPass = true;
      const isBackward = (this.#repeat.isSecondPass ? this.#step : step) < 0;
      return this.#repeat.isSecondPass === isBackward ? early : late;
    }

    if (this.#repeat?.isSecondPass === false && Math.abs(step) <= HOUR) this.unrepeated ??= this.#repeat.wall;
    this.#repeat = null;
    const [time = NaN] = fitting;
    if (!Number.isNaN(time)) this.#season = this.#seasonOf(time);
    return time;
  }

  #at(time: number): Temporal.ZonedDateTime {
    return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(this.#zone);
  }

  #offsetAt(time: number): number {
    return this.#at(time).offsetNanoseconds / 1e6;
  }

  #seasonOf(time: number): Season {
    const offset = this.#offsetAt(time);
    const began = this.#at(time + 1).getTimeZoneTransition('previous')?.epochMilliseconds;
    const ends = this.#at(time).getTimeZoneTransition('next')?.epochMilliseconds;
    return {
      start: began === undefined ? -Infinity : began + Math.max(offset, this.#offsetAt(began - 1)),
      end: ends === undefined ? Infinity : ends + Math.min(offset, this.#offsetAt(ends)),
      offset,
    };
  }
}
