// How a day stands against the same date of earlier years.

/** With fewer years than this, nothing is usual and nothing is a record. */
export const FEWEST_YEARS = 5;
/** A day is unusual if this share of earlier years lies on one side of it. */
const UNUSUAL_SHARE = 2 / 3;

export const STANDINGS = ['least', 'less', 'usual', 'more', 'most'] as const;
export type Standing = (typeof STANDINGS)[number];

/** Of `count` earlier years, `lower` had less than the day and `higher` had more. Null with too few. */
export function standingOf(count: number, lower: number, higher: number): Standing | null {
  if (count < FEWEST_YEARS) return null;
  if (Math.max(lower, higher) === count) return lower > 0 ? 'most' : 'least';
  if (Math.max(lower, higher) < UNUSUAL_SHARE * count) return 'usual';
  return lower > higher ? 'more' : 'less';
}
