import type { ReactElement } from 'react';
import { useIsDark } from '../style/theme.ts';
import { themedColor } from './palette.ts';

export function SeriesDot({ color }: { color: string }): ReactElement {
  return (
    <svg width={10} height={10} aria-hidden style={{ flexShrink: 0 }}>
      <circle cx={5} cy={5} r={5} fill={themedColor(color, useIsDark())} />
    </svg>
  );
}
