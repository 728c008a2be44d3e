import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { Accounts } from '#core/features/account/accounts.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';

export interface GroupContext extends ServiceContext {
  accounts: Accounts;
  portal: PortalClient;
}
