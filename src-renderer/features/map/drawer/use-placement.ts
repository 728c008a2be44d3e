import { useState } from 'react';
import { useIsMobile } from '#renderer/ui/style/layout.ts';
import type { Placement } from './drawer-handle.tsx';

/** Where the platform's drawer stands. A phone and a wider window each keep their own choice. */
export function usePlacement(): [Placement, (placement: Placement) => void] {
  const onPhone = useState<Placement>('bottom');
  const onDesktop = useState<Placement>('left');
  return useIsMobile() ? onPhone : onDesktop;
}
