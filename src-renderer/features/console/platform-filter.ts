import type { Platform } from '#shared/model.ts';
import { datasetKey } from '#shared/platforms.ts';
import type { Status } from '#shared/status.ts';
import { compareNaturally, fold } from '#shared/text.ts';

export const SORT_TITLES = {
  status: 'Reporting first',
  id: 'Platform ID A-Z',
  'id-desc': 'Platform ID Z-A',
  name: 'Platform Name A-Z',
  'name-desc': 'Platform Name Z-A',
};
export type Sort = keyof typeof SORT_TITLES;

const LIVELINESS: Status[] = ['activated', 'unavailable', 'recovered', 'deactivated', 'decommissioned'];

const COMPARERS: Record<Sort, (a: Platform, b: Platform) => number> = {
  status: (a, b) => LIVELINESS.indexOf(a.status) - LIVELINESS.indexOf(b.status),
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

/** Every word of the search must be somewhere in the name or id. */
export function filterPlatforms<P extends Platform>(
  platforms: readonly P[],
  { search, lake, sort }: PlatformFilter,
): P[] {
  const words = fold(search).split(/\s+/);
  return platforms
    .filter((platform) => lake === null || platform.lake === lake)
    .filter(({ name, id, datasetId }) => {
      const text = fold(`${name} ${id}`);
      return words.every((word) => text.includes(word) || word === datasetKey(datasetId));
    })
    .sort(COMPARERS[sort]);
}
