import { Avatar, Link } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Member } from '#shared/domain/groups.ts';
import { groupRoute } from '#shared/domain/routes.ts';
import { useGroups } from '#renderer/data/groups.ts';
import { useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { JoinAnswers } from '#renderer/ui/groups/join-answers.tsx';
import { useCommonStyles, useListStyles } from '#renderer/ui/style/common-styles.ts';

export function JoinRequestList(props: { requests: Member[]; onFollow: () => void }): ReactElement {
  const { requests, onFollow } = props;
  return (
    <ul aria-label="Join requests" className={useListStyles().list}>
      {requests.map((request) => (
        <JoinRequest key={request.memberId} request={request} onFollow={onFollow} />
      ))}
    </ul>
  );
}

function JoinRequest({ request, onFollow }: { request: Member; onFollow: () => void }): ReactElement {
  const [list, common] = [useListStyles(), useCommonStyles()];
  const group = useGroups()?.find(({ id }) => id === request.groupId);
  const members = useLinkProps(`${groupRoute(request.groupId)}?tab=members`, onFollow);
  return (
    <li className={list.item}>
      <Avatar aria-hidden color="colorful" size={28} name={request.name} />
      <div className={list.text}>
        <span>
          <span className={list.name}>{request.name}</span> asks to join{' '}
          <Link {...members} inline>
            {group?.name ?? 'your group'}
          </Link>
        </span>
        <p className={common.caption} style={{ marginBottom: 6 }}>
          {request.email}
        </p>
        <JoinAnswers request={request} />
      </div>
    </li>
  );
}
