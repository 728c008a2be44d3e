import { useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { focusScreen } from '#renderer/ui/hooks/focus.ts';

/** The path at the last press of a key or pointer. A screen can be slow to load, and the user need not wait for it. */
let lastActedAt: string | null = null;
for (const type of ['keydown', 'pointerdown'])
  addEventListener(type, () => (lastActedAt = location.pathname), true);
addEventListener('popstate', () => (lastActedAt = null));

/** Takes the keyboard to a new screen, unless the user, or the screen itself, has already put it somewhere. */
export function FocusOnArrival(): null {
  const [{ key }, type] = [useLocation(), useNavigationType()];
  // The first screen, or one that it leads straight on to, leaves the keyboard at the top of the window.
  const [isWanted] = useState(key !== 'default' && type !== NavigationType.Replace);
  useEffect(() => {
    const isPlaced = lastActedAt === location.pathname || document.activeElement?.matches('main *');
    if (isWanted && !isPlaced) focusScreen();
  }, [isWanted]);
  return null;
}
