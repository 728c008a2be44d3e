export const ROUTES = {
  map: '/map',
  landing: '/landing',
  console: '/data-console',
  groups: '/data-console/groups',
  sites: '/data-console/platforms',
  compare: '/data-console-compare',
  lookup: '/platforms',
  workspace: '/workspace-beta',
  support: '/support-seagull',
  downloads: '/downloads',
  library: '/library',
  favorites: '/profile/favorites',
  preferences: '/profile/preferences',
  about: '/about',
} as const;

export function platformRoute(datasetId: number): string {
  return `${ROUTES.console}/${datasetId}`;
}

/** By the portal's parameter id, as its own links are, or by name for a series that has none. */
export function parameterRoute(
  datasetId: number,
  series: { parameterId: number | null; name: string },
): string {
  return `${platformRoute(datasetId)}/parameter/${encodeURIComponent(series.parameterId ?? series.name)}`;
}

/** Where a sampling location's past samples are. One whose hardware has no id has only the ordinary page. */
export function historyRoute({
  platformId,
  datasetId,
}: {
  platformId: number | null;
  datasetId: number;
}): string {
  return platformId === null
    ? platformRoute(datasetId)
    : `${ROUTES.sites}/${platformId}/${datasetId}/historical`;
}

/** The start of a link that opens a route in Seiche. */
export const APP_LINK = 'seiche:/';
