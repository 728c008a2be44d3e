import type {
  ExpressionSpecification,
  LayerSpecification,
  SourceSpecification,
  SymbolLayerSpecification,
} from 'maplibre-gl';
import borders from '#resources/basemap/borders.json?url';
import labels from '#resources/basemap/labels.json?url';
import rivers from '#resources/basemap/rivers.json?url';
import roads from '#resources/basemap/roads.json?url';
import urban from '#resources/basemap/urban.json?url';
import water from '#resources/basemap/water.json?url';

/** The shoreline is a sketch beyond this. */
export const MAX_ZOOM = 11;

export const BASEMAP_CREDIT = 'GSHHG · Natural Earth · GeoNames';

export const LIGHT_MAP = {
  land: '#f4f3ee',
  urban: '#e9e6dd',
  road: '#e0d9c9',
  water: '#b4d8ec',
  shore: '#86b7d4',
  border: '#a9aeb8',
  region: '#98998f',
  town: '#4a5560',
  waterName: '#35709a',
  waterNameHalo: '#00000000',
  overlayEdgeOpacity: 0,
  platformName: '#0b3a5c',
  platformNameHalo: '#f4f3eecc',
};
export type MapPalette = typeof LIGHT_MAP;

export const DARK_MAP: MapPalette = {
  land: '#151d26',
  urban: '#1c2631',
  road: '#27323e',
  water: '#123a58',
  shore: '#27618a',
  border: '#46566a',
  region: '#5f6e7d',
  town: '#a3b2c0',
  waterName: '#77b1d9',
  waterNameHalo: '#00000000',
  overlayEdgeOpacity: 0,
  platformName: '#e3f1fa',
  platformNameHalo: '#151d26cc',
};

/** Makes names light over a forecast, whose colors are dark in either theme. */
export function overForecast(palette: MapPalette): MapPalette {
  const [light, halo] = ['#ffffff', '#0a2340b3'];
  return {
    ...palette,
    waterName: light,
    waterNameHalo: halo,
    platformName: light,
    platformNameHalo: halo,
    overlayEdgeOpacity: 1,
  };
}

/** An overlay goes under this layer, and so under every line and name. */
export const ABOVE_WATER = 'overlay-edge';
/** A line goes under this one: over any overlay, but under the names. */
export const ABOVE_OVERLAYS = 'region-names';

export const BASEMAP_SOURCES: Record<string, SourceSpecification> = Object.fromEntries(
  Object.entries({ water, rivers, borders, roads, urban, labels }).map(([name, data]) => [
    name,
    { type: 'geojson', data, maxzoom: MAX_ZOOM, tolerance: 0.3 },
  ]),
);

/** Pairs of zoom and value. */
function byZoom(...stops: number[]): ExpressionSpecification {
  return ['interpolate', ['linear'], ['zoom'], ...stops];
}

function labelsOf(kind: string): ExpressionSpecification {
  return ['all', ['==', ['get', 'kind'], kind], ['>=', ['zoom'], ['coalesce', ['get', 'zoom'], 0]]];
}

/** Lets a name move this many ems out of a marker's way, rather than vanish. */
function stepAside(ems: number): NonNullable<SymbolLayerSpecification['layout']> {
  return { 'text-variable-anchor': ['center', 'top', 'right', 'bottom', 'left'], 'text-radial-offset': ems };
}

export function basemapLayers(palette: MapPalette): LayerSpecification[] {
  const rounded = { 'line-join': 'round', 'line-cap': 'round' } as const;
  const halo = { 'text-halo-color': palette.land, 'text-halo-width': 1.2 };
  const isChannel: ExpressionSpecification = ['get', 'channel'];
  const isCity: ExpressionSpecification = ['>=', ['get', 'population'], 250_000];
  return [
    { id: 'land', type: 'background', paint: { 'background-color': palette.land } },
    {
      id: 'urban',
      type: 'fill',
      source: 'urban',
      minzoom: 5,
      paint: { 'fill-color': palette.urban, 'fill-opacity': byZoom(5, 0, 6.5, 1) },
    },
    {
      id: 'roads',
      type: 'line',
      source: 'roads',
      minzoom: 6,
      layout: rounded,
      paint: { 'line-color': palette.road, 'line-width': byZoom(6, 0.2, 11, 1.8) },
    },
    {
      id: 'shore',
      type: 'line',
      source: 'water',
      layout: rounded,
      paint: { 'line-color': palette.shore, 'line-width': byZoom(3, 0.6, 10, 2.2) },
    },
    {
      id: 'rivers',
      type: 'line',
      source: 'rivers',
      layout: rounded,
      paint: {
        'line-color': palette.water,
        'line-width': [
          'interpolate',
          ['exponential', 1.8],
          ['zoom'],
          4,
          ['case', isChannel, 2, 0.6],
          11,
          ['case', isChannel, 26, 3],
        ],
      },
    },
    { id: 'water', type: 'fill', source: 'water', paint: { 'fill-color': palette.water } },
    {
      // Smooths a forecast's edge, which is drawn with no antialiasing.
      id: ABOVE_WATER,
      type: 'line',
      source: 'water',
      // With the shore's layout, it shares the shore's geometry.
      layout: rounded,
      paint: {
        'line-color': palette.shore,
        'line-width': byZoom(4, 0.4, 9, 1.2),
        'line-opacity': palette.overlayEdgeOpacity,
      },
    },
    {
      id: 'borders',
      type: 'line',
      source: 'borders',
      paint: {
        'line-color': palette.border,
        'line-width': ['case', ['get', 'national'], 1, 0.7],
        'line-opacity': ['case', ['get', 'national'], 0.9, 0.6],
        'line-dasharray': [4, 2],
      },
    },
    {
      id: ABOVE_OVERLAYS,
      type: 'symbol',
      source: 'labels',
      minzoom: 4.5,
      maxzoom: 7.5,
      filter: labelsOf('region'),
      layout: {
        'text-field': ['get', 'name'],
        'text-transform': 'uppercase',
        'text-font': ['MapRegular'],
        'text-size': byZoom(4.5, 10, 7.5, 14),
        'text-letter-spacing': 0.22,
      },
      paint: { 'text-color': palette.region, ...halo },
    },
    {
      id: 'town-names',
      type: 'symbol',
      source: 'labels',
      filter: labelsOf('town'),
      layout: {
        'text-field': ['get', 'name'],
        'text-font': ['case', isCity, ['literal', ['MapStrong']], ['literal', ['MapRegular']]],
        'text-size': ['case', isCity, 12.5, 11.5],
        'text-padding': 5,
        ...stepAside(1.1),
        'symbol-sort-key': ['*', -1, ['get', 'population']],
      },
      paint: { 'text-color': palette.town, ...halo },
    },
    {
      id: 'water-names',
      type: 'symbol',
      source: 'labels',
      filter: labelsOf('water'),
      layout: {
        'text-field': ['get', 'name'],
        'text-font': ['MapWater'],
        'text-size': byZoom(3, 9, 8, 15),
        'text-letter-spacing': 0.1,
        'text-max-width': 6,
        ...stepAside(1.6),
      },
      paint: {
        'text-color': palette.waterName,
        'text-halo-color': palette.waterNameHalo,
        'text-halo-width': 1,
      },
    },
  ];
}
