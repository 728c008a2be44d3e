import pLimit from 'p-limit';
import { z } from 'zod';
import type { Alert, Favorite } from '#shared/account.ts';
import type { Account, AccountContext } from './account.ts';
import { Document } from './document.ts';
import type { PortalAccount } from './portal-account.ts';

/** The offer to copy the local profile's favorites and alerts to a portal account. Each user answers once. */
export class CopyOffer {
  readonly #from: Account;
  readonly #to: PortalAccount;
  readonly #isAnswered: Document<boolean>;
  readonly #inTurn = pLimit(1);

  constructor(from: Account, to: PortalAccount, { announce }: AccountContext) {
    this.#from = from;
    this.#to = to;
    this.#isAnswered = new Document(to.shelf, 'isCopyAnswered', z.boolean().default(false), () =>
      announce('account'),
    );
  }

  counts(): { favorites: number; alerts: number } | null {
    if (this.#isAnswered.read() || !this.#to.isLoaded) return null;
    const [favorites, alerts] = [this.#missingFavorites().length, this.#missingAlerts().length];
    return favorites + alerts > 0 ? { favorites, alerts } : null;
  }

  accept(): Promise<void> {
    return this.#inTurn(async () => {
      // An earlier try may have reached the portal though its reply was lost.
      await this.#to.refreshFavorites();
      await this.#to.refreshAlerts();
      for (const { datasetId, nickname } of this.#missingFavorites())
        await this.#to.addFavorite(datasetId, nickname);
      for (const alert of this.#missingAlerts()) await this.#to.createAlert(alert);
      this.#isAnswered.write(true);
    });
  }

  decline(): void {
    this.#isAnswered.write(true);
  }

  #missingFavorites(): Favorite[] {
    const there = new Set(this.#to.favorites().map(({ datasetId }) => datasetId));
    return this.#from.favorites().filter(({ datasetId }) => !there.has(datasetId));
  }

  #missingAlerts(): Alert[] {
    const there = new Set(this.#to.alerts().map(ruleOf));
    const byRule = new Map(this.#from.alerts().map((alert) => [ruleOf(alert), alert]));
    return [...byRule].filter(([rule]) => !there.has(rule)).map(([, alert]) => alert);
  }
}

/** Two alerts that watch for the same thing are one, whatever their names. */
function ruleOf({ datasetId, standardName, depth, min, max }: Alert): string {
  return JSON.stringify([datasetId, standardName, depth ?? 0, min, max]);
}
