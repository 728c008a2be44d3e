import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import type { Fetching } from '#renderer/data/observations.ts';
import { useSyncStatus } from '#renderer/data/sync.ts';
import { useCommonStyles } from '../style/common-styles.ts';
import { RetryNote } from '../controls/note.tsx';

export function FetchProblem({ problem, retry }: Fetching): ReactElement | null {
  const isAlreadyTold = useSyncStatus().failures.some(({ message }) => message === problem);
  const [{ isOffline }, { caption }] = [useAppInfo(), useCommonStyles()];
  if (isOffline && problem === null)
    return <p className={caption}>Offline, so this is only what the library holds.</p>;
  if (problem === null || isAlreadyTold) return null;
  return <RetryNote onRetry={retry}>{problem} Some observations may be missing.</RetryNote>;
}
