import type {
  ExpressionSpecification,
  LayerSpecification,
  SourceSpecification,
  SymbolLayerSpecification,
} from 'maplibre-gl';
import type { MapPalette } from '../basemap-style.ts';
import { MARKER_INK, PLATES } from './marker-images.ts';

/** Each is a source and its layer of markers. Samples cluster apart, and lie under the platforms. */
export const MARKER_SETS = ['samples', 'platforms'] as const;
export type MarkerSet = (typeof MARKER_SETS)[number];

export const MARKER_SOURCES: Record<string, SourceSpecification> = Object.fromEntries(
  MARKER_SETS.map((set) => [
    set,
    { type: 'geojson', data: { type: 'FeatureCollection', features: [] }, buffer: 0 },
  ]),
);

const SAMPLES_ASIDE = 15;

const OLD_INK = '#4d5a66';
/** A small map's readings shrink less than its markers, to stay legible. */
const LEAST_READING_SCALE = 0.8;

const isOld: ExpressionSpecification = ['==', ['get', 'isOld'], true];
const isCluster: ExpressionSpecification = ['has', 'count'];

function markers(
  set: MarkerSet,
  scale: number,
  countSize: number,
  countColor: string,
): SymbolLayerSpecification {
  // A cluster of samples steps aside, or a platform at the same spot would hide a hundred of them.
  const aside = (unit: number): ExpressionSpecification => {
    const step = set === 'samples' ? SAMPLES_ASIDE / unit : 0;
    return ['case', isCluster, ['literal', [-step, step]], ['literal', [0, 0]]];
  };
  return {
    id: set,
    type: 'symbol',
    source: set,
    layout: {
      'icon-image': ['get', 'image'],
      'icon-size': scale,
      'icon-offset': aside(1),
      'text-offset': aside(countSize),
      'icon-allow-overlap': true,
      'icon-padding': -5,
      'text-field': ['coalesce', ['get', 'count'], ''],
      'text-font': ['MapStrong'],
      'text-size': countSize * scale,
      'text-allow-overlap': true,
      'symbol-z-order': 'source',
    },
    paint: { 'text-color': countColor },
  };
}

export function markerLayers(palette: MapPalette, scale: number): LayerSpecification[] {
  return [
    markers('samples', scale, 10.5, '#ffffff'),
    {
      id: 'platform-names',
      type: 'symbol',
      source: 'platforms',
      minzoom: 7.5,
      filter: ['!', isCluster],
      layout: {
        'text-field': ['get', 'name'],
        'text-font': ['MapStrong'],
        'text-size': 11.5 * scale,
        'text-anchor': 'top',
        'text-offset': [0, 1.9],
        'text-max-width': 11,
      },
      paint: {
        'text-color': palette.platformName,
        'text-halo-color': palette.platformNameHalo,
        'text-halo-width': 1.2,
      },
    },
    {
      id: 'readings',
      type: 'symbol',
      source: 'platforms',
      filter: ['has', 'reading'],
      layout: {
        'text-field': ['get', 'reading'],
        'text-font': ['MapStrong'],
        'text-size': 11 * Math.max(scale, LEAST_READING_SCALE),
        'text-max-width': 20,
        'text-padding': 1,
        'text-variable-anchor': ['left', 'right', 'bottom', 'top'],
        'text-radial-offset': 2.1,
        'icon-image': ['case', isOld, PLATES.old, PLATES.current],
        'icon-padding': 0,
        'icon-text-fit': 'both',
        'icon-text-fit-padding': [2, 5, 2, 5],
      },
      paint: { 'text-color': ['case', isOld, OLD_INK, MARKER_INK] },
    },
    markers('platforms', scale, 12, MARKER_INK),
  ];
}
