import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { DatabaseRegular, PeopleRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { compareNaturally, plural } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { usePlatformDates } from '#renderer/data/groups.ts';
import { DatasetResults } from '#renderer/ui/datasets/dataset-results.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { PlatformTable } from '#renderer/ui/platform-table/platform-table.tsx';
import { WithPlatforms } from '#renderer/ui/platform/platform-route.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { MembersTab } from './members/members-tab.tsx';
import { MemberActions, MembershipState } from './membership.tsx';
import { GroupRoute, GROUPS_CRUMB, RefreshProblem, type LoadedGroup } from './states.tsx';
import { useGroupStyles } from './styles.ts';
import { AboutTab } from './tabs/about-tab.tsx';
import { ToxinsTab } from './tabs/toxins-tab.tsx';
import { nameSorts, useSort } from './use-sort.tsx';
import { useTabs } from './use-tabs.tsx';

const PAGE_SIZE = 99;

const TABS = ['About', 'Platforms', 'Datasets', 'Members'] as const;

const useStyles = makeStyles({
  panel: { flex: 1, minHeight: 0 },
  card: { flex: 1, minHeight: '240px', overflow: 'hidden' },
});

export function GroupPage(): ReactElement {
  return <GroupRoute>{(loaded) => <GroupDetail {...loaded} />}</GroupRoute>;
}

function GroupDetail({ group, refresh }: LoadedGroup): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { omicsToxins, groupListCounts } = useAppInfo().label.features;
  const [tab, tabList] = useTabs(omicsToxins ? [...TABS, 'Toxins'] : TABS);
  const facts = [
    group.verification === 'verified' && 'Verified group',
    groupListCounts && group.memberCount !== null && plural(group.memberCount, 'member'),
  ].filter(Boolean);
  return (
    <Page
      title={group.name}
      trail={[GROUPS_CRUMB]}
      subtitle={facts.join(' · ')}
      actions={
        <>
          <MembershipState group={group} />
          <MemberActions group={group} />
        </>
      }
      fillsHeight={tab === 'Platforms'}
    >
      {tabList}
      {/* The Datasets tab shows its own warning. */}
      {tab !== 'Datasets' && <RefreshProblem {...refresh} />}
      <div role="tabpanel" aria-label={tab} className={mergeClasses(common.stack, styles.panel)}>
        {tab === 'About' && <AboutTab group={group} />}
        {tab === 'Platforms' && <PlatformsTab groupId={group.id} />}
        {tab === 'Datasets' && <GroupDatasets groupName={group.name} />}
        {tab === 'Members' && <MembersTab group={group} refresh={refresh} />}
        {tab === 'Toxins' && <ToxinsTab groupId={group.id} />}
      </div>
    </Page>
  );
}

function PlatformsTab({ groupId }: { groupId: number }): ReactElement {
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

function GroupDatasets({ groupName }: { groupName: string }): ReactElement {
  const [page, setPage] = useState(1);
  return (
    <DatasetResults
      key={groupName}
      query={{ search: '', filters: [], organization: groupName, page, pageSize: PAGE_SIZE }}
      empty={
        <EmptyState
          icon={<DatabaseRegular />}
          title="No datasets associated with this group could be found."
        />
      }
      onPage={setPage}
    />
  );
}
