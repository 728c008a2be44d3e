// The basemap and nothing else, at the app's size and view.
import { Map as MapLibre, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import { BASEMAP_SOURCES, basemapLayers, LIGHT_MAP } from '#renderer/ui/map/basemap-style.ts';
import '#renderer/ui/map/map.css';

setWorkerUrl(workerUrl);
const [longitude, latitude, zoom, width, height] = location.search.slice(1).split(',').map(Number);
const container = document.getElementById('map');
Object.assign(container.style, { width: `${width}px`, height: `${height}px` });
window.bareMap = new MapLibre({
  container,
  style: { version: 8, sources: BASEMAP_SOURCES, layers: basemapLayers(LIGHT_MAP) },
  center: [longitude, latitude],
  zoom,
  attributionControl: false,
  fadeDuration: 150,
});
