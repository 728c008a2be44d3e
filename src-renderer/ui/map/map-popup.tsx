import { Popup, type Map as MapLibre } from 'maplibre-gl';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Position } from '#shared/coordinates.ts';

interface MapPopupProps {
  map: MapLibre;
  at: Position;
  /** Pixels between the place and the popup's tip. */
  gap: number;
  /** Lets the pointer through to the map. */
  isInert?: boolean;
  children: ReactNode;
}

/** A bubble that stays with a place on the map. */
export function MapPopup({
  map,
  at: { longitude, latitude },
  gap,
  isInert,
  children,
}: MapPopupProps): ReactElement {
  const [content] = useState(() => document.createElement('div'));
  useEffect(() => {
    const popup = new Popup({
      offset: gap,
      maxWidth: 'none',
      closeButton: false,
      closeOnClick: false,
      focusAfterOpen: false,
      className: isInert ? 'inert-popup' : '',
    });
    popup.setLngLat([longitude, latitude]).setDOMContent(content).addTo(map);
    return () => void popup.remove();
  }, [map, content, longitude, latitude, gap, isInert]);
  return createPortal(children, content);
}
