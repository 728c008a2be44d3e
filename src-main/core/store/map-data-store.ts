import type { Trajectory } from '#shared/map-data.ts';
import { writeAtomically, type Database } from './database.ts';

export interface OmicsValue {
  datasetId: number;
  time: number;
  standardName: string;
  value: number;
}

export interface ListedParameter {
  datasetId: number;
  platformId: number;
  parameterId: number;
  standardName: string;
}

/** The tracks of moving platforms, and what was found in omics samples. */
export class MapDataStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  trajectories(): Trajectory[] {
    return this.#database
      .prepare<[], { datasetId: number; lines: string }>(
        'SELECT dataset_id AS datasetId, lines FROM trajectories ORDER BY dataset_id',
      )
      .all()
      .map(({ datasetId, lines }) => ({ datasetId, lines: JSON.parse(lines) as Trajectory['lines'] }));
  }

  /** Only a complete list says that the tracks it lacks are gone. */
  saveTrajectories(trajectories: readonly Trajectory[], { isComplete }: { isComplete: boolean }): void {
    const insert = this.#database.prepare('INSERT OR REPLACE INTO trajectories VALUES (?, ?)');
    writeAtomically(this.#database, () => {
      if (isComplete) this.#database.exec('DELETE FROM trajectories');
      for (const { datasetId, lines } of trajectories) insert.run(datasetId, JSON.stringify(lines));
    });
  }

  /** Those that the portal still lists and screens may show, a dataset at a time. */
  parametersOf(datasetIds: readonly number[]): ListedParameter[] {
    return this.#database
      .prepare<[string], ListedParameter>(
        `SELECT dataset_id AS datasetId, platform_id AS platformId, parameter_id AS parameterId,
           standard_name AS standardName
         FROM series JOIN platforms USING (dataset_id)
         WHERE dataset_id IN (SELECT value FROM json_each(?)) AND NOT is_hidden
           AND platform_id IS NOT NULL AND parameter_id IS NOT NULL AND standard_name IS NOT NULL
         ORDER BY dataset_id, parameter_id`,
      )
      .all(JSON.stringify(datasetIds));
  }

  /** Oldest first. */
  omicsValues(): OmicsValue[] {
    return this.#database
      .prepare<[], OmicsValue>(
        `SELECT dataset_id AS datasetId, time, standard_name AS standardName, value
         FROM omics_values ORDER BY time, dataset_id`,
      )
      .all();
  }

  saveOmicsValues(values: readonly OmicsValue[]): void {
    const insert = this.#database.prepare(
      'INSERT OR REPLACE INTO omics_values VALUES (:datasetId, :time, :standardName, :value)',
    );
    writeAtomically(this.#database, () => {
      for (const value of values) insert.run(value);
    });
  }
}
