import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { plural } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { GroupDatasets } from '#renderer/ui/datasets/group-datasets.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { MembersTab } from './members/members-tab.tsx';
import { MemberActions, MembershipState } from './membership.tsx';
import { GroupRoute, GROUPS_CRUMB, RefreshProblem, type LoadedGroup } from './states.tsx';
import { AboutTab } from './tabs/about-tab.tsx';
import { PlatformsTab } from './tabs/platforms-tab.tsx';
import { ToxinsTab } from './tabs/toxins-tab.tsx';
import { useTabs } from './use-tabs.tsx';

const TABS = ['About', 'Platforms', 'Datasets', 'Members'] as const;

const useStyles = makeStyles({ panel: { flex: 1, minHeight: 0 } });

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
      {/* The catalog gives its own warning. */}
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
