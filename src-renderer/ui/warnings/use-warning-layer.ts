import type { Feature } from 'geojson';
import type {
  ExpressionSpecification,
  GeoJSONSource,
  LayerSpecification,
  Map as MapLibre,
  Point,
} from 'maplibre-gl';
import { useEffect, useMemo } from 'react';
import { inEffectFirst, type Outline, type Warning } from '#shared/domain/warnings.ts';
import { addLayers } from '../map/add-layers.ts';
import { ABOVE_OVERLAYS } from '../map/basemap-style.ts';
import { SEVERITY_LOOKS } from './severity.tsx';

const SOURCE = 'warnings';

/** In a pattern's pixels, which are half the screen's. */
const STRIPES = { period: 28, colored: 5, edge: 1 };
/** A dark edge sets a stripe or a line off from a forecast of the same color. */
const EDGE = '#14232f';

const line = { type: 'line', source: SOURCE, layout: { 'line-join': 'round' } } as const;
const isLater: ExpressionSpecification = ['get', 'isLater'];
const LAYERS: LayerSpecification[] = [
  {
    id: SOURCE,
    type: 'fill',
    source: SOURCE,
    // An unseen fill still answers a click.
    paint: { 'fill-pattern': ['get', 'color'], 'fill-opacity': ['case', isLater, 0, 0.9] },
  },
  { ...line, id: 'warning-casings', paint: { 'line-color': EDGE, 'line-width': 2.8, 'line-opacity': 0.5 } },
  {
    ...line,
    id: 'later-warning-edges',
    filter: isLater,
    paint: { 'line-color': ['get', 'color'], 'line-width': 1.8, 'line-dasharray': [2, 1.5] },
  },
  {
    ...line,
    id: 'warning-edges',
    filter: ['!', isLater],
    paint: { 'line-color': ['get', 'color'], 'line-width': 1.8 },
  },
];

/** Zones are striped, because a tint would change what the colors of a forecast under it say. */
function stripesOf(color: string): ImageData {
  const { period, colored, edge } = STRIPES;
  const image = new ImageData(period, period);
  for (let pixel = 0; pixel < period * period; pixel++) {
    const across = (pixel + Math.floor(pixel / period)) % period;
    if (across >= colored + 2 * edge) continue;
    const hex = across < edge || across >= edge + colored ? EDGE : color;
    image.data.set([...[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)), 255], 4 * pixel);
  }
  return image;
}

/** The ids of the shaded areas under a point of the screen. */
export function warnedAreasAt(map: MapLibre, point: Point): string[] {
  if (!map.getSource(SOURCE)) return [];
  return map
    .queryRenderedFeatures(point, { layers: [SOURCE] })
    .map(({ properties }) => String(properties.id));
}

interface Warned {
  warnings: readonly Warning[];
  outlines: Record<string, Outline>;
}

/** Shades each area by its gravest warning in effect at a time, or else by the gravest to come. */
export function useWarningLayer(map: MapLibre | null, warned: Warned | undefined, time: number): void {
  const ranked = inEffectFirst(warned?.warnings ?? [], time);
  const outlines = warned?.outlines;
  // As text, so that the clock's ticks redraw nothing until a warning begins or ends.
  const shades = JSON.stringify(
    Object.keys(outlines ?? {}).flatMap((id) => {
      const warning = ranked.find(({ areaIds }) => areaIds.includes(id));
      return warning
        ? { id, color: SEVERITY_LOOKS[warning.severity].color, isLater: warning.onset > time }
        : [];
    }),
  );
  const features = useMemo(
    () =>
      (JSON.parse(shades) as { id: string }[]).map((properties): Feature => ({
        type: 'Feature',
        properties,
        geometry: { type: 'MultiPolygon', coordinates: outlines?.[properties.id] ?? [] },
      })),
    [shades, outlines],
  );

  const hasAreas = features.length > 0;
  useEffect(() => {
    if (!map || !hasAreas) return;
    for (const { color } of Object.values(SEVERITY_LOOKS))
      if (!map.hasImage(color)) map.addImage(color, stripesOf(color), { pixelRatio: 2 });
    const source = { type: 'geojson' as const, data: { type: 'FeatureCollection' as const, features: [] } };
    return addLayers(map, { id: SOURCE, source, layers: LAYERS, under: ABOVE_OVERLAYS });
  }, [map, hasAreas]);
  useEffect(() => {
    void map?.getSource<GeoJSONSource>(SOURCE)?.setData({ type: 'FeatureCollection', features });
  }, [map, features]);
}
