import { jobSchema, type FileJob, type Job, type PlatformJob } from '#shared/domain/downloads.ts';
import type { Database } from './database.ts';

const ENDED = "state IN ('done', 'incomplete', 'cancelled')";

export type NewJob = Omit<PlatformJob, 'id'> | Omit<FileJob, 'id'>;

type JobRow = Omit<Job, 'request' | 'items'> & Record<'request' | 'items', string>;

/** Download jobs, in the profile. */
export class JobStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Newest first. */
  list(): Job[] {
    return this.#select('1 ORDER BY id DESC');
  }

  find(id: number): Job | undefined {
    return this.#select('id = ?', id)[0];
  }

  add<New extends NewJob>(job: New): New & Pick<Job, 'id'> {
    const { lastInsertRowid } = this.#database
      .prepare(
        `INSERT INTO jobs (title, request, folder, command, origin, state, created_at, items)
         VALUES (:title, :request, :folder, :command, :origin, :state, :createdAt, :items)`,
      )
      .run({ command: '', ...job, request: JSON.stringify(job.request), items: JSON.stringify(job.items) });
    return { ...job, id: Number(lastInsertRowid) };
  }

  update({ id, origin, state, items }: Job): void {
    this.#database
      .prepare('UPDATE jobs SET origin = ?, state = ?, items = ? WHERE id = ?')
      .run(origin, state, JSON.stringify(items), id);
  }

  /** How many runs of the job in a row have not come to an orderly stop. A run that is under way counts. */
  crashesOf(id: number): number {
    return (
      this.#database.prepare<[number], number>('SELECT crashes FROM jobs WHERE id = ?').pluck().get(id) ?? 0
    );
  }

  setCrashes(id: number, crashes: number): void {
    this.#database.prepare('UPDATE jobs SET crashes = ? WHERE id = ?').run(crashes, id);
  }

  /** Forgets all but the newest jobs that have ended, and gives those that went. */
  trimHistory(kept: number): Job[] {
    const dropped = this.#select(`${ENDED} ORDER BY id DESC LIMIT -1 OFFSET ?`, kept);
    this.#database
      .prepare('DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?))')
      .run(JSON.stringify(dropped.map(({ id }) => id)));
    return dropped;
  }

  #select(condition: string, ...parameters: number[]): Job[] {
    return this.#database
      .prepare<number[], JobRow>(
        `SELECT id, title, request, folder, command, origin, state, created_at AS createdAt, items
         FROM jobs WHERE ${condition}`,
      )
      .all(...parameters)
      .map((row) =>
        jobSchema.parse({
          ...row,
          request: JSON.parse(row.request) as unknown,
          items: JSON.parse(row.items) as unknown,
        }),
      );
  }
}
