import type { ReactElement } from 'react';
import { compareNaturally } from '#shared/text/text.ts';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';

export interface Sort<T> {
  key: string;
  title: string;
  compare: (a: T, b: T) => number;
}

/** The order that the address names, or else the first, and the control that changes it. */
export function useSort<T>(sorts: readonly [Sort<T>, ...Sort<T>[]]): [Sort<T>['compare'], ReactElement] {
  const [query, update] = useUrlState();
  const chosen = sorts.find(({ key }) => key === query.get('sort')) ?? sorts[0];
  return [
    chosen.compare,
    <Choice
      aria-label="Sort"
      value={chosen.key}
      options={sorts.map(({ key, title }) => [key, title])}
      onChange={(value) => update({ sort: value })}
    />,
  ];
}

export function byName(a: { name: string }, b: { name: string }): number {
  return compareNaturally(a.name, b.name);
}

/** A to Z and back, under titles such as `Group Name A-Z`. */
export function nameSorts(title: string): [Sort<{ name: string }>, Sort<{ name: string }>] {
  return [
    { key: 'name', title: `${title} A-Z`, compare: byName },
    { key: 'name-desc', title: `${title} Z-A`, compare: (a, b) => byName(b, a) },
  ];
}
