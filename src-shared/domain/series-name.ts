import type { Series } from './model.ts';

/** Links, workspaces and alerts name a series, and must go on finding it when the portal renames its sensor. */
export function seriesNamed<S extends Pick<Series, 'name' | 'formerNames'>>(
  series: readonly S[],
  name: string,
): S | undefined {
  return (
    series.find((each) => each.name === name) ?? series.find(({ formerNames }) => formerNames.includes(name))
  );
}
