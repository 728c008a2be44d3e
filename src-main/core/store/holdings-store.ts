import { writeAtomically, type Database } from './database.ts';

export interface DatasetSize {
  datasetId: number;
  values: number;
  bytes: number;
}

/** The library's observations, a dataset at a time. */
export class HoldingsStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  sizes(): DatasetSize[] {
    return this.#database
      .prepare<[], DatasetSize>(
        `SELECT dataset_id AS datasetId, sum(count) AS "values", sum(length(columns)) AS bytes
         FROM blocks JOIN series USING (series_id) GROUP BY dataset_id`,
      )
      .all();
  }

  /** The one way that observations leave the library. The file shrinks at once. */
  remove(datasetId: number): void {
    writeAtomically(this.#database, () => {
      for (const table of ['blocks', 'held_ranges']) {
        this.#database
          .prepare(
            `DELETE FROM ${table} WHERE series_id IN (SELECT series_id FROM series WHERE dataset_id = ?)`,
          )
          .run(datasetId);
      }
    });
    this.#database.exec('PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(PASSIVE)');
  }
}
