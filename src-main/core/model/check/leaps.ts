// QARTOD's spike and rate of change tests. Storms, seiches and internal waves move fast too, but for many steps
// in a row, so a leap must also dwarf the steps around it.
import { DAY, formatSpan, HOUR } from '#shared/time/time.ts';
import { at } from '../points.ts';
import type { Amounts } from './amounts.ts';
import { spanning, type Doubted, type Track } from './track.ts';
import type { Tuning } from './tunings.ts';

/** Values further apart say nothing of each other. */
const LONGEST_STEP = 2 * DAY;
/** How many steps on each side show how restless the series is. */
const NEIGHBORS = 12;
/** How many times larger than three in four of those a leap is. */
const RARITY = 6;
/** The most values in a row that count as one spike. */
const WIDEST_SPIKE = 3;
/** A jump that is undone within this time marks all that lies between. */
const LONGEST_SHIFT = 60 * DAY;
/** How many values a series' spread is taken from. */
const SAMPLE = 2000;

interface Leap {
  /** Of the value after it. */
  index: number;
  size: number;
}

export function findLeaps(track: Track, tuning: Tuning, { change }: Amounts): Doubted[] {
  const spike = tuning.spike === 'spread' ? 3 * spreadOf(track.values) : (tuning.spike ?? 0);
  if (!(spike > 0)) return [];
  const { times } = track;
  const say = (size: number): string => change(Math.abs(size));
  const leaps = leapsOver(track, spike);
  const found: Doubted[] = [];
  for (let n = 0; n < leaps.length; n++) {
    const [leap, next] = [leaps[n], leaps[n + 1]];
    if (!leap) break;
    const { index, size } = leap;
    const step = at(times, index) - at(times, index - 1);
    const [verb, back] = size > 0 ? ['rises', 'falls'] : ['falls', 'rises'];
    if (next && undoes(next, leap) && next.index - index <= WIDEST_SPIKE) {
      const reason = `It ${verb} by ${say(size)} and at once ${back} back.`;
      found.push({ ...spanning(track, index, next.index - 1), test: 'spike', reason });
      n++;
    } else if (track.depths) continue;
    else if (next && undoes(next, leap) && isShift(track, leap, next)) {
      const length = formatSpan(at(times, next.index) - at(times, index));
      const reason = `It ${verb} by ${say(size)} in one step, and ${back} back as suddenly ${length} later.`;
      found.push({ ...spanning(track, index, next.index - 1), test: 'rate', reason });
      n++;
    } else if (Math.abs(size) >= (tuning.jump ?? Infinity) * Math.max(1, allowanceFor(step))) {
      const reason = `It ${verb} by ${say(size)} in one step, with no such change before or after.`;
      found.push({ ...spanning(track, index - 1, index), test: 'rate', reason });
    }
  }
  return found;
}

/** More can happen in a day than in an hour, but far less than 24 times as much. */
function allowanceFor(step: number): number {
  return Math.max(0.6, (step / HOUR) ** 0.25);
}

function leapsOver(track: Track, least: number): Leap[] {
  const { times, values } = track;
  const [leaps, smallest] = [[] as Leap[], least * allowanceFor(0)];
  for (let index = 1; index < values.length; index++) {
    const size = at(values, index) - at(values, index - 1);
    if (Math.abs(size) < smallest || !isStep(track, index)) continue;
    const step = at(times, index) - at(times, index - 1);
    if (Math.abs(size) >= least * allowanceFor(step) && Math.abs(size) >= RARITY * usualStep(track, index))
      leaps.push({ index, size });
  }
  return leaps;
}

/** A profile is followed along each cast, so the way back from its bottom to its top is no step. */
function isStep({ times, depths }: Track, index: number): boolean {
  if (at(times, index) - at(times, index - 1) > LONGEST_STEP) return false;
  if (!depths) return true;
  const sinking = (to: number): number => (depths[to] ?? NaN) - (depths[to - 1] ?? NaN);
  return sinking(index) * sinking(index - 1) > 0 || sinking(index) * sinking(index + 1) > 0;
}

function usualStep(track: Track, index: number): number {
  const { values } = track;
  const sizes: number[] = [];
  for (let i = Math.max(1, index - NEIGHBORS); i <= index + NEIGHBORS && i < values.length; i++)
    if (i !== index && isStep(track, i)) sizes.push(Math.abs(at(values, i) - at(values, i - 1)));
  return sizes.sort((a, b) => a - b)[Math.floor(0.75 * (sizes.length - 1))] ?? Infinity;
}

function undoes(next: Leap, leap: Leap): boolean {
  const ratio = -next.size / leap.size;
  return ratio > 0.6 && ratio < 1 / 0.6;
}

/** A front's own leap is followed by more of the same, where a sensor's shift stands alone. */
function isShift(track: Track, ...pair: [Leap, Leap]): boolean {
  const { times, values } = track;
  const isAlone = ({ index, size }: Leap): boolean =>
    [index - 1, index + 1].every(
      (i) => !(Math.abs((values[i] ?? NaN) - (values[i - 1] ?? NaN)) > Math.abs(size) / 3),
    );
  return at(times, pair[1].index) - at(times, pair[0].index) <= LONGEST_SHIFT && pair.every(isAlone);
}

/** From the 2nd to the 98th percentile. */
function spreadOf(values: Float64Array): number {
  const length = Math.min(values.length, SAMPLE);
  const sorted = Float64Array.from({ length }, (_, i) =>
    at(values, Math.floor((i * values.length) / length)),
  );
  sorted.sort();
  return (sorted[Math.floor(0.98 * (length - 1))] ?? 0) - (sorted[Math.ceil(0.02 * (length - 1))] ?? 0);
}
