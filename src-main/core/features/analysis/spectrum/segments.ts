// Chooses how long Welch's segments are, and where they lie between a record's gaps.
import { DAY } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';
import type { Gridded } from '../sampling/grid.ts';

export const SHORTEST_SEGMENT = 16;
const LONGEST_SEGMENT = 32_768;

export interface Segments {
  /** In values. It is even, since each segment starts halfway through the last. */
  length: number;
  /** Indexes of the gridded values. */
  starts: number[];
  /** How many values are in a segment, and how many of those bridge a gap. */
  used: number;
  bridged: number;
}

/** A run of gridded values without a gap. */
type Stretch = [start: number, length: number];

function stretchesOf({ nodes }: Gridded): Stretch[] {
  const stretches: Stretch[] = [];
  for (let start = 0, i = 1; i <= nodes.length; i++) {
    if (i < nodes.length && at(nodes, i) === at(nodes, i - 1) + 1) continue;
    stretches.push([start, i - start]);
    start = i;
  }
  return stretches;
}

/**
 * Long segments tell periods apart and many make the estimate steady, so a longer record gets more of both:
 * hourly values for a month get segments of about a week, and for a year of about a month. Between gaps they
 * are shortened for as long as that takes in enough more of the record. Null where not even one fits.
 */
export function chooseSegments(gridded: Gridded, step: number): Segments | null {
  const stretches = stretchesOf(gridded).filter(([, length]) => length >= SHORTEST_SEGMENT);
  const total = stretches.reduce((sum, [, length]) => sum + length, 0);
  const longest = stretches.reduce((most, [, length]) => Math.max(most, length), 0);
  // What daily values have to show is slow, up to the year itself.
  const scale = step >= DAY ? 1024 : Math.max((2 * DAY) / step, 48);
  const wanted = Math.min(total / 2, Math.sqrt(total * scale), LONGEST_SEGMENT);

  let best = { length: 0, worth: 0 };
  // Each length to try fills the longest stretch exactly.
  for (let halves = Math.max(Math.ceil((2 * longest) / wanted), 2); ; halves = Math.ceil(halves * 1.1)) {
    const half = Math.floor(longest / halves);
    if (!(2 * half >= SHORTEST_SEGMENT)) break;
    const covered = stretches.reduce(
      (sum, [, length]) => sum + (length >= 2 * half ? length - (length % half) : 0),
      0,
    );
    // Halving the length has to bring in a quarter more of the record.
    const worth = half * covered ** 3;
    if (worth > best.worth) best = { length: 2 * half, worth };
  }

  return best.length > 0 ? placeSegments(gridded, stretches, best.length) : null;
}

function placeSegments(gridded: Gridded, stretches: readonly Stretch[], length: number): Segments | null {
  const bridgedIn = (from: number, to: number): number => {
    let count = 0;
    for (let i = from; i < to; i++) count += gridded.bridged[i] ?? 0;
    return count;
  };
  const segments: Segments = { length, starts: [], used: 0, bridged: 0 };
  let lastEnd = 0;
  for (const [first, room] of stretches)
    for (let start = first; start + length <= first + room; start += length / 2) {
      // Such a segment would be more drawn than measured.
      if (bridgedIn(start, start + length) > length / 2) continue;
      const firstNew = Math.max(start, lastEnd);
      lastEnd = start + length;
      segments.starts.push(start);
      segments.used += lastEnd - firstNew;
      segments.bridged += bridgedIn(firstNew, lastEnd);
    }
  return segments.used > 0 ? segments : null;
}
