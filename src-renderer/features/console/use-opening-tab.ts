import { useEffect, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';

let lastOpening: string | undefined;

/**
 * The tab for an address that names none. It is decided once, and again the same on coming Back, so that
 * starring a first platform never switches the tab under the user.
 */
export function useOpeningTab(usual: string): string {
  const isReturn = useNavigationType() === NavigationType.Pop;
  const [tab] = useState((isReturn ? lastOpening : undefined) ?? usual);
  useEffect(() => {
    lastOpening = tab;
  }, [tab]);
  return tab;
}
