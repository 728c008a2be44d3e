import { Button } from '@fluentui/react-components';
import { CloudOffRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useSetDemo, useSyncNow, useSyncStatus } from '#renderer/data/sync.ts';
import { EmptyState, Loading } from './empty-state.tsx';

/** What a first start shows until there are platforms. */
export function EmptyLibrary(): ReactElement {
  const { isOffline } = useAppInfo();
  const { isSyncing, failures } = useSyncStatus();
  const [syncNow, setDemo] = [useSyncNow(), useSetDemo()];
  const reason = isOffline ? 'Seiche was started with --offline.' : failures[0]?.message;
  if (reason === undefined) return <Loading label="Fetching the platforms..." />;

  const actions = (
    <>
      {!isOffline && (
        <Button appearance="primary" disabledFocusable={isSyncing} onClick={syncNow}>
          {isSyncing ? 'Trying...' : 'Retry'}
        </Button>
      )}
      <Button onClick={() => setDemo(true)}>Open demo</Button>
    </>
  );
  return (
    <EmptyState icon={<CloudOffRegular />} title="No platforms yet" actions={actions}>
      {reason} After one sync, Seiche also works with no network.
    </EmptyState>
  );
}
