import type { PlatformSummary } from '#shared/domain/model.ts';
import { kindOf } from '#shared/domain/platforms.ts';

/** November to April, by `getUTCMonth`. */
const WINTER_MONTHS = [10, 11, 0, 1, 2, 3];

export interface Note {
  title: string;
  text: string;
}

/** Says why buoys among the exhibit's platforms are missing from it, when the season is the reason. */
export function seasonNote(platforms: readonly PlatformSummary[], now: number): Note | null {
  if (!WINTER_MONTHS.includes(new Date(now).getUTCMonth())) return null;
  const buoys = platforms.filter((each) => kindOf(each) === 'buoy' && each.status !== 'decommissioned');
  const out = buoys.filter(({ status }) => status === 'recovered').length;
  // Many owners never tell the portal that they have taken a buoy in.
  const areAllOut = buoys.length > 0 && !buoys.some(({ status }) => status === 'activated');
  if (out === 0 && !areAllOut) return null;
  const subject = areAllOut ? 'The buoys are' : out === 1 ? 'One buoy is' : `${out} buoys are`;
  return {
    title: `${subject} out for the season`,
    text: 'Winter ice would crush them, so crews bring buoys ashore until spring.',
  };
}
