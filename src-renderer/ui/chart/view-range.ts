import { MINUTE, type TimeRange } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';

const SHORTEST_VIEW = 30 * MINUTE;

/** The nearest view that lies within `bounds`, or null where that is all of them. */
export function clampView({ start, end }: TimeRange, bounds: TimeRange): TimeRange | null {
  const span = Math.round(Math.max(end - start, SHORTEST_VIEW));
  if (span >= bounds.end - bounds.start) return null;
  const first = Math.round(clamp((start + end - span) / 2, bounds.start, bounds.end - span));
  return { start: first, end: first + span };
}

/** `factor` times as long, with the moment that is `fraction` of the way across staying in its place. */
export function zoomView(view: TimeRange, factor: number, fraction = 0.5): TimeRange {
  const span = Math.max((view.end - view.start) * factor, SHORTEST_VIEW);
  const start = timeAcross(view, fraction) - fraction * span;
  return { start, end: start + span };
}

/** Later by `fraction` of its own length. */
export function panView(view: TimeRange, fraction: number): TimeRange {
  return { start: timeAcross(view, fraction), end: timeAcross(view, 1 + fraction) };
}

export function timeAcross({ start, end }: TimeRange, fraction: number): number {
  return start + fraction * (end - start);
}

export function fractionOf({ start, end }: TimeRange, time: number): number {
  return (time - start) / (end - start);
}

/** What the buttons and keys do. */
export const VIEW_MOVES = {
  zoomIn: (view: TimeRange) => zoomView(view, 0.5),
  zoomOut: (view: TimeRange) => zoomView(view, 2),
  earlier: (view: TimeRange) => panView(view, -0.25),
  later: (view: TimeRange) => panView(view, 0.25),
  reset: () => null,
};

/** Null goes back to the whole period. */
export type MoveView = (move: (view: TimeRange) => TimeRange | null) => void;
