import type { Environment } from '#core/base/environment.ts';
import type { Identity } from '#core/clients/identity/identity.ts';
import type { Accounts } from '#core/features/account/accounts.ts';
import type { Storage } from '#core/store/storage.ts';

export interface IceContext extends Pick<
  Environment,
  'folder' | 'lockFolder' | 'isSimulated' | 'clock' | 'signal' | 'emit' | 'report'
> {
  accounts: Accounts;
  identity: Identity;
  storage: Storage;
}
