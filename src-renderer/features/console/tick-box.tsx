import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';

/** The ticked platforms, by dataset id. */
export interface Ticks {
  ticked: readonly number[];
  onChange: (ticked: number[]) => void;
}

/** Ticks or unticks all of `ids`. */
export function TickBox({
  label,
  ids,
  ticks: { ticked, onChange },
}: {
  label: string;
  ids: number[];
  ticks: Ticks;
}): ReactElement {
  const count = ids.filter((id) => ticked.includes(id)).length;
  const others = ticked.filter((id) => !ids.includes(id));
  return (
    <Checkbox
      aria-label={label}
      checked={count === ids.length || (count > 0 && 'mixed')}
      onChange={(_, { checked }) => onChange(checked ? [...others, ...ids] : others)}
    />
  );
}
