import type { QueryClient } from '@tanstack/react-query';

const CONTROL = 'button, a[href], [role=button], [role^=menuitem], [role=option]';
/** The usual limit of a double click, in milliseconds. */
const DOUBLE_PRESS = 500;

/** The last click or Enter that was let through. */
let last: { control: Element | null; at: number; isEnter: boolean; hasActed: boolean } | null = null;

/** Says that the click or key being handled has changed something, so its double must not. */
export function noteAction(): void {
  if (last) last.hasActed = true;
}

/**
 * Drops the second half of a double click or double Enter if the first changed something, or if another
 * control has taken its place. The core often answers between the two, so disabling a busy button is not
 * enough. A button that only steps, such as Zoom in or a keypad's, still counts every press.
 */
export function ignoreDoublePresses(client: QueryClient): void {
  client.getMutationCache().subscribe(({ type }) => type === 'added' && noteAction());

  // A dropped click must not move the focus either.
  addEventListener('mousedown', (event) => isSecondClick(event) && drop(event), true);
  addEventListener(
    'click',
    (event) => {
      // The keyboard's clicks have no count.
      if (event.detail === 0) return;
      if (isSecondClick(event)) drop(event);
      else last = { control: controlOf(event), at: event.timeStamp, isEnter: false, hasActed: false };
    },
    true,
  );
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Enter') last = null;
      else if (isSecondEnter(event)) drop(event);
      else last = { control: controlOf(event), at: event.timeStamp, isEnter: true, hasActed: false };
    },
    true,
  );
  addEventListener('input', () => last?.isEnter && (last = null), true);
}

function isSecondClick(event: MouseEvent): boolean {
  if (event.detail < 2 || !last?.control || last.isEnter) return false;
  // The count goes on rising for someone who clicks steadily, as to dismiss one row after another.
  if (event.detail > 2 && event.timeStamp - last.at >= DOUBLE_PRESS) return false;
  return last.hasActed || controlOf(event) !== last.control;
}

function isSecondEnter(event: KeyboardEvent): boolean {
  if (!last?.isEnter || !last.hasActed) return false;
  if (event.repeat) return true;
  const control = controlOf(event);
  // A toggle may be pressed again at once, to undo it. In a field there is no control, and Enter submits.
  const isRepeat = control === null || (control === last.control && !control.hasAttribute('aria-pressed'));
  return isRepeat && event.timeStamp - last.at < DOUBLE_PRESS;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
