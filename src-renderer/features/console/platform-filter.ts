import type { Platform } from '#shared/model.ts';
import { searchPlatforms } from '#shared/platforms.ts';
import { compareNaturally } from '#shared/text.ts';
import { STATUSES_BY_LIVELINESS } from '#renderer/ui/status-shapes.ts';

export const SORT_TITLES = {
  status: 'Reporting first',
  id: 'Platform ID A-Z',
  'id-desc': 'Platform ID Z-A',
  name: 'Platform Name A-Z',
  'name-desc': 'Platform Name Z-A',
};
export type Sort = keyof typeof SORT_TITLES;

const COMPARERS: Record<Sort, (a: Platform, b: Platform) => number> = {
  status: (a, b) => STATUSES_BY_LIVELINESS.indexOf(a.status) - STATUSES_BY_LIVELINESS.indexOf(b.status),
  id: (a, b) => compareNaturally(a.id, b.id),
  'id-desc': (a, b) => compareNaturally(b.id, a.id),
  name: (a, b) => compareNaturally(a.name, b.name),
  'name-desc': (a, b) => compareNaturally(b.name, a.name),
};

export interface PlatformFilter {
  search: string;
  /** Null for all. */
  lake: string | null;
  sort: Sort;
}

export function filterPlatforms<P extends Platform>(
  platforms: readonly P[],
  { search, lake, sort }: PlatformFilter,
): P[] {
  return searchPlatforms(platforms, search)
    .filter((platform) => lake === null || platform.lake === lake)
    .sort(COMPARERS[sort]);
}
