// When each year's summer stratification began and ended.
import type { Season } from '#shared/domain/analysis/stratification.ts';
import { DAY, formatUtcDay, startOfUtcDay } from '#shared/time/time.ts';
import { MIXED_BELOW } from './layers.ts';
import type { TimedProfile } from './profile.ts';

/** In days. A storm or an upwelling that mixes the water for less does not end a season. */
export const LASTING_MIX = 3;
/** In days. A warm spell that is over sooner is not a season. */
export const SHORTEST_SEASON = 14;
/** In days. A change within a longer gap has no date. */
export const LONGEST_BLIND = 7;
/** In days. Across a longer gap, such as a winter ashore, nothing says that a season went on. */
const LONGEST_GAP = 60;
/** Readings that cover less of the year's usual depths may miss the thermocline, so they never show mixing. */
const LEAST_COVER = 0.75;
/** In °C. Water is densest here, so a surface that is colder does not float on colder water. */
const DENSEST = 4;

/** A UTC day's profiles, in brief. */
export interface Day {
  start: number;
  /** How much warmer the upper water was than the lower, on average. */
  contrast: number;
  isLayered: boolean;
  /** The first profile that agrees with `isLayered`. */
  time: number;
  /** From the top reading to the bottom one, in meters. */
  cover: number;
}

/** The range that says whether a profile is mixed. It is negative where the colder water is on top. */
function contrastOf({ temperatures }: TimedProfile): number {
  const [warmest, coldest] = [Math.max(...temperatures), Math.min(...temperatures)];
  return temperatures.indexOf(warmest) < temperatures.indexOf(coldest)
    ? warmest - coldest
    : coldest - warmest;
}

export function dayOf(profiles: readonly TimedProfile[]): Day {
  const meanOf = (measure: (profile: TimedProfile) => number): number =>
    profiles.reduce((sum, profile) => sum + measure(profile), 0) / profiles.length;
  const topOf = ({ temperatures }: TimedProfile): number => temperatures[0] ?? NaN;
  const isMarked = (contrast: number): boolean => contrast >= MIXED_BELOW - 1e-9;
  const contrast = meanOf(contrastOf);
  const isLayered = isMarked(contrast) && meanOf(topOf) > DENSEST;
  const { time } = profiles.find((each) => isMarked(contrastOf(each)) === isLayered) ??
    profiles[0] ?? { time: NaN };
  const cover = meanOf(({ depths }) => (depths.at(-1) ?? NaN) - (depths[0] ?? NaN));
  return { start: startOfUtcDay(time), contrast, isLayered, time, cover };
}

/** Layered days with no lasting mix between them, and the mixed days next to them. */
interface Spell {
  before: Day[];
  layered: Day[];
  after: Day[];
}

const yearOf = ({ start }: Day): number => new Date(start).getUTCFullYear();
const daysBetween = (a: Day | undefined, b: Day | undefined): number =>
  ((b?.start ?? NaN) - (a?.start ?? NaN)) / DAY;
const strongestOf = (days: readonly Day[]): Day => days.reduce((a, b) => (b.contrast > a.contrast ? b : a));

/** For each year that has profiles, the spell in which it was most strongly layered. */
export function seasonsOf(days: readonly Day[]): Season[] {
  const years = Map.groupBy(days, yearOf);
  const telling = [...years.values()].flatMap((own) => {
    const covers = Float64Array.from(own, ({ cover }) => cover).sort();
    // Not the median, since the deep sensors may have been dead for most of the year.
    const usual = covers[Math.floor(0.9 * (covers.length - 1))] ?? 0;
    return own.filter(({ isLayered, cover }) => isLayered || cover >= LEAST_COVER * usual);
  });
  const spells = spellsOf(telling)
    .filter((spell) => !isBrief(spell))
    .map((spell) => ({ spell, peak: strongestOf(spell.layered) }))
    .sort((a, b) => b.peak.contrast - a.peak.contrast);
  return [...years].map(([year, own]) => {
    const spell = spells.find(({ peak }) => yearOf(peak) === year)?.spell;
    if (spell) return seasonOf(year, spell);
    const record = `${formatUtcDay(own[0]?.start ?? 0)} to ${formatUtcDay(own.at(-1)?.start ?? 0)}`;
    return {
      year,
      onset: null,
      turnover: null,
      days: null,
      seen: null,
      reasons: [`No season shows in the record from ${record}.`],
    };
  });
}

function spellsOf(days: readonly Day[]): Spell[] {
  const spells: Spell[] = [];
  let mixed: Day[] = [];
  for (const day of days) {
    const spell = spells.at(-1);
    if (!day.isLayered) mixed.push(day);
    else if (
      spell &&
      daysBetween(spell.layered.at(-1), day) <= LONGEST_GAP &&
      !(daysBetween(mixed[0], day) >= LASTING_MIX)
    ) {
      spell.layered.push(day);
      spell.after = mixed = [];
    } else spells.push({ before: mixed, layered: [day], after: (mixed = []) });
  }
  return spells;
}

function isBrief({ before, layered, after }: Spell): boolean {
  return daysBetween(before.at(-1), after[0]) <= SHORTEST_SEASON && layered.length < SHORTEST_SEASON;
}

/** Whether a change was seen: the water was mixed on the days next to it, and not just while on deck for one. */
function isSeen(edge: Day | undefined, outward: readonly Day[]): boolean {
  const apart = (day: Day | undefined): number => Math.abs(daysBetween(edge, day));
  return (
    apart(outward[0]) <= LONGEST_BLIND &&
    outward.some((day) => apart(day) >= LASTING_MIX && apart(day) <= LONGEST_GAP)
  );
}

function seasonOf(year: number, { before, layered, after }: Spell): Season {
  const [first, last] = [layered[0]?.time ?? NaN, layered.at(-1)?.time ?? NaN];
  const onset = isSeen(layered[0], before.toReversed()) ? first : null;
  const turnover = isSeen(layered.at(-1), after) ? (after[0]?.time ?? null) : null;
  return {
    year,
    onset,
    turnover,
    days: onset === null || turnover === null ? null : (startOfUtcDay(turnover) - startOfUtcDay(onset)) / DAY,
    seen: { from: first, to: turnover ?? last },
    reasons: [
      onset === null &&
        `No onset: already stratified on ${formatUtcDay(first)}, and not seen mixed in the days before.`,
      turnover === null &&
        `No turnover: still stratified on ${formatUtcDay(last)}, and not seen mixed in the days after.`,
    ].filter((reason) => reason !== false),
  };
}
