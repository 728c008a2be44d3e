import type { KeyboardEvent } from 'react';

/** True for an Enter that is the caller's to act on, which one that ends an input method's composition is not. */
export function takeEnter(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return false;
  // Or the same keystroke would also press whichever button has the focus next.
  event.preventDefault();
  return true;
}
