import { DAY, formatSpan, HOUR } from '#shared/time/time.ts';
import { at } from '../points.ts';
import type { Amounts } from './amounts.ts';
import { spanning, type Doubted, type Track } from './track.ts';
import type { Tuning } from './tunings.ts';

const LEAST_VALUES = 10;
/** The same value on both sides of a longer silence is chance. */
const LONGEST_GAP = 2 * DAY;
/** How many changes on each side show how long the sensor usually keeps a value. */
const NEIGHBORS = 12;
/** How many times longer than usual a flat line is. */
const RARITY = 15;
/** A sensor that catches up by this many of its usual steps at once had been stuck. */
const CATCH_UP = 8;

/**
 * QARTOD's flat line test. A coarse sensor in steady water keeps each value for a day or more, so a line must
 * also be far longer than those around it, or end with a leap.
 */
export function findFlatLines(
  track: Track,
  { flat, rests = [], wakes = Infinity }: Tuning,
  say: Amounts,
): Doubted[] {
  if (flat === undefined) return [];
  const { times, values } = track;
  const found: Doubted[] = [];
  for (let first = 0, last = 0; first < values.length; first = ++last) {
    const value = at(values, first);
    while (
      last + 1 < values.length &&
      at(values, last + 1) === value &&
      at(times, last + 1) - at(times, last) <= LONGEST_GAP
    )
      last++;
    if (last - first + 1 < LEAST_VALUES) continue;
    const length = at(times, last) - at(times, first);
    if (length < flat * HOUR) continue;
    const hours = rests.find(([min, max]) => value >= min && value <= max)?.[2] ?? flat;
    const isFollowed = last + 1 < times.length && at(times, last + 1) - at(times, last) <= LONGEST_GAP;
    const leap = isFollowed ? Math.abs(at(values, last + 1) - value) : 0;
    if ((length < hours * HOUR && leap < wakes) || !standsOut(values, first, last, leap)) continue;
    const reason = `It stays at exactly ${say.value(value)} for ${formatSpan(length)}, as a stuck sensor does.`;
    found.push({ ...spanning(track, first, last), test: 'flat-line', reason });
  }
  return found;
}

function standsOut(values: Float64Array, first: number, last: number, leap: number): boolean {
  const sides = [changesFrom(values, first, -1), changesFrom(values, last, 1)];
  const changes = sides.flat();
  if (changes.length < NEIGHBORS / 2) return true;
  const kept = changes.reduce((sum, { count }) => sum + count, 0) / changes.length;
  const usualStep = changes.map(({ size }) => size).sort((a, b) => a - b)[changes.length >> 1] ?? 0;
  return last - first + 1 >= RARITY * kept || leap >= CATCH_UP * usualStep;
}

/** The next changes in one direction: how large each is, and how many values then keep to it. */
function changesFrom(values: Float64Array, from: number, way: 1 | -1): { size: number; count: number }[] {
  const changes: { size: number; count: number }[] = [];
  for (let i = from + way; i >= 0 && i < values.length; i += way) {
    const size = Math.abs(at(values, i) - at(values, i - way));
    const current = changes.at(-1);
    if (size === 0 && current) current.count++;
    else if (size === 0 || changes.length === NEIGHBORS) break;
    else changes.push({ size, count: 1 });
  }
  return changes;
}
