import type { Workspace } from '#shared/contract/calls/workspaces.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { plotChoiceSchema } from '#shared/domain/plot.ts';
import { writeAtomically, type Database } from './database.ts';

/** The workspaces that the user has named. */
export class WorkspaceStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): Workspace[] {
    return this.#database
      .prepare<[], Omit<Workspace, 'plot'> & { plot: string }>(
        'SELECT id, name, plot, saved_at AS savedAt FROM workspaces ORDER BY saved_at DESC, id DESC',
      )
      .all()
      .map((row) => ({ ...row, plot: plotChoiceSchema.parse(JSON.parse(row.plot)) }));
  }

  /** Returns its id. */
  save({ id, name, plot, savedAt }: Omit<Workspace, 'id'> & { id?: number | undefined }): number {
    return writeAtomically(this.#database, () => {
      const namesake = this.#database
        .prepare<[string], number>('SELECT id FROM workspaces WHERE name = ?')
        .pluck()
        .get(name);
      if (namesake !== undefined && namesake !== id)
        throw new SeicheError('invalid-input', `There is already a workspace called "${name}".`);
      const { lastInsertRowid } = this.#database
        .prepare('INSERT OR REPLACE INTO workspaces (id, name, plot, saved_at) VALUES (?, ?, ?, ?)')
        .run(id ?? null, name, JSON.stringify(plot), savedAt);
      return Number(lastInsertRowid);
    });
  }

  delete(id: number): void {
    this.#database.prepare('DELETE FROM workspaces WHERE id = ?').run(id);
  }
}
