import type { ListedExclusion } from '#shared/contract/calls/exclusions.ts';
import type { SavedExclusion } from '#shared/domain/plot/exclusions.ts';
import { seriesNamed } from '#shared/domain/series/series-names.ts';
import { createPacer, mapInTurns, type Pace } from '#core/base/pacer.ts';
import { atDepths } from '#core/library/choose-series.ts';
import { withExclusions } from '#core/library/exclusions.ts';
import type { Library } from '#core/library/library.ts';
import { heldRuns, named, readableSeries, untilNow } from '#core/library/read-series.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { ExclusionContext } from './context.ts';
import { seriesFinder } from './series-finder.ts';

export function listExclusions(context: ExclusionContext): Promise<ListedExclusion[]> {
  return withCounts(context, context.storage.exclusions.list());
}

/** Adds what the library knows of each one's platform, and how many of its values are covered. */
export async function withCounts<E extends SavedExclusion>(
  library: Library,
  exclusions: readonly E[],
): Promise<(E & ListedExclusion)[]> {
  const [unexcluded, seriesOf, pace] = [
    withExclusions(library, []),
    seriesFinder(library),
    createPacer(library.signal),
  ];
  // A platform's exclusions share one copy of it, since there may be tens of thousands.
  const keys = new Set(exclusions.map(({ platformKey }) => platformKey));
  const { catalog } = unexcluded;
  const platforms = new Map(
    keys.values().map((key) => [key, catalog.has(key) ? catalog.platform(key) : null]),
  );
  const described: (E & ListedExclusion)[] = [];
  for (const exclusion of exclusions) {
    const { platformKey } = exclusion;
    const counts = await countsOf(unexcluded, exclusion, seriesOf(platformKey), pace);
    described.push({ ...exclusion, platform: platforms.get(platformKey) ?? null, ...counts });
    await pace();
  }
  return described;
}

async function countsOf(
  library: Library,
  exclusion: SavedExclusion,
  all: readonly StoredSeries[],
  pace: Pace,
): Promise<Pick<ListedExclusion, 'charted' | 'values'>> {
  const { observations } = library;
  const { platformKey, parameters } = exclusion;
  const covered = new Set(parameters?.flatMap((name) => seriesNamed(all, name) ?? []) ?? all);
  const range = untilNow(library, exclusion);
  const countOf = ({ seriesId, profileName, depth }: StoredSeries): number => {
    if (profileName === undefined) return observations.extent(seriesId, range)?.count ?? 0;
    const level = { top: depth ?? NaN, bottom: depth ?? NaN };
    const profile = named(readableSeries(library, platformKey, [profileName]), profileName);
    return heldRuns(library, profile, range).reduce(
      (sum, run) => sum + atDepths(run, profile, level).times.length,
      0,
    );
  };
  const counts = range.start < range.end ? await mapInTurns(covered, countOf, pace) : [];
  return {
    charted: [...covered].find(({ hidden }, index) => !hidden && counts[index] !== 0)?.name ?? null,
    values: counts.reduce((sum, count) => sum + count, 0),
  };
}
