import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Tabs } from '#renderer/ui/controls/tabs.tsx';

/** The tab that the address names, or else the first, and the row of tabs. */
export function useTabs<T extends string>(titles: readonly [T, ...T[]]): [T, ReactElement] {
  const [[query], navigate] = [useSearchParams(), useNavigate()];
  const shown = titles.find((title) => title.toLowerCase() === query.get('tab')?.toLowerCase()) ?? titles[0];
  // One tab's sort or page means nothing to the next.
  const show = (title: T): void => void navigate({ search: `tab=${title.toLowerCase()}` }, { replace: true });
  return [shown, <Tabs titles={titles} value={shown} onChange={show} />];
}
