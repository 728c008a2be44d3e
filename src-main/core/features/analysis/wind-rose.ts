import type { WindRose } from '#shared/contract/calls/analysis.ts';
import {
  canConvert,
  converter,
  type Converter,
  type SeriesUnits,
  type UnitSystem,
} from '#shared/units/systems.ts';
import { isFailed } from '#core/model/means/usable.ts';
import { at, timeAt, type Points } from '#core/model/points.ts';

const SECTORS = 16;

/** The speed classes are round numbers in each unit, with calm as the Beaufort scale defines it. */
const CLASSES = new Map([
  ['meters_per_second', [0.5, 2.5, 5, 7.5, 10, 12.5]],
  ['knots', [1, 5, 10, 15, 20, 25]],
  ['miles_per_hour', [1, 5, 10, 15, 20, 30]],
  ['kilometers_per_hour', [2, 10, 20, 30, 40, 50]],
]);

export interface SpeedScale {
  symbol: string;
  classes: number[];
  /** Converts from the canonical unit. */
  convert: Converter;
}

/** Null for a unit that is not known to be a speed. */
export function speedScale(units: SeriesUnits, system: UnitSystem): SpeedScale | null {
  const wanted = CLASSES.has(units[system].id) ? units[system] : { id: 'meters_per_second', symbol: 'm/s' };
  const classes = CLASSES.get(wanted.id);
  if (!classes || !canConvert(units.canonical.id, wanted.id)) return null;
  return { symbol: wanted.symbol, classes, convert: converter(units.canonical.id, wanted.id) };
}

export type Tally = Omit<WindRose, 'range'>;

/** With no scale, every direction counts in one class. */
export function emptyTally(scale: SpeedScale | null): Tally {
  const classes = scale?.classes ?? [0];
  return {
    unit: scale?.symbol ?? null,
    classes,
    counts: Array.from({ length: SECTORS }, () => classes.map(() => 0)),
    calm: 0,
    leftOut: { failed: 0, outOfRange: 0, withoutSpeed: 0, withoutDirection: 0 },
  };
}

/** Counts each direction with the speed of the same moment. */
export function tallyWinds(tally: Tally, directions: Points, speeds: Points, scale: SpeedScale | null): void {
  const { leftOut } = tally;
  // -1 is calm.
  const classAt = (index: number): number => {
    const speed = scale?.convert(at(speeds.values, index)) ?? 0;
    return tally.classes.findLastIndex((least) => speed >= least);
  };
  let s = 0;
  // A vane may give no direction in a calm. If it misses a wind too it is broken, so no calm counts.
  const passSpeedsBefore = (time: number): void => {
    let [count, isVaneOut] = [0, false];
    for (; timeAt(speeds, s) < time; s++) {
      if (isFailed(speeds, s)) continue;
      count++;
      isVaneOut ||= classAt(s) >= 0;
    }
    if (isVaneOut) leftOut.withoutDirection += count;
    else tally.calm += count;
  };

  directions.times.forEach((time, d) => {
    passSpeedsBefore(time);
    const paired = timeAt(speeds, s) === time ? s++ : null;
    const degrees = at(directions.values, d);
    const speedClass = paired === null ? 0 : classAt(paired);
    const sector = tally.counts[Math.round((degrees * SECTORS) / 360) % SECTORS];
    if (paired !== null && !isFailed(speeds, paired) && speedClass < 0) tally.calm++;
    else if (isFailed(directions, d) || (paired !== null && isFailed(speeds, paired))) leftOut.failed++;
    else if (!sector || degrees < 0 || degrees > 360) leftOut.outOfRange++;
    else if (scale && paired === null) leftOut.withoutSpeed++;
    else sector[speedClass] = (sector[speedClass] ?? 0) + 1;
  });
  passSpeedsBefore(Infinity);
}
