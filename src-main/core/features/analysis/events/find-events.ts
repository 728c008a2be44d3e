// Finds events in one series, as places in its columns.
import { quickselect } from 'simple-statistics';
import { isGapBetween } from '#shared/time/gaps.ts';
import { indexOfTime } from '#shared/time/time.ts';
import { trimNoise } from '#shared/units/numbers.ts';
import { at } from '#core/model/points.ts';

export interface Track {
  times: Float64Array;
  values: Float64Array;
  /** See `spansOf`. */
  spans: Float64Array;
}

export interface Stretch {
  first: number;
  last: number;
  peak: number;
  /** In milliseconds, without gaps. */
  length: number;
  /** Of a sudden fall: its size at the peak. */
  fall?: number;
}

/** Whether the value after this one comes with no gap between. */
function isFollowed({ times, spans }: Track, index: number): boolean {
  const span = at(spans, index);
  return span > 0 && !isGapBetween(at(times, index + 1) - at(times, index), span, span);
}

export function lengthOf({ spans }: Track, first: number, last: number): number {
  let length = 0;
  for (let i = first; i <= last; i++) length += at(spans, i);
  return length;
}

/**
 * Runs of values beyond a limit, which lie above it for a `sign` of 1 and below it for -1. Runs within the
 * separation of each other are one event, but the time between them is not counted.
 */
export function runsBeyond(track: Track, limit: number, sign: 1 | -1, separation: number): Stretch[] {
  const { times, values, spans } = track;
  const runs: Stretch[] = [];
  let run: Stretch | undefined;
  for (let i = 0; i < values.length; i++) {
    if (!(sign * at(values, i) > sign * limit)) continue;
    const goesOn =
      run &&
      (at(times, i) - at(times, run.last) <= separation || (run.last === i - 1 && isFollowed(track, i - 1)));
    if (!run || !goesOn) runs.push((run = { first: i, last: i, peak: i, length: 0 }));
    run.last = i;
    run.length += at(spans, i);
    if (sign * at(values, i) > sign * at(values, run.peak)) run.peak = i;
  }
  return runs;
}

/** Sudden falls of at least `least`, each from the high that it began at. Its peak is the greatest fall. */
export function falls(track: Track, least: number, within: number, separation: number): Stretch[] {
  const { values } = track;
  const highs = highsBefore(track, within);
  const fallen = values.map((value, index) => {
    const fall = at(values, at(highs, index)) - value;
    // 9.1 less 5.1 is a hair under 4 in binary.
    return fall > least / 2 && trimNoise(fall) >= least ? trimNoise(fall) : 0;
  });
  let free = 0;
  return runsBeyond({ ...track, values: fallen }, 0, 1, separation).map((run) => {
    // A high can come before two events, whose hours must not overlap.
    const first = Math.max(at(highs, run.first), free);
    free = run.last + 1;
    return { ...run, first, length: lengthOf(track, first, run.last), fall: at(fallen, run.peak) };
  });
}

/** For each value, the place of the highest in the time up to it, and of the latest among equals. */
function highsBefore({ times, values }: Track, within: number): Float64Array {
  const highs = new Float64Array(times.length);
  // The places that can still be a later value's high, with their values descending.
  const queue = new Float64Array(times.length);
  for (let i = 0, head = 0, end = 0; i < times.length; i++) {
    while (end > head && at(values, at(queue, end - 1)) <= at(values, i)) end--;
    queue[end++] = i;
    while (at(times, i) - at(times, at(queue, head)) > within) head++;
    highs[i] = at(queue, head);
  }
  return highs;
}

/**
 * Takes the highest value, the earliest of equals, drops all within the separation of it, and repeats. A peak
 * lasts while the values stay over halfway from the record's median up to it, within the separation.
 */
export function* highestPeaks(track: Track, separation: number): Generator<Stretch> {
  const { times, values } = track;
  if (values.length === 0) return;
  const ranked = rankerOf(values);
  const median = (ranked((values.length - 1) >> 1) + ranked(values.length >> 1)) / 2;
  const isDropped = new Uint8Array(times.length);
  for (const peak of fromHighest(values, ranked)) {
    if (isDropped[peak]) continue;
    const start = indexOfTime(times, at(times, peak) - separation);
    const end = indexOfTime(times, at(times, peak) + separation + 1);
    const halfway = trimNoise((median + at(values, peak)) / 2);
    // What a higher peak has dropped is that peak's own.
    const belongs = (index: number): boolean => !isDropped[index] && at(values, index) > halfway;
    let [first, last] = [peak, peak];
    while (first > start && belongs(first - 1) && isFollowed(track, first - 1)) first--;
    while (last + 1 < end && belongs(last + 1) && isFollowed(track, last)) last++;
    isDropped.fill(1, start, end);
    yield { first, last, peak, length: lengthOf(track, first, last) };
  }
}

/** Gives the value that would be at a place if all were sorted, which for a few places is far quicker. */
function rankerOf(values: Float64Array): (place: number) => number {
  const copy = values.slice();
  return (place) => {
    // It only indexes its list, so a typed array serves.
    quickselect(copy as unknown as number[], place);
    return at(copy, place);
  };
}

/** The places of the values from the highest down. Few are ever needed, so they are ordered in growing lots. */
function* fromHighest(values: Float64Array, ranked: (place: number) => number): Generator<number> {
  for (let count = 1024, ceiling = Infinity; ceiling > -Infinity; count *= 4) {
    const floor = count < values.length ? ranked(values.length - count) : -Infinity;
    const lot: number[] = [];
    for (let i = 0; i < values.length; i++)
      if (at(values, i) >= floor && at(values, i) < ceiling) lot.push(i);
    yield* lot.sort((a, b) => at(values, b) - at(values, a) || a - b);
    ceiling = floor;
  }
}
