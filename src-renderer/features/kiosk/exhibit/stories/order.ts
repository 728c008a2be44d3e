// The order of the tour through the year. Warnings have no place in it, since they stand above every stop.
import type { PlatformSummary } from '#shared/domain/model.ts';
import type { Story, StoryKind } from './story.ts';

/** November to April, by `getUTCMonth`. */
const WINTER_MONTHS = [10, 11, 0, 1, 2, 3];

/** The overview and the stories come round after this many platforms, for a visitor who stays a few minutes. */
const PLATFORMS_IN_A_CHAPTER = 6;

/** The stories that open a chapter, those after its overview, and those that are spread among its platforms. */
const ORDERS: Record<'winter' | 'summer', Record<'first' | 'next' | 'among', StoryKind[]>> = {
  winter: { first: ['ice', 'level', 'outlook'], next: [], among: ['slide', 'storm', 'layers'] },
  summer: { first: [], next: ['outlook'], among: ['slide', 'level', 'layers', 'storm', 'ice'] },
};

/** With neither a platform nor a story, it is the overview. */
export interface Stop {
  /** A platform's key, a story's id, or `overview`. */
  id: string;
  chapter: number;
  platform?: PlatformSummary;
  story?: Story;
}

export function isWinter(time: number): boolean {
  return WINTER_MONTHS.includes(new Date(time).getUTCMonth());
}

/** One round of the tour. Each chapter has the stories of the next lake, and the next of the slides. */
export function arrangeTour(
  platforms: readonly PlatformSummary[],
  stories: readonly Story[],
  asOf: number,
): Stop[] {
  const { first, next, among } = ORDERS[isWinter(asOf) ? 'winter' : 'summer'];
  const lakes = [...new Set(stories.flatMap(({ lake }) => lake ?? []))];
  const slides = stories.filter(({ kind }) => kind === 'slide');
  const groups = Math.max(Math.ceil(platforms.length / PLATFORMS_IN_A_CHAPTER), 1);
  const chapters = Math.max(groups, lakes.length);

  return Array.from({ length: chapters }, (_, chapter): Stop[] => {
    const turns = Math.min(chapters, slides.length);
    const isDue = (story: Story): boolean =>
      story.kind === 'slide'
        ? Math.floor((slides.indexOf(story) * turns) / slides.length) === chapter % turns
        : !story.lake || story.lake === lakes[chapter % lakes.length];
    const told = (kinds: StoryKind[]): Stop[] =>
      kinds
        .flatMap((kind) => stories.filter((story) => story.kind === kind && isDue(story)))
        .map((story) => ({ id: story.id, chapter, story }));
    const start = (chapter % groups) * PLATFORMS_IN_A_CHAPTER;
    const visited = platforms
      .slice(start, start + PLATFORMS_IN_A_CHAPTER)
      .map((platform) => ({ id: platform.platformKey, chapter, platform }));
    return [...told(first), { id: 'overview', chapter }, ...told(next), ...interleave(visited, told(among))];
  }).flat();
}

/** Spreads both lists evenly, and starts with the first. */
function interleave(some: readonly Stop[], others: readonly Stop[]): Stop[] {
  return [
    ...some.map((stop, index) => ({ stop, share: index / some.length })),
    ...others.map((stop, index) => ({ stop, share: (index + 0.5) / others.length })),
  ]
    .sort((a, b) => a.share - b.share)
    .map(({ stop }) => stop);
}
