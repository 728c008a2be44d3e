import { useArrowNavigationGroup } from '@fluentui/react-components';
import { useId, type KeyboardEvent } from 'react';

/** True for an Enter that the caller should act on, and not one that ends an input method's composition. */
export function takeEnter(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return false;
  // Without this, the same keystroke would also press whichever button has the focus next.
  event.preventDefault();
  return true;
}

interface ResultKeys {
  /** For the element around the results, which become one stop for Tab. */
  list: ReturnType<typeof useArrowNavigationGroup> & { id: string };
  /** For the search field, from which Down leads to the first result. */
  enterList: (event: KeyboardEvent) => void;
}

export function useResultKeys(): ResultKeys {
  const id = useId();
  return {
    list: { id, ...useArrowNavigationGroup({ axis: 'vertical', memorizeCurrent: true }) },
    enterList: (event) => {
      if (event.key !== 'ArrowDown') return;
      // Without this, the same press would scroll the list.
      event.preventDefault();
      document.getElementById(id)?.querySelector<HTMLElement>(':enabled')?.focus();
    },
  };
}
