import type { ReactElement, ReactNode } from 'react';

/**
 * Takes its children out of sight but keeps them mounted. A dialog that one of them has open stays open, with
 * what was typed, when a narrower window or a turned tablet leaves no room for its button.
 */
export function Hidden({ when, children }: { when: boolean; children: ReactNode }): ReactElement {
  return <div style={{ display: when ? 'none' : 'contents' }}>{children}</div>;
}
