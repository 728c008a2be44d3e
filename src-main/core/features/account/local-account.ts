/* eslint-disable @typescript-eslint/require-await -- Changes are asynchronous for the portal account's sake. */
import { z } from 'zod';
import {
  alertSchema,
  favoriteSchema,
  unitChoicesSchema,
  withChanges,
  type Alert,
  type Favorite,
  type UnitChoices,
  type AlertDraft,
} from '#shared/domain/account.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { findAlert, findFavorite, needsAccount, type Account, type UnitEdit } from './account.ts';
import { AlertNotes } from './alert-notes.ts';
import type { AccountContext } from './context.ts';
import { Document } from './document.ts';
import { EventLog } from './event-log.ts';

/** The profile on this computer. An anonymous user gets an empty one that shares its general units. */
export class LocalAccount implements Account {
  readonly kind: 'local' | 'anonymous';
  readonly alertStates: AlertNotes;
  readonly events: EventLog;
  readonly #context: AccountContext;
  readonly #favorites: Document<Favorite[]>;
  readonly #alerts: Document<Alert[]>;
  readonly #lastAlertId: Document<number>;

  constructor(kind: 'local' | 'anonymous', context: AccountContext) {
    const { storage, announce } = context;
    const scope = { store: storage.accounts, owner: kind };
    this.kind = kind;
    this.alertStates = new AlertNotes(scope, 'alertStates', z.unknown());
    this.events = new EventLog(scope, context);
    this.#context = context;
    this.#favorites = new Document(scope, 'favorites', z.array(favoriteSchema).default([]), () =>
      announce('favorites'),
    );
    this.#alerts = new Document(scope, 'alerts', z.array(alertSchema).default([]), () => announce('alerts'));
    this.#lastAlertId = new Document(scope, 'lastAlertId', z.int().default(0));
  }

  favorites(): Favorite[] {
    return this.#favorites.read();
  }

  async addFavorite(platformKey: PlatformKey, nickname: string | null): Promise<void> {
    const added = { platformKey, nickname, createdAt: this.#context.clock() };
    this.#favorites.update((all) =>
      all.some((each) => each.platformKey === platformKey) ? all : [...all, added],
    );
  }

  async renameFavorite(platformKey: PlatformKey, nickname: string | null): Promise<void> {
    this.#favorites.update((all) => {
      const favorite = findFavorite(all, platformKey);
      return all.with(all.indexOf(favorite), { ...favorite, nickname });
    });
  }

  async removeFavorite(platformKey: PlatformKey): Promise<void> {
    this.#favorites.update((all) => all.filter((each) => each.platformKey !== platformKey));
  }

  alerts(): Alert[] {
    return this.#alerts.read();
  }

  async createAlert(draft: AlertDraft): Promise<Alert> {
    // Never reused, because old events keep their alert's id.
    const id = this.#lastAlertId.update((last) => last + 1);
    const alert = { ...draft, id, createdAt: this.#context.clock() };
    this.#alerts.update((all) => [...all, alert]);
    return alert;
  }

  async renameAlert(id: number, name: string): Promise<void> {
    this.#alerts.update((all) => {
      const alert = findAlert(all, id);
      return all.with(all.indexOf(alert), { ...alert, name });
    });
  }

  async removeAlert(id: number): Promise<void> {
    this.#alerts.update((all) => all.filter((each) => each.id !== id));
    this.alertStates.remove(id);
  }

  async acknowledgeEvents(ids: readonly string[]): Promise<void> {
    this.events.markAcknowledged(ids);
  }

  unitChoices(): UnitChoices {
    const saved = unitChoicesSchema.parse(this.#context.storage.profile.preferences());
    return this.kind === 'local' ? saved : { ...saved, parameterUnits: {}, pinned: [] };
  }

  async saveUnitChoices(edit: UnitEdit): Promise<void> {
    const saved = this.unitChoices();
    const { parameterUnits, pinned, ...general } = withChanges(saved, edit(saved));
    const isAnonymous = this.kind === 'anonymous';
    if (isAnonymous && pinned.length + Object.keys(parameterUnits).length > 0) throw needsAccount();
    this.#context.storage.profile.updatePreferences(
      isAnonymous ? general : { ...general, parameterUnits, pinned },
    );
    this.#context.announce('preferences');
  }

  notifications(): null {
    return null;
  }

  async saveNotifications(): Promise<void> {
    throw new SeicheError('signed-out', 'Email and text messages need a portal account.');
  }
}
