import { Button, Select } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { roleSchema, type Group, type Member, type Membership, type Role } from '#shared/domain/groups.ts';
import { humanize } from '#shared/text/text.ts';
import { call } from '#renderer/data/bridge.ts';
import { useAction } from '#renderer/data/queries.ts';
import { ConfirmDialog } from '#renderer/ui/forms/form-dialogs.tsx';
import { LeaveDialog } from '../leave-dialog.tsx';
import { useGroupStyles } from '../styles.ts';
import { RoleOptions } from './role-options.tsx';

interface MemberControlsProps {
  group: Group;
  own: Membership;
  member: Member;
}

/** For an admin, who gives up that role only by handing it over. */
export function MemberControls({ group, own, member }: MemberControlsProps): ReactElement {
  const styles = useGroupStyles();
  const { groupId, memberId, name, role, state } = member;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const isOwn = memberId === own.memberId;
  return (
    <>
      {isOwn ? humanize(role) : <RoleSelect member={member} />}
      <Button aria-label={isOwn ? 'Leave' : `Remove ${name}`} onClick={() => setAsking(true)}>
        {isOwn ? 'Leave' : 'Remove'}
      </Button>
      {isAsking && isOwn && <LeaveDialog group={group} own={own} onClose={close} />}
      {isAsking && !isOwn && (
        <ConfirmDialog
          title="Remove this member?"
          action="Remove Member"
          onConfirm={() => call('groups.removeMember', { groupId, memberId })}
          onClose={close}
        >
          <p className={styles.text}>
            {state === 'invited'
              ? `The invitation to ${name} will be withdrawn.`
              : `${name} will be archived. An admin can recover an archived member.`}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

function RoleSelect({ member: { groupId, memberId, name, role } }: { member: Member }): ReactElement {
  const change = useMutation({
    meta: { failureTitle: 'The role could not be changed.' },
    // The arrow keys pass through each role on the way, and the last must be the one that stays.
    scope: { id: `role of ${memberId}` },
    mutationFn: (next: Role) => call('groups.setRole', { groupId, memberId, role: next }),
  });
  return (
    <Select
      aria-label={`Role of ${name}`}
      value={change.isPending ? change.variables : role}
      onChange={(_, { value }) => change.mutate(roleSchema.parse(value))}
    >
      <RoleOptions />
    </Select>
  );
}

export function RecoverButton({ member }: { member: Member }): ReactElement {
  const { groupId, memberId, name, role } = member;
  const recover = useAction('groups.recoverMember', 'The member could not be recovered.');
  return (
    <>
      {humanize(role)}
      <Button aria-label={`Recover ${name}`} onClick={() => recover({ groupId, memberId, role })}>
        Recover
      </Button>
    </>
  );
}
