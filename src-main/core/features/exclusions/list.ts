import type { ListedExclusion } from '#shared/contract/calls/exclusions.ts';
import type { SavedExclusion } from '#shared/domain/exclusions.ts';
import { seriesNamed } from '#shared/domain/series-names.ts';
import { atDepths } from '#core/library/choose-series.ts';
import type { Library } from '#core/library/library.ts';
import { heldRuns, named, readableSeries, untilNow } from '#core/library/read-series.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { ExclusionContext } from './context.ts';

export function listExclusions(context: ExclusionContext): ListedExclusion[] {
  return context.storage.exclusions.list().map((exclusion) => describeExclusion(context, exclusion));
}

/** Adds what the library knows of an exclusion's platform, and how many of its values are covered. */
export function describeExclusion(library: Library, exclusion: SavedExclusion): ListedExclusion {
  const { catalog, observations } = library;
  const { platformKey, parameters } = exclusion;
  const all = catalog.series(platformKey);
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
  const counts = range.start < range.end ? [...covered].map(countOf) : [];
  return {
    ...exclusion,
    platform: catalog.has(platformKey) ? catalog.platform(platformKey) : null,
    charted: [...covered].find(({ hidden }, index) => !hidden && counts[index] !== 0)?.name ?? null,
    values: counts.reduce((sum, count) => sum + count, 0),
  };
}
