import { Avatar, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Member } from '#shared/domain/groups.ts';
import { useCommonStyles, useListStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  heading: { padding: '12px 16px', borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  count: { marginLeft: '4px', fontWeight: 400, color: tokens.colorNeutralForeground3 },
  item: { flexWrap: 'wrap', alignItems: 'center' },
  person: { flexBasis: '150px' },
  controls: { gap: '8px', marginLeft: 'auto' },
});

interface MemberListProps {
  title: string;
  members: readonly Member[];
  ownId: number;
  controls: (member: Member) => ReactNode;
}

/** Nothing, for nobody. */
export function MemberList({ title, members, ownId, controls }: MemberListProps): ReactNode {
  const [styles, list, common] = [useStyles(), useListStyles(), useCommonStyles()];
  if (members.length === 0) return null;
  return (
    <section className={common.card}>
      <h2 className={mergeClasses(common.heading, styles.heading)}>
        {title} <span className={styles.count}>{members.length}</span>
      </h2>
      <ul aria-label={title} className={list.list}>
        {members.map((member) => (
          <li key={member.memberId} className={mergeClasses(list.item, styles.item)}>
            <Avatar
              aria-hidden
              color={member.state === 'active' ? 'colorful' : 'neutral'}
              name={member.name}
            />
            <div className={mergeClasses(list.text, styles.person)}>
              <span className={list.name}>
                {member.name}
                {member.memberId === ownId && ' (you)'}
              </span>
              <p className={common.caption}>{member.state === 'invited' ? 'Invited' : member.email}</p>
            </div>
            <div className={mergeClasses(common.row, styles.controls)}>{controls(member)}</div>
          </li>
        ))}
      </ul>
    </section>
  );
}
