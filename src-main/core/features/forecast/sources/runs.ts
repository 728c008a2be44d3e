import type { Grid } from '#shared/domain/forecast.ts';
import { HOUR } from '#shared/time/time.ts';
import type { Found, Wanted } from './source.ts';

/** Every model behind the sources starts at 00, 06, 12 and 18 UTC. */
const RUN_STEP = 6 * HOUR;

/** The newest run that covers a time and should be published by now. */
export function newestRunFor(time: number, now: number, readyAfter: number): number {
  return Math.floor(Math.min(time, now - readyAfter) / RUN_STEP) * RUN_STEP;
}

/** A run can be late, so this steps back through those that reach the time until one has it. */
export async function searchRuns(
  { time, run: newest }: Wanted,
  { tries, reach }: { tries: number; reach: number },
  read: (run: number) => Promise<Grid | null>,
): Promise<Found | null> {
  const oldest = Math.max(newest - (tries - 1) * RUN_STEP, time - reach);
  for (let run = newest; run >= oldest; run -= RUN_STEP) {
    const grid = await read(run);
    if (grid) return { grid, run };
  }
  return null;
}
