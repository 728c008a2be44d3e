import pLimit from 'p-limit';
import { z } from 'zod';
import type { Alert, Favorite } from '#shared/domain/account.ts';
import { watchSchema } from '#core/model/crossing.ts';
import type { Account } from './account.ts';
import type { AccountContext } from './context.ts';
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

  /** Pairs each distinct local alert with its copy in the account, which may lack a series name. */
  #pairAlerts(): { alert: Alert; copy: Alert | undefined }[] {
    const distinct = new Map(this.#from.alerts().map((alert) => [ruleOf(alert), alert]));
    const unpaired = new Set(this.#to.alerts());
    const withRule = (rule: string): Alert | undefined => [...unpaired].find((each) => ruleOf(each) === rule);
    return [...distinct].map(([rule, alert]) => {
      const copy = withRule(rule) ?? withRule(ruleOf({ ...alert, seriesName: null }));
      if (copy) unpaired.delete(copy);
      return { alert, copy };
    });
  }

  /** Copies an ongoing crossing along with its event, so that neither account notifies it again. */
  #carryOver(alert: Alert, copy: Alert): void {
    this.#to.chooseSensor(copy.id, alert.seriesName);
    const { data: watch } = watchSchema.safeParse(this.#from.alertStates.get(alert.id));
    if (!watch?.side || this.#to.alertStates.get(copy.id) !== undefined) return;
    this.#to.alertStates.set(copy.id, watch);
    const event = this.#from.events.list().find(({ alertId }) => alertId === alert.id);
    if (event) this.#to.events.adopt(event, copy.id);
  }
}

/** Two alerts that watch for the same thing are one, whatever their names. */
function ruleOf({ platformKey, standardName, depth, seriesName, min, max }: Alert): string {
  return JSON.stringify([platformKey, standardName, depth ?? 0, seriesName, min, max]);
}
