import type { Platform } from './model.ts';
import { fold, humanize } from './text.ts';

const TYPE_TITLES = new Map([
  ['moored_buoy', 'Buoy'],
  ['buoy', 'Buoy'],
  ['tower', 'Tower'],
  ['fixed', 'Fixed Station'],
  ['pier', 'Pier'],
  ['glider', 'Glider'],
  ['moving', 'Moving Platform'],
  ['sampling_location', 'Sampling Location'],
]);

export function isKnownType(type: string): boolean {
  return TYPE_TITLES.has(type);
}

export function typeTitle(type: string): string {
  return TYPE_TITLES.get(type) ?? humanize(type);
}

/** The one name that no two datasets share, and the dataset's id in ERDDAP. */
export function datasetKey(datasetId: number): string {
  return `obs_${datasetId}`;
}

/** The platforms that an organization's platform id, in any letter case, or `obs_N` stands for. */
export function matchPlatforms<P extends Pick<Platform, 'id' | 'datasetId'>>(
  platforms: readonly P[],
  reference: string,
): P[] {
  const wanted = fold(reference);
  const byKey = platforms.filter((platform) => datasetKey(platform.datasetId) === wanted);
  return byKey.length > 0 ? byKey : platforms.filter((platform) => fold(platform.id) === wanted);
}

/** The platform's own id, unless another dataset shares it. */
export function referenceTo(platform: Platform, platforms: readonly Platform[]): string {
  const [only, other] = matchPlatforms(platforms, platform.id);
  return only?.datasetId === platform.datasetId && !other ? platform.id : datasetKey(platform.datasetId);
}
