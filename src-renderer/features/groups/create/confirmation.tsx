import { CheckmarkRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { REPLY_PROMISE } from '#shared/domain/groups.ts';
import { groupRoute, ROUTES } from '#shared/domain/routes.ts';
import { useGroups } from '#renderer/data/groups.ts';
import { EmptyState } from '#renderer/ui/page/empty-state.tsx';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { RetryNote } from '#renderer/ui/controls/note.tsx';
import { useAttempt } from '#renderer/ui/forms/use-form.ts';
import { useGroupStyles } from '../styles.ts';
import { sendAll, type Unsent } from './follow-ups.ts';

export interface Creation {
  groupId: number | null;
  name: string;
  unsent: Unsent[];
}

export function Confirmation({ groupId, name, unsent: firstUnsent }: Creation): ReactElement {
  const styles = useGroupStyles();
  const [unsent, setUnsent] = useState(firstUnsent);
  const { isBusy, run } = useAttempt();
  const isRequested = useGroups()?.find(({ id }) => id === groupId)?.verification === 'requested';
  const retry = groupId === null ? null : () => run(() => sendAll(groupId, unsent).then(setUnsent));
  const actions = (
    <>
      {groupId !== null && <LinkButton to={groupRoute(groupId)}>Open Group</LinkButton>}
      <LinkButton to={ROUTES.groups} appearance="primary">
        Back to Groups
      </LinkButton>
    </>
  );
  return (
    <>
      {unsent.length > 0 && (
        <RetryNote role="alert" onRetry={retry} isBusy={isBusy}>
          {unsent.map(({ title, problem }, index) => (
            <p key={index} className={styles.text}>
              {title} was not sent. {problem}
            </p>
          ))}
        </RetryNote>
      )}
      <EmptyState icon={<CheckmarkRegular />} title="Your group has been created." actions={actions}>
        You are the admin of {name}.{' '}
        {isRequested
          ? 'Its verification has been requested.'
          : 'You can request its verification in its settings.'}{' '}
        {REPLY_PROMISE}
      </EmptyState>
    </>
  );
}
