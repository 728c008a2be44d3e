import type { Database } from './database.ts';

/** The sources that have blocked this computer, and why. A ban is stored, and only the user lifts it. */
export class Bans {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** By source. */
  all(): Map<string, string> {
    return new Map(
      this.#database.prepare<[], [string, string]>('SELECT source, message FROM bans').raw().all(),
    );
  }

  add(sourceId: string, message: string): void {
    this.#database.prepare('INSERT OR REPLACE INTO bans VALUES (?, ?)').run(sourceId, message);
  }

  lift(sourceId: string): void {
    this.#database.prepare('DELETE FROM bans WHERE source = ?').run(sourceId);
  }

  liftAll(): void {
    this.#database.exec('DELETE FROM bans');
  }
}
