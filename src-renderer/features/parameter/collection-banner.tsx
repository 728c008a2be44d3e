import { Button, MessageBar, MessageBarActions, MessageBarBody } from '@fluentui/react-components';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { queryOf } from '#renderer/data/queries.ts';
import { ReadingValue, When } from '#renderer/ui/reading.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Subject } from './page-state.ts';

interface CollectionBannerProps {
  subject: Subject;
  collectionStatus: string;
}

/** What was collected under another status never joins the library, so it is shown here and not charted. */
export function CollectionBanner({
  subject: { platform, series },
  collectionStatus,
}: CollectionBannerProps): ReactElement {
  const [, updateQuery] = useUrlState();
  const { data, error } = useQuery({
    ...queryOf('platforms.collection', { datasetId: platform.datasetId, collectionStatus }),
    staleTime: 0,
  });
  const reading = data?.readings[series.name];
  return (
    <MessageBar intent="warning" layout="multiline">
      <MessageBarBody>
        <div>Viewing observation data with collection_status={collectionStatus.slice(0, 40)}</div>
        {reading ? (
          <>
            Its latest reading is <ReadingValue series={series} reading={reading} />, of{' '}
            <When time={reading.time} />.
          </>
        ) : (
          (error?.message ?? data?.problem ?? (data && 'This parameter has no reading with that status.'))
        )}{' '}
        The chart below has the ordinary observations only.
      </MessageBarBody>
      <MessageBarActions>
        <Button size="small" onClick={() => updateQuery({ collectionStatus: null }, 'push')}>
          Show ordinary data
        </Button>
      </MessageBarActions>
    </MessageBar>
  );
}
