import {
  addProtocol,
  removeProtocol,
  type ExpressionSpecification,
  type LayerSpecification,
  type Map as MapLibre,
  type Point,
} from 'maplibre-gl';
import { useEffect, useState } from 'react';
import { toFailure, type ErrorCode } from '#shared/domain/errors.ts';
import { BATHYMETRY_LEVELS, BATHYMETRY_MAX_ZOOM, SURVEY_COUNTS } from '#shared/domain/map-data.ts';
import { SECOND } from '#shared/time/time.ts';
import { call } from '#renderer/data/queries.ts';
import { addLayers } from '#renderer/ui/map/add-layers.ts';
import { ABOVE_WATER, MAX_ZOOM } from '#renderer/ui/map/basemap-style.ts';
import { GREAT_LAKES } from '#renderer/ui/map/geography.ts';

export const SURVEY_COLOR = '#f2c718';
export const UNSURVEYED_OPACITY = 0.25;
/** The finest hexagons begin beyond the basemap's last zoom. */
export const SURVEY_MAX_ZOOM = BATHYMETRY_MAX_ZOOM + 1;

const SOURCE = 'surveys';
const PASSING: ErrorCode[] = ['unreachable', 'timeout', 'server-failed', 'core-unavailable'];
const RETRY_DELAY = 10 * SECOND;

/** Protocols are global, so each map that draws surveys needs a name of its own. */
let protocolCount = 0;

const isSurveyed: ExpressionSpecification = ['>', ['to-number', ['get', SURVEY_COUNTS.total], 0], 0];
const LAYERS = BATHYMETRY_LEVELS.map(({ layer, fromZoom }, index): LayerSpecification => ({
  id: layer,
  type: 'fill',
  source: SOURCE,
  'source-layer': layer,
  minzoom: fromZoom,
  maxzoom: BATHYMETRY_LEVELS[index + 1]?.fromZoom ?? 24,
  paint: {
    'fill-color': SURVEY_COLOR,
    'fill-opacity': ['case', isSurveyed, 1, UNSURVEYED_OPACITY],
    'fill-outline-color': '#a88700',
  },
}));

export interface Surveys {
  total: number;
  unique: number;
}

export function surveysAt(map: MapLibre, point: Point): Surveys | null {
  if (!map.getSource(SOURCE)) return null;
  const [hexagon] = map.queryRenderedFeatures(point, { layers: LAYERS.map(({ id }) => id) });
  const count = (name: string): number => Number(hexagon?.properties[name]) || 0;
  return hexagon ? { total: count(SURVEY_COUNTS.total), unique: count(SURVEY_COUNTS.unique) } : null;
}

/** Draws the survey hexagons, whose tiles come through the core. Gives the reason when the last did not. */
export function useBathymetry(map: MapLibre | null, isOn: boolean): string | null {
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (!map || !isOn) return;
    const protocol = `${SOURCE}-${++protocolCount}`;
    addProtocol(protocol, async ({ url }) => {
      const [z = 0, x = 0, y = 0] = url.split('/').slice(-3).map(Number);
      try {
        const bytes = await call('bathymetry.tile', { z, x, y });
        setProblem(null);
        return { data: bytes.slice().buffer };
      } catch (error) {
        const { code, message } = toFailure(error);
        setProblem(message);
        // Retries later, or the tile would stay blank. MapLibre asks again only if it is still in view.
        if (PASSING.includes(code))
          setTimeout(() => map.getSource(SOURCE) && map.refreshTiles(SOURCE, [{ z, x, y }]), RETRY_DELAY);
        return { data: new ArrayBuffer(0) };
      }
    });
    // MapLibre itself finds out that a tile's bytes make no sense.
    const subscription = map.on('error', (event) => {
      if ('sourceId' in event && event.sourceId === SOURCE)
        setProblem('Some survey tiles could not be read.');
    });
    map.setMaxZoom(SURVEY_MAX_ZOOM);
    const remove = addLayers(map, {
      id: SOURCE,
      source: {
        type: 'vector',
        tiles: [`${protocol}://{z}/{x}/{y}`],
        maxzoom: BATHYMETRY_MAX_ZOOM,
        bounds: GREAT_LAKES,
      },
      layers: LAYERS,
      under: ABOVE_WATER,
    });
    return () => {
      if (map.getSource(SOURCE)) map.setMaxZoom(MAX_ZOOM);
      remove();
      subscription.unsubscribe();
      removeProtocol(protocol);
    };
  }, [map, isOn]);
  return isOn ? problem : null;
}
