import pLimit from 'p-limit';
import { z } from 'zod';
import type { Alert, Favorite } from '#shared/domain/account.ts';
import type { Account } from './account.ts';
import type { AccountContext } from './context.ts';
import { Document } from './document.ts';
import type { PortalAccount } from './portal-account.ts';
import { pairWithCopies } from './watched-alerts.ts';

/** The offer to copy the local profile's favorites and alerts to a portal account. Each user answers once. */
export class CopyOffer {
  readonly #from: Account;
  readonly #to: PortalAccount;
  readonly #isAnswered: Document<boolean>;
  readonly #inTurn = pLimit(1);

  constructor(from: Account, to: PortalAccount, { announce }: AccountContext) {
    this.#from = from;
    this.#to = to;
    this.#isAnswered = new Document(to.scope, 'isCopyAnswered', z.boolean().default(false), () =>
      announce('account'),
    );
  }

  counts(): { favorites: number; alerts: number } | null {
    if (this.#isAnswered.read() || !this.#to.isLoaded) return null;
    const [favorites, alerts] = [
      this.#missingFavorites().length,
      this.#pairAlerts().filter(({ copy }) => !copy).length,
    ];
    return favorites + alerts > 0 ? { favorites, alerts } : null;
  }

  accept(): Promise<void> {
    return this.#inTurn(async () => {
      // An earlier try may have reached the portal though its reply was lost.
      await this.#to.refreshFavorites();
      await this.#to.refreshAlerts();
      for (const { platformKey, nickname } of this.#missingFavorites())
        await this.#to.addFavorite(platformKey, nickname);
      for (const { alert, copy } of this.#pairAlerts())
        this.#carryOver(alert, copy ?? (await this.#to.createAlert(alert)));
      this.#isAnswered.write(true);
    });
  }

  decline(): void {
    this.#isAnswered.write(true);
  }

  #missingFavorites(): Favorite[] {
    const there = new Set(this.#to.favorites().map(({ platformKey }) => platformKey));
    return this.#from.favorites().filter(({ platformKey }) => !there.has(platformKey));
  }

  #pairAlerts(): ReturnType<typeof pairWithCopies> {
    return pairWithCopies(this.#from.alerts(), this.#to.alerts());
  }

  /** Copies what has been told, and an ongoing crossing's event, so that neither account notifies it again. */
  #carryOver(alert: Alert, copy: Alert): void {
    this.#to.chooseSensor(copy.id, alert.seriesName);
    const memory = this.#from.alertStates.get(alert.id);
    if (memory !== undefined && this.#to.alertStates.get(copy.id) === undefined)
      this.#to.alertStates.set(copy.id, memory);
    const event = this.#from.events.list().find(({ alertId }) => alertId === alert.id);
    if (event?.endedAt === null) this.#to.events.adopt(event, copy.id);
  }
}
