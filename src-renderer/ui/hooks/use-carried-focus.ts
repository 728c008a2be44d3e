import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

/**
 * For a control whose choices are screens of their own, where the keyboard should find itself in the same place.
 * The control takes the ref, and navigates with its `name` as the state.
 */
export function useCarriedFocus(name: string): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const isArrival = useLocation().state === name;
  useEffect(() => {
    if (isArrival)
      root.current?.querySelector<HTMLElement>('[aria-pressed=true], [aria-selected=true]')?.focus();
  }, [isArrival]);
  return root;
}
