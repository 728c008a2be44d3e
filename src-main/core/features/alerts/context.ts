import type { Environment } from '#core/base/environment.ts';
import type { Accounts } from '#core/features/account/accounts.ts';
import type { PreferenceKeeper } from '#core/features/preferences/preference-keeper.ts';
import type { Library } from '#core/library/library.ts';
import type { Storage } from '#core/store/storage.ts';

export interface AlertContext extends Library, Pick<Environment, 'label'> {
  accounts: Accounts;
  preferences: PreferenceKeeper;
  storage: Storage;
}
