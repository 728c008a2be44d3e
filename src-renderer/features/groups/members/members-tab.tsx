import { mergeClasses } from '@fluentui/react-components';
import { LockClosedRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { ROLES, type Group, type Member, type Membership } from '#shared/domain/groups.ts';
import { humanize } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import { useMemberships } from '#renderer/data/groups.ts';
import { useCall } from '#renderer/data/queries.ts';
import { JoinAnswers } from '#renderer/ui/groups/join-answers.tsx';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { NotLoaded, type LoadedGroup } from '../states.tsx';
import { useGroupStyles } from '../styles.ts';
import { byName, nameSorts, useSort } from '../use-sort.tsx';
import { InviteButton } from './invite-button.tsx';
import { MemberControls, RecoverButton } from './member-controls.tsx';
import { MemberList } from './member-list.tsx';

const byPermission = (a: Member, b: Member): number => ROLES.indexOf(a.role) - ROLES.indexOf(b.role);

export function MembersTab({ group, refresh }: LoadedGroup): ReactElement {
  const memberships = useMemberships();
  const { data: members } = useCall('groups.members', { groupId: group.id });
  const own = memberships?.find(({ groupId }) => groupId === group.id);
  if (memberships && !own?.role)
    return (
      <EmptyState
        icon={<LockClosedRegular />}
        title="You must be a member of this organization to view its members."
      />
    );
  if (!own || !members) return <NotLoaded title="The members could not be loaded." refresh={refresh} />;
  return <Roster group={group} own={own} members={members} />;
}

function Roster({ group, own, members }: { group: Group; own: Membership; members: Member[] }): ReactElement {
  const [styles, common] = [useGroupStyles(), useCommonStyles()];
  const canInvite = useAppInfo().label.features.unreleased;
  const [compare, sortSelect] = useSort<Member>([
    ...nameSorts('Name'),
    {
      key: 'permission',
      title: 'Permission, highest first',
      compare: (a, b) => byPermission(a, b) || byName(a, b),
    },
    {
      key: 'permission-desc',
      title: 'Permission, lowest first',
      compare: (a, b) => byPermission(b, a) || byName(a, b),
    },
  ]);
  const isAdmin = own.role === 'admin';
  const list = (
    title: string,
    states: Member['state'][],
    controls: (member: Member) => ReactNode,
  ): ReactNode => (
    <MemberList
      title={title}
      members={members.filter(({ state }) => states.includes(state)).sort(compare)}
      ownId={own.memberId}
      controls={controls}
    />
  );
  return (
    <div className={mergeClasses(common.stack, styles.narrow)}>
      <div className={mergeClasses(common.row, styles.bar)}>
        {sortSelect}
        {isAdmin && canInvite && (
          <InviteButton
            onInvite={(invitation) => call('groups.invite', { groupId: group.id, ...invitation })}
          />
        )}
      </div>
      {isAdmin && list('Join Requests', ['pending'], (member) => <JoinAnswers request={member} />)}
      {list('Members', ['active', 'invited'], (member) =>
        isAdmin ? <MemberControls group={group} own={own} member={member} /> : humanize(member.role),
      )}
      {isAdmin && list('Archived Members', ['archived'], (member) => <RecoverButton member={member} />)}
    </div>
  );
}
