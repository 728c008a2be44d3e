import type { Map as MapLibre } from 'maplibre-gl';
import { useEffect, useMemo } from 'react';
import type { ForecastField, Grid } from '#shared/domain/forecast.ts';
import { usePreferences, useUnitSystem } from '#renderer/data/preferences.ts';
import { useMediaQuery } from '../../style/common-styles.ts';
import { ABOVE_WATER } from '../basemap-style.ts';
import { FIELD_LOOKS, preferredLook } from './fields.ts';
import { ForecastLayer } from './forecast-layer.ts';
import { useLakeMesh } from './use-lake-mesh.ts';

/** A line at every second degree Fahrenheit, where other units have one at each degree. */
const FAHRENHEIT_ISOTHERMS_PER_CELSIUS = 0.9;

interface ForecastOnMap {
  field: ForecastField | null;
  grid: Grid | undefined;
  mostParticles: number;
  /** False where a picture may be taken at any moment. */
  isGradual: boolean;
}

/** Paints a forecast on the map, and says whether it has. */
export function useForecastLayer(
  map: MapLibre | null,
  { field, grid, mostParticles, isGradual }: ForecastOnMap,
): boolean {
  const mesh = useLakeMesh(grid !== undefined);
  const isShown = field !== null && grid !== undefined;
  const layer = useMemo(
    () => (map && mesh && isShown ? new ForecastLayer(mesh) : null),
    [map, mesh, isShown],
  );
  useEffect(() => {
    if (!map || !layer) return;
    map.addLayer(layer, ABOVE_WATER);
    return () => {
      if (map.getLayer(layer.id)) map.removeLayer(layer.id);
      else layer.onRemove();
    };
  }, [map, layer]);

  const isStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  const degree = preferredLook('temperature', usePreferences()).units[useUnitSystem()];
  const isotherms = degree.id === 'fahrenheit' ? FAHRENHEIT_ISOTHERMS_PER_CELSIUS : 1;
  useEffect(() => {
    if (!field || !grid) return;
    layer?.show({
      look: FIELD_LOOKS[field],
      grid,
      mostParticles: isStill ? 0 : mostParticles,
      isGradual: isGradual && !isStill,
      contoursPerUnit: field === 'temperature' ? isotherms : 0,
    });
  }, [layer, field, grid, mostParticles, isGradual, isStill, isotherms]);

  return layer !== null;
}
