import type { DatasetInfo } from '../archive/dataset-info.ts';
import { writeAtomically, type Database } from './database.ts';

/** What the library remembers of a dataset's info page. */
export type ArchiveFacts = Pick<DatasetInfo, 'first' | 'last' | 'institution' | 'license' | 'textColumns'> & {
  checkedAt: number;
};

/** Ties a column of the archive to a series. */
export interface SeriesLink {
  name: string;
  column: string;
  standardName: string | null;
  title: string | null;
  /** Set where the portal's configuration does not give the series' unit. */
  ownUnit: string | null;
  depthKind: 'measured' | 'profile' | null;
}

export class ArchiveStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Null for a dataset that has never been seen to have an archive. */
  find(datasetId: number): ArchiveFacts | null {
    const row = this.#database
      .prepare<[number], Omit<ArchiveFacts, 'textColumns'> & { textColumns: string }>(
        `SELECT first_time AS first, last_time AS last, institution, license, text_columns AS textColumns,
           checked_at AS checkedAt
         FROM archives WHERE dataset_id = ?`,
      )
      .get(datasetId);
    return row ? { ...row, textColumns: JSON.parse(row.textColumns) as string[] } : null;
  }

  save(
    datasetId: number,
    { first, last, institution, license, textColumns, checkedAt }: ArchiveFacts,
    links: readonly SeriesLink[],
  ): void {
    const database = this.#database;
    const link = database.prepare(
      `INSERT INTO series (dataset_id, name, standard_name, is_profiling, is_hidden,
         archive_column, archive_title, archive_unit, archive_depth)
       VALUES (:datasetId, :name, :standardName, 0, 0, :column, :title, :ownUnit, :depthKind)
       ON CONFLICT DO UPDATE SET archive_column = :column, archive_title = :title,
         archive_unit = coalesce(archive_unit, :ownUnit), archive_depth = coalesce(:depthKind, archive_depth)`,
    );
    writeAtomically(database, () => {
      database
        .prepare('INSERT OR REPLACE INTO archives VALUES (?, ?, ?, ?, ?, ?, ?)')
        .run(datasetId, first, last, institution, license, JSON.stringify(textColumns), checkedAt);
      database.prepare('UPDATE series SET archive_column = NULL WHERE dataset_id = ?').run(datasetId);
      for (const each of links) link.run({ ...each, datasetId });
    });
  }

  /** Why no request may be sent to the archive, or null. It outlives the process, and only the user lifts it. */
  ban(): string | null {
    return this.#database.prepare<[], string>('SELECT message FROM archive_ban').pluck().get() ?? null;
  }

  setBan(message: string | null): void {
    writeAtomically(this.#database, () => {
      this.#database.exec('DELETE FROM archive_ban');
      if (message !== null) this.#database.prepare('INSERT INTO archive_ban VALUES (?)').run(message);
    });
  }
}
