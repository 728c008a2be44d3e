import { Button } from '@fluentui/react-components';
import { WarningRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { messageOf } from '#shared/errors.ts';
import { EmptyState } from './empty-state.tsx';

export function ErrorState({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactElement {
  return (
    <EmptyState
      icon={<WarningRegular />}
      title="Uh oh! It looks like an error has occurred!"
      actions={<Button onClick={onRetry}>Retry</Button>}
    >
      {messageOf(error)}
    </EmptyState>
  );
}
