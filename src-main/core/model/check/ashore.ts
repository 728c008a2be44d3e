// Finds a thermometer that is out of the water. It then follows the air hour by hour, as a lake does not. On a
// calm summer day the sun warms a lake's skin along with the air, so a few such days prove nothing.
import { DAY, HOUR, lengthOf, subtractRanges } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { mapInTurns, type Pace } from '#core/base/pacer.ts';
import { at } from '../points.ts';
import type { Amounts } from './amounts.ts';
import {
  gridOver,
  highStretches,
  hourly,
  joined,
  mostlyOutside,
  rangeOn,
  type Doubted,
  type Grid,
  type Track,
} from './track.ts';

/** In meters: what a wave sensor reads on a dock at most, and the least that it reads only afloat. */
const WAVES = { nil: 0.15, afloat: 0.3 };
/** Changes are taken over this many hours, which a thermometer in a hull needs to catch up. */
const LAG = 4;
/** The time constant of a thermometer that is slower than that. */
const HULL_HOURS = 5;
/** A calm lake may keep a steady distance from the air for some days, but not for this long. */
const LEAST_SHIFTED = 5 * DAY;
/** In °C. Colder water sinks when the sun warms it, so it gets no warm skin. */
const DENSEST = 4.5;

/** How the water went with the air over some hours. Temperatures are in °C. */
interface Likeness {
  hours: number;
  /** Of their changes. */
  correlation: number;
  /** The water's typical change, and that as a share of the air's. */
  swing: number;
  gain: number;
  /** Their mean distance. */
  gap: number;
}

/** Each is enough. The longer it lasts, the less close the likeness has to be. */
// prettier-ignore
const PROOFS = {
  withAnyWaves: [
    { hours: 24, correlation: 0.95, swing: 0.4, gain: 0.7, gap: 2 },
    { hours: 36, correlation: 0.78, swing: 1.5, gain: 0.55, gap: 2 },
    { hours: 72, correlation: 0.88, swing: 0.5, gain: 0.6, gap: 1.5 },
    { hours: 168, correlation: 0.75, swing: 1.1, gain: 0.5, gap: 2 },
    { hours: 168, correlation: 0.82, swing: 0.4, gain: 0.6, gap: 1.2 },
  ],
  withNilWaves: [
    { hours: 20, correlation: 0.75, swing: 1.6, gain: 0.55, gap: 2.5 },
    { hours: 36, correlation: 0.9, swing: 0.4, gain: 0.55, gap: 1.8 },
    { hours: 48, correlation: 0.75, swing: 1.2, gain: 0.45, gap: 1.8 },
    { hours: 192, correlation: 0.5, swing: 0.7, gain: 0.45, gap: 2.2 },
  ],
  withNoWarmSkin: [{ hours: 48, correlation: 0.8, swing: 0.45, gain: 0.6, gap: 1.5 }],
  withNilWavesAndNoWarmSkin: [{ hours: 16, correlation: 0.7, swing: 0.35, gain: 0.45, gap: 1.8 }],
} satisfies Record<string, Likeness[]>;

interface Hours {
  grid: Grid;
  water: Float64Array;
  air: Float64Array;
  waves: Float64Array | null;
}

export interface Ashore {
  /** Periods in which the waves were nil too, so that the whole platform was ashore. */
  platform: Doubted[];
  /** Periods that only tell of this thermometer. They may overlap the others. */
  sensor: Doubted[];
}

export async function findAshore(
  water: Track,
  air: Track,
  waves: Track | null,
  say: Amounts,
  pace: Pace,
): Promise<Ashore> {
  const grid = gridOver(water, HOUR);
  const onGrid = async (track: Track): Promise<Float64Array> => {
    await pace();
    return hourly(grid, track);
  };
  const hours = {
    grid,
    water: await onGrid(water),
    air: await onGrid(air),
    waves: waves && (await onGrid(waves)),
  };
  const within = ({ gap }: Likeness): string =>
    `, within ${say.change(Math.max(Math.ceil(gap * 10), 1) / 10)} on average`;
  const isLong = ({ start, end }: Doubted): boolean => end - start >= LEAST_SHIFTED;
  await pace();
  const airs = [hours.air, inHull(hours.air)];
  const passes: Ashore[] = [];
  for (const felt of airs) passes.push(await findFollowing({ ...hours, air: felt }, within, pace));
  for (const felt of await mapInTurns(airs, (each) => levelWith(hours.water, each), pace)) {
    const found = await findFollowing({ ...hours, air: felt }, () => ', at a steady distance', pace);
    passes.push({ platform: found.platform.filter(isLong), sensor: found.sensor.filter(isLong) });
  }
  return passes.reduce((known, rougher) => {
    const platform = [...known.platform, ...mostlyOutside(rougher.platform, known.platform)];
    return {
      platform,
      sensor: [...known.sensor, ...mostlyOutside(rougher.sensor, [...platform, ...known.sensor])],
    };
  });
}

/** The air, moved by its mean distance from the water over the days around, as a shed or a hot deck moves it. */
function levelWith(water: Float64Array, air: Float64Array): Float64Array {
  const gaps = water.map((value, hour) => value - at(air, hour));
  const daily = Float64Array.from({ length: Math.ceil(gaps.length / 24) }, (_, day) =>
    meanOver(gaps, 24 * (day - 1), 24 * (day + 2)),
  );
  return air.map((value, hour) => value + at(daily, Math.floor(hour / 24)));
}

/** The air as a thermometer deep in a hull feels it: late, and smoothed. */
function inHull(air: Float64Array): Float64Array {
  let felt = NaN;
  return air.map((value) => (felt = Number.isNaN(felt) ? value : felt + (value - felt) / HULL_HOURS));
}

async function findFollowing(
  hours: Hours,
  closeness: (likeness: Likeness) => string,
  pace: Pace,
): Promise<Ashore> {
  const { grid } = hours;
  await pace();
  const scores = followingScores(hours);
  await pace();
  const doubted = (first: number, last: number, reason: string): Doubted => ({
    ...rangeOn(grid, first, last),
    test: 'agreement',
    reason,
  });
  const follows = (likeness: Likeness): string =>
    `the water temperature follows the air's${closeness(likeness)}`;

  const platform = (hours.waves ? highStretches(nilScores(hours.waves, scores), 8) : []).flatMap(
    ([first, last]) => {
      const likeness = likenessOver(hours, first, last);
      const proofs = [
        ...PROOFS.withAnyWaves,
        ...PROOFS.withNilWaves,
        ...(canBeWarmSkin(hours, first, last) ? [] : PROOFS.withNilWavesAndNoWarmSkin),
      ];
      if (!proofs.some((proof) => meets(likeness, proof))) return [];
      return doubted(first, last, `It seems to be ashore: the waves are nil, and ${follows(likeness)}.`);
    },
  );
  await pace();
  // A loose stretch finds faint likeness, but may take in sound days that spoil it.
  const proven = [2, 8]
    .flatMap((enough) => joined(highStretches(scores, enough)))
    .filter(([first, last]) => {
      if (last - first < DAY / HOUR - 1) return false;
      const likeness = likenessOver(hours, first, last);
      const proofs = [
        ...PROOFS.withAnyWaves,
        ...(canBeWarmSkin(hours, first, last) ? [] : PROOFS.withNoWarmSkin),
      ];
      return proofs.some((proof) => meets(likeness, proof));
    });
  const sensor = joined(proven.sort(([a], [b]) => a - b))
    .map(([first, last]) =>
      doubted(first, last, `It seems to be out of the water: ${follows(likenessOver(hours, first, last))}.`),
    )
    .filter((found) => lengthOf(subtractRanges(found, platform)) > lengthOf([found]) / 10);
  return { platform, sensor };
}

/** An hour with no reading counts a little against, so that a long silence ends a period. */
const UNKNOWN = -0.04;

/** Above zero for an hour in which the water is near the air and moves with it. */
function followingScores({ water, air }: Hours): Float64Array {
  const scores = new Float64Array(water.length);
  for (let hour = 0; hour < water.length; hour++) {
    const gap = Math.abs(at(water, hour) - at(air, hour));
    const from = Math.max(hour - LAG / 2, 0);
    const to = Math.min(hour + LAG / 2, water.length - 1);
    const own = at(water, to) - at(water, from);
    const other = at(air, to) - at(air, from);
    const shared = Math.min(Math.abs(own), Math.abs(other)) * Math.sign(own * other);
    const moving = clamp(shared - 0.35 * Math.abs(other) - 0.15, -1, 1) || 0;
    scores[hour] = Number.isNaN(gap) ? UNKNOWN : moving + clamp(0.4 - 0.2 * gap, -1, 0.2);
  }
  return scores;
}

function nilScores(waves: Float64Array, following: Float64Array): Float64Array {
  const scores = new Float64Array(waves.length);
  for (let hour = 0; hour < waves.length; hour++) {
    const height = at(waves, hour);
    const own =
      height <= WAVES.nil ? 0.5 : height < WAVES.afloat ? -0.3 : height >= WAVES.afloat ? -1.5 : UNKNOWN;
    scores[hour] = own + at(following, hour) * (Number.isNaN(height) ? 0.1 : 0.7);
  }
  return scores;
}

function likenessOver({ water, air }: Hours, first: number, last: number): Likeness {
  let [pairs, gaps, changes, own, other, both] = [0, 0, 0, 0, 0, 0];
  for (let hour = first; hour <= last; hour++) {
    const gap = Math.abs(at(water, hour) - at(air, hour));
    if (Number.isNaN(gap)) continue;
    pairs++;
    gaps += gap;
    // The first and last hours may hold the leap out of the water or back into it.
    if (hour < first + 2 || hour + LAG > last - 2) continue;
    const ofWater = at(water, hour + LAG) - at(water, hour);
    const ofAir = at(air, hour + LAG) - at(air, hour);
    if (Number.isNaN(ofWater + ofAir)) continue;
    changes++;
    own += ofWater ** 2;
    other += ofAir ** 2;
    both += ofWater * ofAir;
  }
  return {
    hours: pairs,
    correlation: both / Math.sqrt(own * other),
    swing: Math.sqrt(own / changes),
    gain: Math.sqrt(own / other),
    gap: gaps / pairs,
  };
}

function meets(likeness: Likeness, proof: Likeness): boolean {
  const atLeast = ['hours', 'correlation', 'swing', 'gain'] as const;
  return atLeast.every((name) => likeness[name] >= proof[name]) && likeness.gap <= proof.gap;
}

/** Only a calm warms the skin, and only of water that is past its densest. Waves take hours to die down to one. */
function canBeWarmSkin({ water, waves }: Hours, first: number, last: number): boolean {
  if (waves && meanOver(waves, first, last + 1) > WAVES.afloat) return false;
  if (waves && meanOver(waves, first - 3, first) > 2 * WAVES.afloat) return false;
  const sides = [meanOver(water, first - 12, first), meanOver(water, last + 1, last + 13)].filter(
    Number.isFinite,
  );
  const during = meanOver(water, first, last + 1);
  if (during < DENSEST) return false;
  return sides.length === 0 || (Math.max(...sides) >= DENSEST && during > Math.min(...sides) - 1);
}

/** NaN where none of the hours has a value. */
function meanOver(hours: Float64Array, from: number, to: number): number {
  let [sum, count] = [0, 0];
  for (let hour = Math.max(from, 0); hour < Math.min(to, hours.length); hour++) {
    if (Number.isNaN(at(hours, hour))) continue;
    sum += at(hours, hour);
    count++;
  }
  return sum / count;
}
