import { useArrowNavigationGroup } from '@fluentui/react-components';
import { useId, type KeyboardEvent } from 'react';

/** True for an Enter that is the caller's to act on, which one that ends an input method's composition is not. */
export function takeEnter(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return false;
  // Or the same keystroke would also press whichever button has the focus next.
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
      // Or the same press would scroll the list.
      event.preventDefault();
      document.getElementById(id)?.querySelector<HTMLElement>(':enabled')?.focus();
    },
  };
}
