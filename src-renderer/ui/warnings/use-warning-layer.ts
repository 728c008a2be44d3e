import type { Feature } from 'geojson';
import type { GeoJSONSource, LayerSpecification, Map as MapLibre, Point } from 'maplibre-gl';
import { useEffect, useMemo } from 'react';
import { inEffectFirst, type Outline, type Warning } from '#shared/domain/warnings.ts';
import { addLayers } from '../map/add-layers.ts';
import { ABOVE_OVERLAYS } from '../map/basemap-style.ts';
import { SEVERITY_LOOKS } from './severity.tsx';

const SOURCE = 'warnings';

/** Light enough that a forecast under it can still be read. */
export const SHADE = { inEffect: 0.34, later: 0.1 };

const edge = { type: 'line', source: SOURCE, layout: { 'line-join': 'round' } } as const;
const LAYERS: LayerSpecification[] = [
  {
    id: SOURCE,
    type: 'fill',
    source: SOURCE,
    paint: {
      'fill-color': ['get', 'color'],
      'fill-opacity': ['case', ['get', 'isLater'], SHADE.later, SHADE.inEffect],
    },
  },
  {
    ...edge,
    id: 'later-warning-edges',
    filter: ['get', 'isLater'],
    paint: { 'line-color': ['get', 'color'], 'line-width': 1.4, 'line-dasharray': [2, 2] },
  },
  {
    ...edge,
    id: 'warning-edges',
    filter: ['!', ['get', 'isLater']],
    paint: { 'line-color': ['get', 'color'], 'line-width': 1.6 },
  },
];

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
    const source = { type: 'geojson' as const, data: { type: 'FeatureCollection' as const, features: [] } };
    return addLayers(map, { id: SOURCE, source, layers: LAYERS, under: ABOVE_OVERLAYS });
  }, [map, hasAreas]);
  useEffect(() => {
    void map?.getSource<GeoJSONSource>(SOURCE)?.setData({ type: 'FeatureCollection', features });
  }, [map, features]);
}
