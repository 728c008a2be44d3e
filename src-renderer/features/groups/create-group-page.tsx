import type { ReactElement } from 'react';
import { useAccount } from '#renderer/data/account.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { Wizard } from './create/wizard.tsx';
import { GROUPS_CRUMB, NeedsPortalAccount } from './states.tsx';

export function CreateGroupPage(): ReactElement {
  const { kind, session } = useAccount();
  return (
    <Page title="Create Group" trail={[GROUPS_CRUMB]}>
      {kind === 'portal' ? <Wizard key={session.user?.id} /> : <NeedsPortalAccount />}
    </Page>
  );
}
