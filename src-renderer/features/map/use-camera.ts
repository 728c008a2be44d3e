import type { Map as MapLibre } from 'maplibre-gl';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { Platform } from '#shared/model.ts';
import { useIsMobile } from '#renderer/ui/layout.ts';
import type { View } from './map-query.ts';
import { DRAWER_WIDTH, SHEET_SHARE } from './platform-drawer.tsx';

const PLATFORM_ZOOM = 8.6;
const EDGE = 40;

interface Camera {
  selected: Platform | undefined;
  /** A link named the platform and no view, so the map opens on it. */
  opensOnSelection: boolean;
  onMove: (view: View) => void;
}

/** Reports where the map looks, and keeps the selected platform in the part that the drawer leaves free. */
export function useCamera(map: MapLibre | null, { selected, opensOnSelection, onMove }: Camera): void {
  const report = useEffectEvent((moved: MapLibre) => {
    const { lng, lat } = moved.getCenter();
    onMove({ longitude: lng, latitude: lat, zoom: moved.getZoom() });
  });
  useEffect(() => {
    const subscription = map?.on('moveend', () => report(map));
    return () => subscription?.unsubscribe();
  }, [map]);

  const isMobile = useIsMobile();
  const mustJump = useRef(opensOnSelection);
  const reveal = useEffectEvent((shown: MapLibre) => {
    if (!selected) return;
    const center: [number, number] = [selected.longitude, selected.latitude];
    const { clientWidth: width, clientHeight: height } = shown.getContainer();
    const [left, bottom] = isMobile ? [0, height * SHEET_SHARE] : [DRAWER_WIDTH, 0];
    const offset: [number, number] = [left / 2, -bottom / 2];
    const { x, y } = shown.project(center);
    const isInView = x > left + EDGE && x < width - EDGE && y > EDGE && y < height - bottom - EDGE;

    if (mustJump.current) shown.easeTo({ center, offset, zoom: PLATFORM_ZOOM, duration: 0 });
    else if (!isInView) shown.easeTo({ center, offset });
    mustJump.current = false;
  });
  useEffect(() => {
    if (map) reveal(map);
  }, [map, selected?.datasetId]);
}
