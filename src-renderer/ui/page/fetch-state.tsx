import type { ReactElement } from 'react';
import { makeStyles, ProgressBar } from '@fluentui/react-components';
import { useAppInfo } from '#renderer/data/app-info.ts';
import type { Fetching } from '#renderer/data/observations.ts';
import { useSyncStatus } from '#renderer/data/sync.ts';
import { RetryNote } from '../controls/note.tsx';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({ bar: { width: '120px', flexShrink: 0 } });

export function FetchProblem({ problem, retry }: Fetching): ReactElement | null {
  const isAlreadyTold = useSyncStatus().failures.some(({ message }) => message === problem);
  const [{ isOffline }, { caption }] = [useAppInfo(), useCommonStyles()];
  if (isOffline && problem === null)
    return <p className={caption}>Offline, so this is only what the library holds.</p>;
  if (problem === null || isAlreadyTold) return null;
  return <RetryNote onRetry={retry}>{problem} Some observations may be missing.</RetryNote>;
}

export function FetchProgress({ fraction }: { fraction: number | undefined }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [wait] = useSyncStatus().waits;
  return (
    <span className={common.row}>
      {wait ?? `Fetching observations${fraction === undefined ? '' : `, ${Math.floor(100 * fraction)}%`}`}
      <ProgressBar
        className={styles.bar}
        aria-label="Fetching observations"
        {...(fraction !== undefined && { value: fraction })}
      />
    </span>
  );
}
