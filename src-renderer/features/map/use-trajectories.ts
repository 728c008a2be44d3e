import type { Feature } from 'geojson';
import type { GeoJSONSource, LayerSpecification, Map as MapLibre } from 'maplibre-gl';
import { useEffect, useMemo } from 'react';
import type { Platform } from '#shared/domain/model.ts';
import { kindOf } from '#shared/domain/platforms.ts';
import type { Status } from '#shared/domain/status.ts';
import { useCall } from '#renderer/data/queries.ts';
import { addLayers } from '#renderer/ui/map/add-layers.ts';
import { ABOVE_OVERLAYS } from '#renderer/ui/map/basemap-style.ts';
import { STATUS_SHAPES } from '#renderer/ui/style/status-shapes.ts';

const SOURCE = 'trajectories';

const { activated, unavailable, recovered, decommissioned } = STATUS_SHAPES;
const COLORS: Record<Status, string> = {
  activated: activated.color,
  unavailable: unavailable.color,
  recovered: recovered.color,
  deactivated: decommissioned.color,
  decommissioned: decommissioned.color,
};

const line = { type: 'line', source: SOURCE, layout: { 'line-join': 'round', 'line-cap': 'round' } } as const;
const LAYERS: LayerSpecification[] = [
  {
    ...line,
    id: 'trajectory-edges',
    paint: { 'line-color': '#ffffff', 'line-width': 4, 'line-opacity': 0.75 },
  },
  { ...line, id: SOURCE, paint: { 'line-color': ['get', 'color'], 'line-width': 2.4 } },
];

/** Draws where the moving platforms on the map have been. Gives the reason when that is not known. */
export function useTrajectories(
  map: MapLibre | null,
  shown: readonly Platform[],
  isWanted: boolean,
): string | null {
  const { data, error } = useCall('trajectories.list', undefined, { enabled: isWanted });
  const features = useMemo(() => {
    const statuses = new Map(shown.map(({ platformKey, status }) => [platformKey, status]));
    return (isWanted ? (data?.trajectories ?? []) : []).flatMap(({ platformKey, lines }): Feature[] => {
      const status = statuses.get(platformKey);
      const geometry = { type: 'MultiLineString' as const, coordinates: lines };
      return status ? [{ type: 'Feature', geometry, properties: { color: COLORS[status] } }] : [];
    });
  }, [data, shown, isWanted]);

  const hasLines = features.length > 0;
  useEffect(() => {
    if (!map || !hasLines) return;
    const source = { type: 'geojson' as const, data: { type: 'FeatureCollection' as const, features: [] } };
    return addLayers(map, { id: SOURCE, source, layers: LAYERS, under: ABOVE_OVERLAYS });
  }, [map, hasLines]);
  useEffect(() => {
    void map?.getSource<GeoJSONSource>(SOURCE)?.setData({ type: 'FeatureCollection', features });
  }, [map, features]);

  const isMissed = isWanted && shown.some((platform) => kindOf(platform) === 'moving');
  return isMissed ? (data?.problem ?? error?.message ?? null) : null;
}
