import { preferencesSchema, type Preferences } from '#shared/model.ts';
import { writeAtomically, type Database } from './database.ts';

const DEFAULT_PREFERENCES: Preferences = { units: null, theme: 'system' };

export type PreferenceChanges = { [Name in keyof Preferences]?: Preferences[Name] | undefined };

/** What the user made on this computer. */
export class ProfileStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Dataset ids, oldest favorite first. */
  favorites(): number[] {
    return this.#database
      .prepare<[], number>('SELECT dataset_id FROM favorites ORDER BY created_at')
      .pluck()
      .all();
  }

  addFavorite(datasetId: number, now: number): void {
    this.#database
      .prepare('INSERT OR IGNORE INTO favorites (dataset_id, created_at) VALUES (?, ?)')
      .run(datasetId, now);
  }

  removeFavorite(datasetId: number): void {
    this.#database.prepare('DELETE FROM favorites WHERE dataset_id = ?').run(datasetId);
  }

  preferences(): Preferences {
    const rows = this.#database
      .prepare<[], { name: string; json: string }>('SELECT name, json FROM preferences')
      .all();
    const stored = Object.fromEntries(rows.map(({ name, json }) => [name, JSON.parse(json) as unknown]));
    return preferencesSchema.parse({ ...DEFAULT_PREFERENCES, ...stored });
  }

  updatePreferences(changes: PreferenceChanges): void {
    const upsert = this.#database.prepare('INSERT OR REPLACE INTO preferences (name, json) VALUES (?, ?)');
    writeAtomically(this.#database, () => {
      for (const [name, value] of Object.entries<unknown>(changes)) {
        if (value !== undefined) upsert.run(name, JSON.stringify(value));
      }
    });
  }
}
