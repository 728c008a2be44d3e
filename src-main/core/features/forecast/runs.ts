import { HOUR } from '#shared/time/time.ts';

/** Every model behind the sources starts at 00, 06, 12 and 18 UTC. */
export const RUN_STEP = 6 * HOUR;

/** The newest run that covers a time and should be published by now. */
export function newestRunFor(time: number, now: number, readyAfter: number): number {
  return Math.floor(Math.min(time, now - readyAfter) / RUN_STEP) * RUN_STEP;
}
