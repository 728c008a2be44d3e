import type { Trajectory } from '#shared/domain/map-data.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { writeAtomically, type Database } from './database.ts';

export interface OmicsValue {
  platformKey: PlatformKey;
  time: number;
  standardName: string;
  value: number;
}

export interface ListedParameter {
  platformKey: PlatformKey;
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
      .prepare<[], { platformKey: PlatformKey; lines: string }>(
        'SELECT platform_key AS platformKey, lines FROM trajectories ORDER BY platform_key',
      )
      .all()
      .map(({ platformKey, lines }) => ({ platformKey, lines: JSON.parse(lines) as Trajectory['lines'] }));
  }

  /** Only a complete list says that the tracks it lacks are gone. */
  saveTrajectories(trajectories: readonly Trajectory[], { isComplete }: { isComplete: boolean }): void {
    const insert = this.#database.prepare('INSERT OR REPLACE INTO trajectories VALUES (?, ?)');
    writeAtomically(this.#database, () => {
      if (isComplete) this.#database.exec('DELETE FROM trajectories');
      for (const { platformKey, lines } of trajectories) insert.run(platformKey, JSON.stringify(lines));
    });
  }

  /** The platforms' parameters that have portal ids and are not hidden, ordered by platform. */
  parametersOf(platformKeys: readonly PlatformKey[]): ListedParameter[] {
    return this.#database
      .prepare<[string], ListedParameter>(
        `SELECT platform_key AS platformKey, platform_id AS platformId, parameter_id AS parameterId,
           standard_name AS standardName
         FROM series JOIN platforms USING (platform_key)
         WHERE platform_key IN (SELECT value FROM json_each(?)) AND NOT is_hidden
           AND platform_id IS NOT NULL AND parameter_id IS NOT NULL AND standard_name IS NOT NULL
         ORDER BY platform_key, parameter_id`,
      )
      .all(JSON.stringify(platformKeys));
  }

  /** Oldest first. */
  omicsValues(): OmicsValue[] {
    return this.#database
      .prepare<[], OmicsValue>(
        `SELECT platform_key AS platformKey, time, standard_name AS standardName, value
         FROM omics_values ORDER BY time, platform_key`,
      )
      .all();
  }

  saveOmicsValues(values: readonly OmicsValue[]): void {
    const insert = this.#database.prepare(
      'INSERT OR REPLACE INTO omics_values VALUES (:platformKey, :time, :standardName, :value)',
    );
    writeAtomically(this.#database, () => {
      for (const value of values) insert.run(value);
    });
  }
}
