// What the group screens say when they cannot show all that they should.
import { Button } from '@fluentui/react-components';
import { CloudOffRegular, PersonRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { NEEDS_PORTAL_ACCOUNT } from '#shared/domain/groups.ts';
import { useAccount } from '#renderer/data/account.ts';
import type { GroupRefresh } from '#renderer/data/groups.ts';
import { EmptyState, Loading } from '#renderer/ui/page/empty-state.tsx';
import { RetryNote } from '#renderer/ui/controls/note.tsx';
import { SignInButton } from '#renderer/ui/account/require-account.tsx';

/** Above what is held, when that could not be brought up to date. */
export function RefreshProblem({ problem, isRefreshing, retry }: GroupRefresh): ReactNode {
  return (
    problem && (
      <RetryNote onRetry={retry} isBusy={isRefreshing}>
        {problem} What is shown here may be incomplete or out of date.
      </RetryNote>
    )
  );
}

/** In place of something that is not held. */
export function NotLoaded({ title, refresh }: { title: string; refresh: GroupRefresh }): ReactElement {
  if (refresh.isRefreshing) return <Loading />;
  return (
    <EmptyState
      icon={<CloudOffRegular />}
      title={title}
      actions={refresh.retry && <Button onClick={refresh.retry}>Retry</Button>}
    >
      {refresh.problem}
    </EmptyState>
  );
}

export function NeedsPortalAccount(): ReactElement {
  const { kind, session, problem } = useAccount();
  const canSignIn = session.methods.length > 0;
  const reason = canSignIn
    ? kind === 'local' && 'A profile on this computer cannot belong to a group.'
    : 'This copy of Seiche has no sign-in service, so groups can only be browsed.';
  return (
    <EmptyState icon={<PersonRegular />} title={NEEDS_PORTAL_ACCOUNT} actions={canSignIn && <SignInButton />}>
      {problem ?? reason}
    </EmptyState>
  );
}
