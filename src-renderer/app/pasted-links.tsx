import { useEffect, useEffectEvent } from 'react';
import { routeOfLink } from '#shared/domain/links.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import defaultLabel from '#resources/labels/default.json';

const SEARCH_BOX = '[role=search]';

/** Opens a portal or `seiche://` link that is pasted outside a field, or into the header's search box. */
export function usePastedLinks(open: (route: string) => void): void {
  const { portal } = useAppInfo().label.services;
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    if (!takesLinks(event.target)) return;
    const portals = [portal, defaultLabel.services.portal].filter((address) => address !== null);
    const route = routeOfLink(event.clipboardData?.getData('text/plain') ?? '', portals);
    if (route === null) return;
    event.preventDefault();
    open(route);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);
}

function takesLinks(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  // Leaving the screen would lose what was typed in a dialog.
  return target.closest(SEARCH_BOX) !== null || target.closest('input, textarea, [aria-modal=true]') === null;
}
