// Most buoys are hauled out before the ice comes, and moored again in spring.
import { DAY, type TimeRange } from '#shared/time/time.ts';
import { random } from './noise.ts';

/** The stay ashore that the buoy with this seed is on at a time, if any. Each has its own days. */
export function stayAshore(seed: number, time: number): TimeRange | null {
  const date = new Date(time);
  const winter = date.getUTCFullYear() - Number(date.getUTCMonth() < 6);
  const hauled = Date.UTC(winter, 9, 25) + Math.floor(30 * random(seed, 11, winter)) * DAY;
  const moored = Date.UTC(winter + 1, 3, 10) + Math.floor(20 * random(seed, 12, winter)) * DAY;
  return time >= hauled && time < moored ? { start: hauled, end: moored } : null;
}
