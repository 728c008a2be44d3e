import type {
  ExpressionSpecification,
  LayerSpecification,
  Map as MapLibre,
  SourceSpecification,
} from 'maplibre-gl';
import { STATUSES } from '#shared/status.ts';
import { FAVORITE_COLOR } from '#renderer/ui/favorite-button.tsx';
import { SHAPE_SIZE, STATUS_SHAPES } from '#renderer/ui/status-shapes.ts';
import type { MapPalette } from './basemap-style.ts';

const STAR = 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8Z';
const PIXEL_RATIO = 3;

export const MARKER_SOURCE: SourceSpecification = {
  type: 'geojson',
  data: { type: 'FeatureCollection', features: [] },
};
export const CLICKABLE_LAYERS = ['statuses', 'clusters'];

export function addMarkerImages(map: MapLibre): void {
  const add = (name: string, { path, color }: { path: string; color: string }): void => {
    const size = SHAPE_SIZE * PIXEL_RATIO;
    const context = new OffscreenCanvas(size, size).getContext('2d');
    if (!context) return;
    context.scale(PIXEL_RATIO, PIXEL_RATIO);
    Object.assign(context, { fillStyle: color, strokeStyle: '#ffffff', lineWidth: 3.5, lineJoin: 'round' });
    context.stroke(new Path2D(path));
    context.fill(new Path2D(path));
    map.addImage(name, context.getImageData(0, 0, size, size), { pixelRatio: PIXEL_RATIO });
  };
  STATUSES.forEach((status, rank) => add(`status-${rank}`, STATUS_SHAPES[status]));
  add('favorite', { path: STAR, color: FAVORITE_COLOR });
}

export function markerLayers(palette: MapPalette): LayerSpecification[] {
  const isCluster: ExpressionSpecification = ['has', 'point_count'];
  const statusImage: ExpressionSpecification = ['concat', 'status-', ['get', 'rank']];
  const offset = (inCluster: number[], alone: number[]): ExpressionSpecification => [
    'case',
    isCluster,
    ['literal', inCluster],
    ['literal', alone],
  ];
  return [
    {
      id: 'clusters',
      type: 'circle',
      source: 'markers',
      filter: isCluster,
      paint: {
        'circle-color': palette.cluster,
        'circle-radius': ['step', ['get', 'point_count'], 12, 10, 14, 100, 16],
        'circle-stroke-color': palette.cluster,
        'circle-stroke-opacity': 0.22,
        'circle-stroke-width': 4,
      },
    },
    {
      id: 'selection',
      type: 'circle',
      source: 'markers',
      filter: ['has', 'isSelected'],
      paint: {
        'circle-radius': 15,
        'circle-color': palette.land,
        'circle-opacity': 0.85,
        'circle-stroke-color': palette.selection,
        'circle-stroke-width': 2.5,
      },
    },
    {
      id: 'platform-names',
      type: 'symbol',
      source: 'markers',
      minzoom: 7.5,
      filter: ['!', isCluster],
      layout: {
        'text-field': ['get', 'name'],
        'text-font': ['MapStrong'],
        'text-size': 11.5,
        'text-anchor': 'top',
        'text-offset': [0, 1.6],
        'text-max-width': 11,
      },
      paint: { 'text-color': palette.cluster, 'text-halo-color': palette.water, 'text-halo-width': 1 },
    },
    {
      id: 'statuses',
      type: 'symbol',
      source: 'markers',
      layout: {
        'icon-image': statusImage,
        'icon-size': ['case', isCluster, 0.55, 0.85],
        'icon-offset': offset([20, -20], [0, 0]),
        'icon-allow-overlap': true,
        'text-field': ['to-string', ['coalesce', ['get', 'point_count_abbreviated'], '']],
        'text-font': ['MapStrong'],
        'text-size': 12,
        'text-allow-overlap': true,
        'text-padding': 8,
        // Where markers overlap, the selected one is on top, then the foremost status.
        'symbol-sort-key': ['case', ['has', 'isSelected'], 1, ['*', -1, ['get', 'rank']]],
      },
      paint: { 'text-color': palette.clusterText },
    },
    {
      id: 'favorites',
      type: 'symbol',
      source: 'markers',
      filter: ['get', 'isFavorite'],
      layout: {
        'icon-image': 'favorite',
        'icon-size': 0.6,
        'icon-offset': offset([-19, -19], [-14, -14]),
        'icon-allow-overlap': true,
      },
    },
  ];
}
