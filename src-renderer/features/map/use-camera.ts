import { LngLatBounds, type Map as MapLibre, type PaddingOptions } from 'maplibre-gl';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { isPossiblePosition } from '#shared/domain/geography/coordinates.ts';
import type { Label } from '#shared/domain/label.ts';
import type { Lake } from '#shared/domain/geography/lakes.ts';
import type { Platform } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { useResize } from '#renderer/ui/hooks/resize.ts';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { GREAT_LAKES, LAKE_BOUNDS, type View } from '#renderer/ui/map/geography.ts';
import { formatCoords, PLATFORM_ZOOM } from '#renderer/ui/map/map-route.ts';
import type { MapStart } from '#renderer/ui/map/use-map.ts';
import { MOBILE_QUERY } from '#renderer/ui/style/common-styles.ts';
import { parseCoords } from './map-query.ts';

/** What the controls take of the stage's edges. */
const CONTROLS = { top: 60, right: 24, bottom: 104, left: 24 };
/** On a phone, a stage this low is above a sheet, and has no controls at its foot. */
const LOW_STAGE = 320;
/** The least stage that is worth keeping to. In less, the drawers are ignored. */
const LEAST_ROOM = { area: 200, marker: 80 };
/** Brings the user back to where they left the map. */
const LAST_COORDS = 'map-coords';

type Stage = RefObject<HTMLElement | null>;

/** How much of each of the map's edges is covered. */
function coveredEdges(
  container: HTMLElement,
  stage: Stage,
  least = LEAST_ROOM.area,
): Record<keyof PaddingOptions, number> {
  const whole = container.getBoundingClientRect();
  const free = stage.current?.getBoundingClientRect() ?? whole;
  if (free.width < least || free.height < least) return { top: 0, right: 0, bottom: 0, left: 0 };
  const hasFoot = free.height > LOW_STAGE || !matchMedia(MOBILE_QUERY).matches;
  return {
    top: CONTROLS.top,
    right: whole.right - free.right + CONTROLS.right,
    bottom: whole.bottom - free.bottom + (hasFoot ? CONTROLS.bottom : 0),
    left: free.left - whole.left + CONTROLS.left,
  };
}

/** The covered edges, kept up to date as drawers come and go. */
export function useCoveredEdges(map: MapLibre | null, stage: Stage): PaddingOptions | undefined {
  const [edges, setEdges] = useState<PaddingOptions>();
  useResize(map && stage, () => {
    if (map) setEdges(coveredEdges(map.getContainer(), stage));
  });
  return edges;
}

function lookAt({ longitude, latitude, zoom }: View): { center: [number, number]; zoom: number } {
  return { center: [longitude, latitude], zoom };
}

/** Opens on the first of: the link's view, its lake, the last view, the label's view, or everything. */
export function firstView(container: HTMLElement, stage: Stage, label: Label, lake: Lake | null): MapStart {
  const query = new URLSearchParams(location.search);
  const isLakeNamed = query.has('lake');
  const coords = query.get('coords') ?? (isLakeNamed ? null : sessionStorage.getItem(LAST_COORDS));
  if (coords !== null) return lookAt(parseCoords(coords));
  if (label.view && !isLakeNamed) return lookAt(label.view);
  return {
    bounds: lake ? LAKE_BOUNDS[lake] : GREAT_LAKES,
    fitBoundsOptions: { padding: coveredEdges(container, stage) },
  };
}

/** The part of the world that no drawer covers. */
export function visibleBounds(map: MapLibre, stage: Stage): LngLatBounds {
  const container = map.getContainer();
  const { top, right, bottom, left } = coveredEdges(container, stage);
  return new LngLatBounds(
    map.unproject([left, container.clientHeight - bottom]),
    map.unproject([container.clientWidth - right, top]),
  );
}

export interface Camera {
  /** Goes in close on a platform, once it is selected. */
  jumpTo: (platform: Platform) => void;
  fitLake: (lake: Lake | null) => void;
}

/**
 * Keeps `coords` and the map in step, through Back and Forward too, and keeps the selected platform in the
 * part that the drawers leave free. `layout` changes when that part does.
 */
export function useCamera(
  map: MapLibre | null,
  stage: Stage,
  selected: Platform | undefined,
  lake: Lake | null,
  layout: string,
): Camera {
  const [query, updateQuery] = useUrlState();
  const { key } = useLocation();
  const arrival = useNavigationType();
  const isFromHistory = arrival === NavigationType.Pop;
  const [firstKey] = useState(key);
  /** The last `coords` in the address, whether the map wrote them or not. */
  const lastCoords = useRef(query.get('coords'));

  const report = useEffectEvent((moved: MapLibre) => {
    const { lng: longitude, lat: latitude } = moved.getCenter();
    const coords = formatCoords({ longitude, latitude, zoom: moved.getZoom() });
    sessionStorage.setItem(LAST_COORDS, coords);
    lastCoords.current = coords;
    if (coords !== new URLSearchParams(location.search).get('coords')) updateQuery({ coords });
  });
  useEffect(() => {
    const subscription = map?.on('moveend', () => report(map));
    return () => subscription?.unsubscribe();
  }, [map]);

  // A link that names a platform and no view opens on that platform.
  const isPlatformLink = !query.has('coords') && (query.has('platform') || query.has('favorite_platform'));
  const [jump, setJump] = useState<{ platformKey: PlatformKey | null; linkKey?: string } | null>(null);
  if (isPlatformLink && jump?.linkKey !== key) setJump({ platformKey: null, linkKey: key });

  const fitLake: Camera['fitLake'] = (fitted) =>
    map?.fitBounds(fitted ? LAKE_BOUNDS[fitted] : GREAT_LAKES, {
      padding: coveredEdges(map.getContainer(), stage),
      linear: true,
    });

  // Every step in the history gets its view, so that Back can return to it. A link to another view,
  // such as a search result, is followed too, and so is one that names only a lake.
  const follow = useEffectEvent((shown: MapLibre) => {
    const coords = query.get('coords');
    const isLinked = arrival === NavigationType.Push && coords !== lastCoords.current;
    if (arrival !== NavigationType.Replace) lastCoords.current = coords;
    if (coords === null && key !== firstKey && query.has('lake') && !isPlatformLink) fitLake(lake);
    if (coords === null) report(shown);
    else if (isFromHistory || isLinked) shown.jumpTo(lookAt(parseCoords(coords)));
  });
  useEffect(() => {
    if (map) follow(map);
  }, [map, key]);

  const doneJump = useRef<typeof jump>(null);
  const reveal = useEffectEvent((shown: MapLibre) => {
    if (!selected || !isPossiblePosition(selected)) return;
    const center: [number, number] = [selected.longitude, selected.latitude];
    const container = shown.getContainer();
    const { top, right, bottom, left } = coveredEdges(container, stage, LEAST_ROOM.marker);
    const offset: [number, number] = [(left - right) / 2, (top - bottom) / 2];
    const { x, y } = shown.project(center);
    const isInView =
      x > left && x < container.clientWidth - right && y > top && y < container.clientHeight - bottom;

    if (
      jump &&
      jump !== doneJump.current &&
      (jump.platformKey ?? selected.platformKey) === selected.platformKey
    ) {
      doneJump.current = jump;
      const zoom = Math.max(PLATFORM_ZOOM, shown.getZoom());
      shown.easeTo({ center, offset, zoom, animate: jump.platformKey !== null });
    } else if (!isInView && (!isFromHistory || key === firstKey)) shown.easeTo({ center, offset });
  });
  useEffect(() => {
    if (map) reveal(map);
  }, [map, selected?.platformKey, jump, layout]);

  return {
    jumpTo: ({ platformKey }) => setJump({ platformKey }),
    fitLake,
  };
}
