import type { Map as MapLibre } from 'maplibre-gl';
import { useMemo } from 'react';
import type { Position } from '#shared/domain/coordinates.ts';
import { sampleGrid } from '#shared/domain/forecast.ts';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { useFavorites } from '#renderer/data/favorites.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { isOnLake } from '#renderer/ui/map/forecast/lake-mesh.ts';
import { useForecastLayer } from '#renderer/ui/map/forecast/use-forecast-layer.ts';
import { useLakeMesh } from '#renderer/ui/map/forecast/use-lake-mesh.ts';
import type { Clusters } from '#renderer/ui/map/markers/clusters.ts';
import type { MarkerSet } from '#renderer/ui/map/markers/marker-layers.ts';
import { currentSpan } from '#renderer/ui/map/markers/marker-readings.ts';
import { useMarkers } from '#renderer/ui/map/markers/use-markers.ts';
import { matchingPlatforms } from './filters/apply-filters.ts';
import type { Forecast } from './forecast/use-forecast.ts';
import type { MapFilters } from './map-query.ts';
import { useSamples, type Samples } from './omics/use-samples.ts';
import { useBathymetry } from './use-bathymetry.ts';
import { useTrajectories } from './use-trajectories.ts';

const MOST_PARTICLES = 10_000;

interface ContentWishes {
  platforms: readonly PlatformSummary[];
  selected: PlatformSummary | undefined;
  filters: MapFilters;
  forecast: Forecast;
}

export interface MapContent {
  /** The platforms that pass every filter but status, and those that pass that too. */
  matching: readonly PlatformSummary[];
  shown: readonly PlatformSummary[];
  samples: Samples;
  /** Everything with a marker: `shown`, and the samples' sites. */
  marked: readonly PlatformSummary[];
  clusters: Record<MarkerSet, Clusters>;
  hasForecastAt: (place: Position) => boolean;
  problems: Record<'bathymetry' | 'trajectories', string | null>;
}

/** Works out what the filters leave, and draws it. */
export function useMapContent(
  map: MapLibre | null,
  { platforms, selected, filters, forecast }: ContentWishes,
): MapContent {
  const [favorites, system] = [useFavorites(), useUnitSystem()];
  const { statuses, headline, overlay, lake, kinds, water, weather, organizations, only } = filters;
  const matching = useMemo(
    () => matchingPlatforms(platforms, { lake, kinds, water, weather, organizations, only }, favorites),
    [platforms, lake, kinds, water, weather, organizations, only, favorites],
  );
  const shown = useMemo(
    () => matching.filter(({ status }) => statuses.includes(status)),
    [matching, statuses],
  );
  const samples = useSamples(platforms, filters);
  const otherSites = useMemo(() => samples.sites.filter((site) => site !== selected), [samples, selected]);
  const marked = useMemo(() => [...new Set([...shown, ...samples.sites])], [shown, samples]);
  const spanOf = useMemo(
    () => (headline ? (platform: PlatformSummary) => currentSpan(platform, headline, system) : undefined),
    [headline, system],
  );

  const grid = forecast.frame?.grid;
  const mesh = useLakeMesh(grid !== undefined);
  useForecastLayer(map, { field: forecast.field, grid, mostParticles: MOST_PARTICLES, isGradual: true });

  return {
    matching,
    shown,
    samples,
    marked,
    clusters: {
      platforms: useMarkers(map, 'platforms', { platforms: shown, selected, spanOf }),
      samples: useMarkers(map, 'samples', { platforms: otherSites }),
    },
    hasForecastAt: (place) =>
      !!grid && !!mesh && sampleGrid(grid, place.longitude, place.latitude) !== null && isOnLake(mesh, place),
    problems: {
      bathymetry: useBathymetry(map, overlay === 'bathy'),
      trajectories: useTrajectories(map, shown, kinds.includes('moving')),
    },
  };
}
