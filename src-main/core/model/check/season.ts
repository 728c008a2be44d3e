// QARTOD's climatology test, with the series' own other years as the climate.
import { DAY } from '#shared/time/time.ts';
import { at } from '../points.ts';
import type { Amounts } from './amounts.ts';
import { gridOver, meansOn, rangeOn, type Doubted, type Track } from './track.ts';
import type { Tuning } from './tunings.ts';

export const YEAR = 365.2425 * DAY;
/** A year's parts, of about ten days each. A day is set against its own part and the one on each side. */
const PARTS = 36;
export const LEAST_OTHER_YEARS = 4;
/** A year counts for a part if it has this many days in and around it. */
const LEAST_DAYS = 15;
/** With this many, the most extreme one is passed over, since it may be at fault itself. */
const MANY_YEARS = 8;

interface Extremes {
  year: number;
  low: number;
  high: number;
  days: number;
}

export function findUnseasonal(
  track: Track,
  { season, fallsTo = Infinity }: Tuning,
  say: Amounts,
): Doubted[] {
  if (season === undefined || track.depths) return [];
  const grid = gridOver(track, DAY);
  const means = meansOn(grid, track);
  const partOf = (day: number): number => Math.floor(((grid.start + day * DAY) / YEAR) * PARTS);
  const usualIn = usualsOf(means, partOf);

  const found: Doubted[] = [];
  let run: { first: number; worst: number; reason: string | null } | null = null;
  for (let day = 0; day <= means.length; day++) {
    const mean = means[day] ?? NaN;
    const usual = Number.isNaN(mean) ? null : usualIn(partOf(day));
    const beyond = usual ? Math.max(mean - usual.high, Math.min(usual.low, fallsTo) - mean) : 0;
    // A finding takes in the days on each side that are a third as far out.
    if (usual && beyond > season / 3) {
      run ??= { first: day, worst: 0, reason: null };
      // Where the years differ widely, as when a lake warms early or late, a new one may differ more.
      if (beyond <= Math.max(season, (usual.high - usual.low) / 3, run.worst)) continue;
      run.worst = beyond;
      run.reason = `A day's mean reaches ${say.value(mean)}, where other years have ${say.value(usual.low)} to ${say.value(usual.high)} at this season.`;
    } else {
      if (run?.reason)
        found.push({ ...rangeOn(grid, run.first, day - 1), test: 'season', reason: run.reason });
      run = null;
    }
  }
  return found;
}

/** Parts are counted from 1970. Gives the range of the daily means of other years, or null with too few. */
function usualsOf(
  means: Float64Array,
  partOf: (day: number) => number,
): (part: number) => Pick<Extremes, 'low' | 'high'> | null {
  const placeOf = (part: number): number => ((part % PARTS) + PARTS) % PARTS;
  const byPlace = Array.from({ length: PARTS }, (): Extremes[] => []);
  for (let day = 0; day < means.length; day++) {
    const mean = at(means, day);
    if (Number.isNaN(mean)) continue;
    for (let part = partOf(day) - 1; part <= partOf(day) + 1; part++) {
      const [years, year] = [byPlace[placeOf(part)], Math.floor(part / PARTS)];
      const last = years?.at(-1);
      if (last?.year === year) {
        last.low = Math.min(last.low, mean);
        last.high = Math.max(last.high, mean);
        last.days++;
      } else years?.push({ year, low: mean, high: mean, days: 1 });
    }
  }
  const ranked = byPlace.map((years) => {
    const full = years.filter(({ days }) => days >= LEAST_DAYS);
    return { lows: full.toSorted((a, b) => a.low - b.low), highs: full.toSorted((a, b) => b.high - a.high) };
  });
  const usualIn = (part: number): Pick<Extremes, 'low' | 'high'> | null => {
    const { lows = [], highs = [] } = ranked[placeOf(part)] ?? {};
    const isOther = ({ year }: Extremes): boolean => year !== Math.floor(part / PARTS);
    const others = lows.filter(isOther);
    const rank = others.length >= MANY_YEARS ? 1 : 0;
    const [low, high] = [others[rank]?.low, highs.filter(isOther)[rank]?.high];
    return others.length >= LEAST_OTHER_YEARS && low !== undefined && high !== undefined
      ? { low, high }
      : null;
  };
  let last = { part: NaN, usual: null as ReturnType<typeof usualIn> };
  return (part) => (last.part === part ? last : (last = { part, usual: usualIn(part) })).usual;
}
