import { focusPlace } from '#renderer/ui/hooks/focus.ts';

/** What comes and goes as a whole, over the page. */
const OVERLAY = '[role=dialog], [role=alertdialog], [role=menu], .fui-PopoverSurface, .fui-Toaster';

/**
 * Keeps the keyboard's place when the focused element is removed. After a dialog, the focus goes back to what
 * opened it; after a row or a button, to what held it. A screen that knows a better place moves the focus
 * there itself.
 */
export function keepFocus(): void {
  /** For the page and each open overlay, newest first: what last had the focus, then its ancestors. */
  let trails: HTMLElement[][] = [];

  document.addEventListener('focusin', (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    const end = path.findIndex((each) => each.matches(`${OVERLAY}, #root`));
    if (end < 0 || path[0]?.hasAttribute('data-tabster-dummy')) return;
    const others = trails.filter((trail) => trail.at(-1) !== path[end] && trail.at(-1)?.isConnected);
    trails = [path.slice(0, end + 1), ...others];
  });

  // Acts at once, or Fluent would focus the last menu or popover button, however long ago it was used.
  new MutationObserver(() => {
    const isLost = trails[0]?.[0]?.isConnected === false && document.activeElement === document.body;
    if (isLost && !trails.flat().some(focusPlace)) trails = [];
  }).observe(document.body, { childList: true, subtree: true });
}
