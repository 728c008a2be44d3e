import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

/** Puts the keyboard's place at any element, even a heading or a list, and says whether it could. */
export function focusPlace(element: HTMLElement): boolean {
  if (!element.isConnected) return false;
  const hasFocus = (): boolean => {
    element.focus({ preventScroll: true });
    return document.activeElement === element;
  };
  if (hasFocus()) return true;
  if (element.tabIndex >= 0 || element.hasAttribute('tabindex')) return false;

  // Only for as long as it has the focus, or a click on its text would take the focus too.
  const release = (): void => {
    element.removeAttribute('tabindex');
    delete element.dataset.focusPlace;
  };
  element.tabIndex = -1;
  element.dataset.focusPlace = '';
  if (!hasFocus()) {
    release();
    return false;
  }
  element.addEventListener('blur', release, { once: true });
  return true;
}

/** Focuses the screen's title if it has one, so a screen reader says it and Page Down scrolls below it. */
export function focusScreen(): void {
  [...document.querySelectorAll<HTMLElement>('main, main h1')].reverse().some(focusPlace);
}

/** Honors `autoFocus` in a dialog, where Fluent would otherwise focus its first button, Close. */
export function useAutoFocusInDialog(): void {
  const [opener] = useState(document.activeElement);
  const field = useRef<Element>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== opener) field.current = document.activeElement;
  }, [opener]);
  useEffect(() => {
    if (field.current instanceof HTMLElement && field.current.closest('[aria-modal=true]'))
      field.current.focus();
  }, []);
}

/**
 * For a control whose choices are screens of their own, where the keyboard should find itself in the same
 * place. The control takes the ref, and navigates with its `name` as the state.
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
