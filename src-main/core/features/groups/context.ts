import type { Environment } from '#core/base/environment.ts';
import type { HttpClient } from '#core/base/http/http-client.ts';
import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { Accounts } from '#core/features/account/accounts.ts';
import type { ReplyCache } from '#core/library/reply-cache.ts';
import type { Storage } from '#core/store/storage.ts';

export interface GroupContext extends Pick<
  Environment,
  'label' | 'fetch' | 'clock' | 'log' | 'signal' | 'emit' | 'report'
> {
  accounts: Accounts;
  http: HttpClient;
  portal: PortalClient;
  replies: ReplyCache;
  storage: Storage;
}
