import { hasCode, messageOf, SeicheError } from '#shared/domain/errors.ts';
import type { Label } from '#shared/domain/label.ts';
import { HttpRefusal } from '#core/base/http/statuses.ts';
import type { Identity } from '#core/clients/identity/identity.ts';
import type { RequestPortal } from '#core/clients/identity/portal-requests.ts';
import type { Account } from './account.ts';
import { Announcements } from './announcements.ts';
import type { AccountContext } from './context.ts';
import { CopyOffer } from './copy-offer.ts';
import { PortalAccount } from './portal-account.ts';
import { UserGroups } from './user-groups.ts';

export interface SessionOptions {
  userId: string;
  identity: Identity;
  label: Label;
  local: Account;
}

/** All that belongs to one portal user, from sign-in to sign-out. */
export class SignedInSession {
  readonly userId: string;
  readonly account: PortalAccount;
  readonly announcements: Announcements;
  readonly copyOffer: CopyOffer;
  readonly groups: UserGroups;
  /** Why the last refresh fell short. */
  problem: string | null = null;
  /** The portal will not take this sign-in, so the user counts as signed out until it does. */
  isRejected = false;
  readonly #identity: Identity;
  #hasEnded = false;

  constructor({ userId, identity, label, local }: SessionOptions, context: AccountContext) {
    const scope = { store: context.storage.accounts, owner: `portal:${userId}` };
    const account = new PortalAccount(scope, this.#request, context);
    const get = (path: string): Promise<unknown> => this.#request('GET', path);
    this.userId = userId;
    this.account = account;
    this.announcements = new Announcements({ scope, label, get, account }, context);
    this.copyOffer = new CopyOffer(local, account, context);
    this.groups = new UserGroups(scope, this.#request, context);
    this.#identity = identity;
  }

  /** One part's failure does not hold up the others. */
  async refresh(): Promise<void> {
    const { account } = this;
    const failures: { part: string; error: unknown }[] = [];
    const attempt = (part: string, work: Promise<void>): Promise<unknown> =>
      work.catch((error: unknown) => failures.push({ part, error }));
    // The profile is first, because a new user has none until this makes it.
    await attempt('profile', account.profile.refresh());
    await Promise.all([
      attempt('favorites', account.refreshFavorites()),
      attempt('alerts', account.refreshAlerts()).then(() => attempt('alert events', account.refreshEvents())),
    ]);
    const rejection = failures.find(
      ({ part, error }) => part === 'favorites' && hasCode(error, 'token-rejected'),
    );
    const failure = rejection ?? failures[0];
    this.isRejected = rejection !== undefined;
    this.problem = failure ? explain(failure.part, failure.error) : null;
  }

  end(): void {
    this.#hasEnded = true;
    this.account.forget();
    this.groups.forget();
  }

  /** Queued work must not go out under the next user's token, nor land after a sign-out. */
  readonly #request: RequestPortal = async (method, path, body) => {
    await this.#confirmUser();
    const reply = await this.#identity.request(method, path, body);
    await this.#confirmUser();
    return reply;
  };

  async #confirmUser(): Promise<void> {
    const { user } = await this.#identity.session();
    if (this.#hasEnded || user?.id !== this.userId)
      throw new SeicheError('user-changed', 'The user changed in the meantime.');
  }
}

function explain(part: string, error: unknown): string {
  const isAbsent = error instanceof HttpRefusal && [403, 404].includes(error.status);
  return isAbsent ? `This portal does not serve your ${part}.` : messageOf(error);
}
