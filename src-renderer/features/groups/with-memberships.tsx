import type { ReactElement, ReactNode } from 'react';
import type { Membership } from '#shared/domain/groups.ts';
import { useAccount } from '#renderer/data/account.ts';
import { useGroupRefresh, useMemberships } from '#renderer/data/groups.ts';
import { NeedsPortalAccount, NotLoaded, RefreshProblem } from './states.tsx';

/** Loads the user's memberships, and shows why when it cannot. */
export function WithMemberships({
  children,
}: {
  children: (memberships: Membership[]) => ReactNode;
}): ReactElement {
  const [memberships, refresh] = [useMemberships(), useGroupRefresh(null)];
  if (useAccount().kind !== 'portal') return <NeedsPortalAccount />;
  if (!memberships) return <NotLoaded title="Your groups could not be loaded." refresh={refresh} />;
  return (
    <>
      <RefreshProblem {...refresh} />
      {children(memberships)}
    </>
  );
}
