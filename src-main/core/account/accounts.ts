import { z } from 'zod';
import type { AccountState } from '#shared/account.ts';
import type { AppEvent } from '#shared/contract.ts';
import type { Identity } from '../identity/identity.ts';
import { needsAccount, type Account, type AccountContext } from './account.ts';
import { Document } from './document.ts';
import { LocalAccount } from './local-account.ts';

export interface AccountsOptions extends Omit<AccountContext, 'announce'> {
  identity: Identity;
  emit: (event: AppEvent) => void;
}

/** Knows whose account is in use. */
export class Accounts {
  readonly #options: AccountsOptions;
  readonly #local: LocalAccount;
  readonly #anonymous: LocalAccount;
  readonly #isLocalInUse: Document<boolean>;

  constructor(options: AccountsOptions) {
    const context: AccountContext = {
      ...options,
      announce: (what) => options.emit({ type: 'changed', what }),
    };
    this.#options = options;
    this.#local = new LocalAccount('local', context);
    this.#anonymous = new LocalAccount('anonymous', context);
    const shelf = { store: options.storage.accounts, owner: 'local' };
    this.#isLocalInUse = new Document(shelf, 'isInUse', z.boolean().default(false));
    options.identity.onChange(() => void this.#announceUser());
  }

  async current(): Promise<Account> {
    await this.#options.identity.session();
    return this.#isLocalInUse.read() ? this.#local : this.#anonymous;
  }

  /** The local profile or a portal account. */
  async require(): Promise<Account> {
    const account = await this.current();
    if (account.kind === 'anonymous') throw needsAccount();
    return account;
  }

  async state(): Promise<AccountState> {
    const session = await this.#options.identity.session();
    return {
      kind: session.user ? 'portal' : (await this.current()).kind,
      session,
      showsAds: true,
      problem: null,
    };
  }

  async useLocal(isInUse: boolean): Promise<void> {
    this.#isLocalInUse.write(isInUse);
    await this.#announceUser();
  }

  async #announceUser(): Promise<void> {
    this.#options.emit({ type: 'user-changed', account: await this.state() });
  }
}
