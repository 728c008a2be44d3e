import { isPossiblePosition, type Position } from '#shared/domain/coordinates.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { formatQuery } from '../hooks/url-state.ts';
import type { Town } from '../nearby/nearest-readings.ts';
import type { View } from './geography.ts';

export const PLATFORM_ZOOM = 8.6;
const PLACE_ZOOM = 9.5;

const FILTERS = ['lake', 'status', 'tags', 'omics'];

/** The history's state for a link to the map. */
export interface MapArrival {
  /** To be marked, with its conditions. */
  town?: Town | null;
}

export function formatCoords({ longitude, latitude, zoom }: View): string {
  return [longitude.toFixed(5), latitude.toFixed(5), zoom.toFixed(2)].map(Number).join(',');
}

/** The route to the map, close in on a platform or place. Given an open map's query, it keeps its filters. */
export function mapRoute(
  { longitude, latitude, platformKey }: Position & { platformKey?: PlatformKey },
  openMap = new URLSearchParams(),
): string {
  const query = new URLSearchParams([...openMap].filter(([name]) => FILTERS.includes(name)));
  const zoom = platformKey === undefined ? PLACE_ZOOM : PLATFORM_ZOOM;
  const view = { longitude, latitude, zoom };
  if (isPossiblePosition(view)) query.set('coords', formatCoords(view));
  if (platformKey !== undefined) query.set('platform', platformKey);
  return `${ROUTES.map}?${formatQuery(query)}`;
}
