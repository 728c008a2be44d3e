import { Button, MessageBar, MessageBarActions, MessageBarBody } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useUrlState } from './url-state.ts';

/** Says that a screen shows another collection status, and offers the way back. */
export function CollectionWarning({
  collectionStatus,
  children,
}: {
  collectionStatus: string;
  children: ReactNode;
}): ReactElement {
  const [, updateQuery] = useUrlState();
  return (
    <MessageBar intent="warning" layout="multiline">
      <MessageBarBody>
        Viewing observation data with collection_status={collectionStatus.slice(0, 40)}
        {children}
      </MessageBarBody>
      <MessageBarActions>
        <Button size="small" onClick={() => updateQuery({ collectionStatus: null }, 'push')}>
          Show ordinary data
        </Button>
      </MessageBarActions>
    </MessageBar>
  );
}
