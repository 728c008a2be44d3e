export const ROUTES = {
  map: '/map',
  console: '/data-console',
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
