import { useEffect, useLayoutEffect, useRef, useState } from 'react';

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

/** At its title if it has one: a screen reader says it, and Page Down scrolls what is under it. */
export function focusScreen(): void {
  [...document.querySelectorAll<HTMLElement>('main, main h1')].reverse().some(focusPlace);
}

/** For what renders a dialog. Fluent focuses its first button, Close, even when a field in it has `autoFocus`. */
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
