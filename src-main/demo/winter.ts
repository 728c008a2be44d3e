// Most buoys are hauled out before the ice comes, and moored again in spring.
import { DAY } from '#shared/time/time.ts';
import { random } from './noise.ts';

/** When the buoy with this seed came ashore, if it is ashore at a time. Each has its own days. */
export function ashoreSince(seed: number, time: number): number | null {
  const date = new Date(time);
  const winter = date.getUTCFullYear() - Number(date.getUTCMonth() < 6);
  const hauled = Date.UTC(winter, 9, 25) + Math.floor(30 * random(seed, 11, winter)) * DAY;
  const moored = Date.UTC(winter + 1, 3, 10) + Math.floor(20 * random(seed, 12, winter)) * DAY;
  return time >= hauled && time < moored ? hauled : null;
}
