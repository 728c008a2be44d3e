import { Button } from '@fluentui/react-components';
import { CloudOffRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { RetryNote } from '../controls/note.tsx';
import { EmptyState } from '../page/states.tsx';

interface ProblemProps {
  problem: string;
  onRetry: () => unknown;
}

/** A warning shown above cached results. */
export function ProblemBar({ problem, onRetry }: ProblemProps): ReactElement {
  return <RetryNote onRetry={useCanRetry() ? onRetry : null}>{problem}</RetryNote>;
}

/** Shown in place of results when none are cached. */
export function Unavailable({ title, problem, onRetry }: ProblemProps & { title: string }): ReactElement {
  const canRetry = useCanRetry();
  return (
    <EmptyState
      icon={<CloudOffRegular />}
      title={title}
      actions={canRetry && <Button onClick={onRetry}>Retry</Button>}
    >
      {problem}
    </EmptyState>
  );
}

function useCanRetry(): boolean {
  const { isOffline, label } = useAppInfo();
  return !isOffline && label.services.geoportal !== null;
}
