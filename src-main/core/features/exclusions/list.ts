import type { ListedExclusion } from '#shared/contract/calls/exclusions.ts';
import type { SavedExclusion } from '#shared/domain/exclusions.ts';
import { seriesNamed } from '#shared/domain/series-names.ts';
import type { Library } from '#core/library/library.ts';
import { untilNow } from '#core/library/read-series.ts';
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
  const counts =
    range.start < range.end
      ? [...covered].map(({ seriesId }) => observations.extent(seriesId, range)?.count ?? 0)
      : [];
  return {
    ...exclusion,
    platform: catalog.has(platformKey) ? catalog.platform(platformKey) : null,
    charted: [...covered].find(({ hidden }, index) => !hidden && counts[index] !== 0)?.name ?? null,
    values: counts.reduce((sum, count) => sum + count, 0),
  };
}
