import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { PeopleRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { plural, compareNaturally } from '#shared/text/text.ts';
import { usePlatformDates } from '#renderer/data/groups.ts';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { PlatformTable } from '#renderer/ui/platform-table/platform-table.tsx';
import { WithPlatforms } from '#renderer/ui/platform/platform-route.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useGroupStyles } from '../styles.ts';
import { nameSorts, useSort } from '../use-sort.tsx';

const useStyles = makeStyles({ card: { flex: 1, minHeight: '240px', overflow: 'hidden' } });

export function PlatformsTab({ groupId }: { groupId: number }): ReactElement {
  return (
    <WithPlatforms>
      {(all) => <Owned platforms={all.filter(({ organization }) => organization?.id === groupId)} />}
    </WithPlatforms>
  );
}

function Owned({ platforms }: { platforms: PlatformSummary[] }): ReactElement {
  const [styles, shared, common] = [useStyles(), useGroupStyles(), useCommonStyles()];
  const dates = usePlatformDates();
  // The portal numbers its datasets as they come, which orders those with no date.
  const oldestFirst = ({ platformKey: a }: PlatformSummary, { platformKey: b }: PlatformSummary): number =>
    (dates[a] ?? 0) - (dates[b] ?? 0) || compareNaturally(a, b);
  const [compare, sortSelect] = useSort<PlatformSummary>([
    { key: 'recent', title: 'Most Recent', compare: (a, b) => oldestFirst(b, a) },
    { key: 'oldest', title: 'Oldest', compare: oldestFirst },
    ...nameSorts('Name'),
  ]);
  if (platforms.length === 0)
    return <EmptyState icon={<PeopleRegular />} title="No platform belongs to this group." />;
  return (
    <>
      <div className={mergeClasses(common.row, shared.bar)}>
        <p className={common.caption}>{plural(platforms.length, 'platform')}</p>
        {sortSelect}
      </div>
      <div className={mergeClasses(common.card, styles.card)}>
        <PlatformTable platforms={platforms.toSorted(compare)} choices={{}} />
      </div>
    </>
  );
}
