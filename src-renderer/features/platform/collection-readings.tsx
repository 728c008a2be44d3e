import { BeakerRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { PlatformDetail } from '#shared/model.ts';
import { CollectionWarning } from '#renderer/ui/collection-warning.tsx';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { EmptyState, Loading } from '#renderer/ui/empty-state.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { SeriesGroups } from './series-groups.tsx';
import { useKept } from './use-kept.ts';

interface CollectionReadingsProps {
  platform: PlatformDetail;
  collectionStatus: string;
}

/** Shows only what was collected under one status, such as a test, and none of the library's ordinary values. */
export function CollectionReadings({
  platform: { datasetId, series },
  collectionStatus,
}: CollectionReadingsProps): ReactElement {
  const common = useCommonStyles();
  const [query] = useUrlState();
  const { data, error } = useKept('platforms.collection', { datasetId, collectionStatus });
  const collected = series
    .map((each) => ({ ...each, latest: data?.readings[each.name] ?? null }))
    .filter(({ latest }) => latest);
  const problem = error?.message ?? data?.problem;

  return (
    <>
      <CollectionWarning collectionStatus={collectionStatus}>
        {collected.length > 0 && problem && `. ${problem}`}
      </CollectionWarning>
      {collected.length > 0 ? (
        <SeriesGroups datasetId={datasetId} series={collected} search={`?${query.toString()}`} />
      ) : (
        <div className={common.card}>
          {data || error ? (
            <EmptyState icon={<BeakerRegular />} title="No readings with this collection status">
              {problem}
            </EmptyState>
          ) : (
            <Loading />
          )}
        </div>
      )}
    </>
  );
}
