import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { queryOf } from '#renderer/data/queries.ts';
import { CollectionWarning } from '#renderer/ui/collection-warning.tsx';
import { ReadingValue, When } from '#renderer/ui/reading.tsx';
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
  const { data, error } = useQuery({
    ...queryOf('platforms.collection', { datasetId: platform.datasetId, collectionStatus }),
    staleTime: 0,
  });
  const reading = data?.readings[series.name];
  return (
    <CollectionWarning collectionStatus={collectionStatus}>
      <div>
        {reading ? (
          <>
            Its latest reading is <ReadingValue series={series} reading={reading} />, of{' '}
            <When time={reading.time} />.
          </>
        ) : (
          (error?.message ?? data?.problem ?? (data && 'This parameter has no reading with that status.'))
        )}{' '}
        The chart below has the ordinary observations only.
      </div>
    </CollectionWarning>
  );
}
