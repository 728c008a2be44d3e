import type { AddedExclusion } from '#shared/contract/calls/exclusions.ts';
import type { Exclusion, SavedExclusion } from '#shared/domain/exclusions.ts';
import { seriesNamed } from '#shared/domain/series-names.ts';
import type { Library } from '#core/library/library.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import type { ExclusionContext } from './context.ts';
import { describeExclusion } from './list.ts';

/** Adds all or none. A platform or a series that this library lacks is excluded once it comes. */
export function addExclusions(context: ExclusionContext, exclusions: readonly Exclusion[]): AddedExclusion[] {
  const added = context.storage.exclusions.add(exclusions.map((each) => withStoredNames(context, each)));
  announce(
    context,
    added.flatMap(({ exclusion, isNew }) => (isNew ? exclusion : [])),
  );
  return added.map(({ exclusion, isNew }) => ({ ...describeExclusion(context, exclusion), isNew }));
}

export function removeExclusions(context: ExclusionContext, ids: readonly number[]): SavedExclusion[] {
  const removed = context.storage.exclusions.remove(ids);
  announce(context, removed);
  return removed;
}

/** Makes every screen that shows these platforms' values or latest readings read them again. */
export function announce({ emit }: Library, changed: readonly Exclusion[]): void {
  if (changed.length === 0) return;
  for (const what of ['exclusions', 'platforms'] as const) emit({ type: 'changed', what });
  for (const platformKey of new Set(changed.map((each) => each.platformKey)))
    emit({ type: 'observations', platformKey });
}

/** Files hold a current's components, so those are excluded for its speed or direction. */
export function withStoredNames({ catalog }: Library, exclusion: Exclusion): Exclusion {
  const series = withDerivedCurrents(catalog.series(exclusion.platformKey));
  const parameters = exclusion.parameters?.flatMap((name) => {
    const { derivedFrom, name: current = name } = seriesNamed(series, name) ?? {};
    return derivedFrom ? [derivedFrom.east, derivedFrom.north] : current;
  });
  return { ...exclusion, parameters: parameters ?? null };
}
