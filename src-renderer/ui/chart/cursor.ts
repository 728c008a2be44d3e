import { indexesWithin, type Line } from '#shared/charts/lines.ts';
import { indexOfTime, type TimeRange } from '#shared/time/time.ts';

const PROFILE_READINGS = 4;

export interface CursorReading {
  line: Line;
  index: number;
  time: number;
}

function timesInView({ trace }: Line, view: TimeRange): Float64Array {
  return trace.times.subarray(...indexesWithin(trace, view));
}

/** The time of the point in view that is nearest to `time`. */
export function nearestTime(lines: readonly Line[], view: TimeRange, time: number): number | null {
  const candidates = lines.flatMap((line) => {
    const times = timesInView(line, view);
    const index = indexOfTime(times, time);
    return [...times.subarray(Math.max(index - 1, 0), index + 1)];
  });
  return candidates.sort((a, b) => Math.abs(a - time) - Math.abs(b - time))[0] ?? null;
}

/** The next point's time, at least `leastStep` away. With no start, it is the last or first in view. */
export function steppedTime(
  lines: readonly Line[],
  view: TimeRange,
  time: number | null,
  direction: -1 | 1,
  leastStep: number,
): number | null {
  const from = time === null ? -direction * Infinity : time + direction * leastStep;
  const candidates = lines.flatMap((line) => {
    const times = timesInView(line, view);
    return times[indexOfTime(times, from) - (direction < 0 ? 1 : 0)] ?? [];
  });
  return candidates.sort((a, b) => direction * (a - b))[0] ?? time;
}

/** Each line's nearest point, if within `reach`. A profile gives a few, from its top to its bottom. */
export function readingsAt(
  lines: readonly Line[],
  view: TimeRange,
  cursor: number,
  reach: number,
): CursorReading[] {
  return lines.flatMap((line) => {
    const time = nearestTime([line], view, cursor);
    if (time === null || Math.abs(time - cursor) > reach) return [];
    const [from, to] = indexesWithin(line.trace, { start: time, end: time + 1 });
    // A forecast's first point is the last observation.
    if (line.isForecast && from === 0) return [];
    const count = Math.min(to - from, PROFILE_READINGS);
    return Array.from({ length: count }, (_, place) => ({
      line,
      time,
      index: from + Math.round((place * (to - from - 1)) / Math.max(count - 1, 1)),
    }));
  });
}
