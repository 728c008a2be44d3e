import type { GeoJSONSource, Map as MapLibre, MapGeoJSONFeature, MapMouseEvent } from 'maplibre-gl';
import { useEffect, useEffectEvent, useMemo } from 'react';
import type { Platform } from '#shared/model.ts';
import { useFavorites } from '#renderer/data/favorites.ts';
import { MAX_ZOOM } from './basemap-style.ts';
import { clusterPlatforms } from './clusters.ts';
import { CLICKABLE_LAYERS } from './marker-layers.ts';

interface Markers {
  platforms: readonly Platform[];
  selected: Platform | undefined;
  /** Null for a click on open map. */
  onSelect: (datasetId: number | null) => void;
}

/** Draws the platforms. A click on one selects it, and on a cluster zooms in. */
export function useMarkers(map: MapLibre | null, { platforms, selected, onSelect }: Markers): void {
  const favorites = useFavorites();
  const clusters = useMemo(
    () => clusterPlatforms({ platforms, favorites, selected }, MAX_ZOOM),
    [platforms, favorites, selected],
  );

  useEffect(() => {
    if (!map) return;
    let drawnZoom: number | undefined;
    const draw = (): void => {
      const zoom = Math.floor(map.getZoom());
      if (zoom !== drawnZoom) void map.getSource<GeoJSONSource>('markers')?.setData(clusters.markersAt(zoom));
      drawnZoom = zoom;
    };
    draw();
    const subscription = map.on('zoom', draw);
    return () => subscription.unsubscribe();
  }, [map, clusters]);

  const onClick = useEffectEvent((event: MapMouseEvent) => {
    const marker = markerAt(event);
    const { cluster_id: clusterId, datasetId } = (marker?.properties ?? {}) as {
      cluster_id?: number;
      datasetId?: number;
    };
    if (clusterId === undefined || marker?.geometry.type !== 'Point') onSelect(datasetId ?? null);
    else
      event.target.easeTo({
        center: marker.geometry.coordinates as [number, number],
        zoom: clusters.zoomThatOpens(clusterId) + 0.5,
      });
  });

  useEffect(() => {
    if (!map) return;
    const subscriptions = [
      map.on('click', onClick),
      map.on('mousemove', (event) => {
        map.getCanvas().style.cursor = markerAt(event) ? 'pointer' : '';
      }),
    ];
    return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
  }, [map]);
}

function markerAt({ target: map, point }: MapMouseEvent): MapGeoJSONFeature | undefined {
  return map.queryRenderedFeatures(point, { layers: CLICKABLE_LAYERS })[0];
}
