import { Map as MapLibre, setWorkerUrl, type LayerSpecification } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import { useCallback, useEffect, useState, type RefCallback } from 'react';
import { useIsDark } from '#renderer/ui/theme.ts';
import { BASEMAP_SOURCES, basemapLayers, DARK_MAP, LIGHT_MAP, MAX_ZOOM } from './basemap-style.ts';
import type { View } from './map-query.ts';
import { addMarkerImages, MARKER_SOURCE, markerLayers } from './marker-layers.ts';
import './map.css';

setWorkerUrl(workerUrl);

/** West, south, east, north. */
const GREAT_LAKES: [number, number, number, number] = [-92.4, 41.2, -75.8, 49.1];
const BASEMAP_EXTENT: [number, number, number, number] = [-124, 17, -46, 66];

interface MapHandle {
  containerRef: RefCallback<HTMLDivElement>;
  /** Null until its style is ready. */
  map: MapLibre | null;
  lacksWebGl: boolean;
}

function layersFor(isDark: boolean): LayerSpecification[] {
  const palette = isDark ? DARK_MAP : LIGHT_MAP;
  return [...basemapLayers(palette), ...markerLayers(palette)];
}

/** Owns the MapLibre instance, and keeps its colors in step with the theme. A null view fits all the lakes. */
export function useMap(firstView: View | null): MapHandle {
  const isDark = useIsDark();
  const [initial] = useState({ view: firstView, isDark });
  const [map, setMap] = useState<MapLibre | null>(null);
  const [lacksWebGl, setLacksWebGl] = useState(false);

  const containerRef = useCallback(
    (container: HTMLDivElement) => {
      try {
        const created = createMap(container, initial.view, initial.isDark);
        created.once('style.load', () => {
          addMarkerImages(created);
          setMap(created);
        });
        return () => created.remove();
      } catch {
        setLacksWebGl(true);
        return undefined;
      }
    },
    [initial],
  );

  useEffect(() => {
    for (const { id, paint = {} } of layersFor(isDark)) {
      for (const [name, value] of Object.entries(paint))
        map?.setPaintProperty(id, name as never, value as never);
    }
  }, [map, isDark]);

  return { containerRef, map, lacksWebGl };
}

function createMap(container: HTMLElement, view: View | null, isDark: boolean): MapLibre {
  const map = new MapLibre({
    container,
    style: { version: 8, sources: { ...BASEMAP_SOURCES, markers: MARKER_SOURCE }, layers: layersFor(isDark) },
    ...(view
      ? { center: [view.longitude, view.latitude], zoom: view.zoom }
      : { bounds: GREAT_LAKES, fitBoundsOptions: { padding: 20 } }),
    minZoom: 3,
    maxZoom: MAX_ZOOM,
    maxBounds: BASEMAP_EXTENT,
    maxPitch: 0,
    dragRotate: false,
    attributionControl: false,
    fadeDuration: 0,
  });
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();
  return map;
}
