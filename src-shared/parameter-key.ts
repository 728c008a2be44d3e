import type { Series } from './model.ts';

export type Keyed = Pick<Series, 'name'> & Partial<Pick<Series, 'standardName' | 'derivedFrom'>>;

/** What preferences call a series' parameter: the same at every depth and on every platform. */
export function parameterKey({ name, standardName, derivedFrom }: Keyed): string {
  return derivedFrom ? `current_${derivedFrom.part}` : (standardName ?? name);
}

export function isPinned(series: Keyed, pinned: readonly string[]): boolean {
  return pinned.includes(parameterKey(series));
}

/** Otherwise in the order given. */
export function pinnedFirst<S extends Keyed>(series: readonly S[], pinned: readonly string[]): S[] {
  return series.toSorted((a, b) => Number(isPinned(b, pinned)) - Number(isPinned(a, pinned)));
}
