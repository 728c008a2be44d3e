import { Button } from '@fluentui/react-components';
import { WarningRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '#shared/domain/errors.ts';
import { EmptyState } from './empty-state.tsx';

interface ErrorStateProps {
  error: unknown;
  onRetry: () => unknown;
  isPage?: boolean;
  /** Other ways on, beside Retry. */
  children?: ReactNode;
}

export function ErrorState({ error, onRetry, isPage = false, children }: ErrorStateProps): ReactElement {
  return (
    <EmptyState
      isPage={isPage}
      icon={<WarningRegular />}
      title="Uh oh! It looks like an error has occurred!"
      actions={
        <>
          <Button onClick={onRetry}>Retry</Button>
          {children}
        </>
      }
    >
      {messageOf(error)}
    </EmptyState>
  );
}
