import { DAY } from './time.ts';

/** A day's value is stamped at its start and published a day or two after its end, later over a weekend. */
export const DAILY_STALE_AFTER = 5 * DAY;
