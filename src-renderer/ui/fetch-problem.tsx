import { Button, MessageBar, MessageBarActions, MessageBarBody } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Fetching } from '#renderer/data/observations.ts';
import { useSyncStatus } from '#renderer/data/sync.ts';

export function FetchProblem({ problem, retry }: Fetching): ReactElement | null {
  const isAlreadyTold = useSyncStatus().failures.some(({ message }) => message === problem);
  if (problem === null || isAlreadyTold) return null;
  return (
    <MessageBar intent="warning">
      <MessageBarBody>{problem} Some observations may be missing.</MessageBarBody>
      <MessageBarActions>
        <Button size="small" onClick={retry}>
          Retry
        </Button>
      </MessageBarActions>
    </MessageBar>
  );
}
