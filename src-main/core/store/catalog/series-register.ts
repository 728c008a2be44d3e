import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { converter, fitsUnit } from '#shared/units/systems.ts';
import type { Pace } from '#core/base/pacer.ts';
import type { ConfigurationRecord, SeriesRecord } from '#core/model/records.ts';
import { prepared, writeAtomically, type Database } from '../database.ts';
import type { ObservationStore } from '../observations/observation-store.ts';
import { SOURCE_ID } from './catalog-reader.ts';
import type { Completeness } from './catalog-writer.ts';
import { matchSeries } from './match-series.ts';
import { SeriesChanges } from './series-changes.ts';
import { writeByPlatform } from './write-by-platform.ts';

/** What a source's list says of a series, in the order of `listedValues`. */
const LISTED_COLUMNS = `name, parameter_id, last_parameter_id, standard_name, vocabulary, depth, is_profiling, is_hidden,
  listed_unit, is_daily, is_listed, archive_title`;

function listedValues(row: SeriesRecord, knownTitle: unknown = null): unknown[] {
  const {
    name,
    parameterId,
    standardName,
    vocabulary,
    depth,
    profiling,
    hidden,
    unit,
    isDaily = false,
    title,
  } = row;
  return [
    name,
    parameterId,
    parameterId,
    standardName,
    vocabulary,
    depth,
    Number(profiling),
    Number(hidden),
    unit,
    Number(isDaily),
    1,
    title ?? knownTitle,
  ];
}

/** Stores the sources' series, and the configurations of their standard names. */
export class SeriesRegister {
  readonly #database: Database;
  readonly #changes: SeriesChanges;

  constructor(database: Database, observations: ObservationStore) {
    this.#database = database;
    this.#changes = new SeriesChanges(database, observations);
  }

  /** A name's canonical unit is kept if possible, since thresholds, readings and series all depend on it. */
  saveConfigurations(configurations: readonly ConfigurationRecord[]): void {
    const select = this.#database.prepare<[string], Record<'canonical' | 'sent', string | null>>(
      'SELECT canonical_unit AS canonical, sent_unit AS sent FROM parameter_configurations WHERE standard_name = ?',
    );
    const insert = this.#database.prepare(
      `INSERT OR REPLACE INTO parameter_configurations (standard_name, title, description, canonical_unit,
         sent_unit, metric_unit, imperial_unit, unit_symbols, alert_min, alert_max)
       VALUES (:standardName, :title, :description, :canonicalUnit,
         :sentUnit, :metricUnit, :imperialUnit, :symbols, :alertMin, :alertMax)`,
    );
    writeAtomically(this.#database, () => {
      const changed: string[] = [];
      for (const row of configurations) {
        const [sentUnit, known] = [row.canonicalUnit, select.get(row.standardName)];
        const canonicalUnit =
          known?.canonical && fitsUnit(known.canonical, sentUnit) ? known.canonical : sentUnit;
        const convert = converter(sentUnit ?? '', canonicalUnit ?? '');
        const [alertMin, alertMax] = [row.alertMin, row.alertMax].map((bound) =>
          bound === null ? null : convert(bound),
        );
        insert.run({
          ...row,
          canonicalUnit,
          sentUnit,
          alertMin,
          alertMax,
          symbols: JSON.stringify(row.symbols),
        });
        if (known && known.sent !== sentUnit) this.#changes.doubtRecent(row.standardName);
        if (known?.canonical !== canonicalUnit) changed.push(row.standardName);
      }
      if (changed.length > 0) this.#changes.followUnitsOfNames(changed);
    });
  }

  /** Takes a source's list of series. Most of it is as it was, and only the platforms that differ are written. */
  async saveListing(
    sourceId: string,
    records: readonly SeriesRecord[],
    completeness: Completeness,
    pace: Pace,
  ): Promise<void> {
    const byPlatform = Map.groupBy(records, ({ platformKey }) => platformKey);
    const platformKeys = this.#database
      .prepare<[string], PlatformKey>(`SELECT platform_key FROM platforms WHERE ${SOURCE_ID} = ?`)
      .pluck()
      .all(sourceId);
    const changed = new Map<PlatformKey, SeriesRecord[]>();
    for (const platformKey of new Set([...byPlatform.keys(), ...platformKeys])) {
      const own = byPlatform.get(platformKey) ?? [];
      if (!this.#isCurrent(platformKey, own, completeness)) changed.set(platformKey, own);
      await pace();
    }
    await writeByPlatform(
      this.#database,
      changed,
      (platformKey, own) => this.#saveSeries(platformKey, own, completeness),
      pace,
    );
  }

  saveSeries(platformKey: PlatformKey, records: readonly SeriesRecord[], completeness: Completeness): void {
    writeAtomically(this.#database, () => this.#saveSeries(platformKey, records, completeness));
  }

  #saveSeries(
    platformKey: PlatformKey,
    records: readonly SeriesRecord[],
    { isComplete }: Completeness,
  ): void {
    const upsert = prepared(
      this.#database,
      `INSERT INTO series (platform_key, ${LISTED_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET parameter_id = excluded.parameter_id, last_parameter_id = excluded.parameter_id,
         depth = excluded.depth, standard_name = excluded.standard_name, vocabulary = excluded.vocabulary,
         is_profiling = excluded.is_profiling, is_hidden = excluded.is_hidden, listed_unit = excluded.listed_unit,
         archive_title = coalesce(excluded.archive_title, archive_title), is_daily = excluded.is_daily, is_listed = 1`,
    );
    const unlist = prepared(
      this.#database,
      'UPDATE series SET is_listed = 0, parameter_id = NULL WHERE platform_key = ?',
    );
    const { listed, renames } = matchSeries(this.#changes.entriesOf(platformKey), records, isComplete);
    this.#changes.followRenames(renames);
    if (isComplete) unlist.run(platformKey);
    for (const { record, known } of listed) {
      if (known && known.standardName !== record.standardName) this.#changes.retireOtherSensor(record);
      upsert.run(platformKey, ...listedValues(record));
    }
    this.#changes.followUnits(platformKey);
  }

  addFormerName(seriesId: number, name: string): void {
    this.#changes.addFormerName(seriesId, name);
  }

  /** Whether `saveSeries` would leave a platform as it is. */
  #isCurrent(
    platformKey: PlatformKey,
    records: readonly SeriesRecord[],
    { isComplete }: Completeness,
  ): boolean {
    const rows = prepared<unknown[]>(
      this.#database,
      `SELECT ${LISTED_COLUMNS} FROM series WHERE platform_key = ? AND (is_listed OR parameter_id IS NOT NULL)`,
    )
      .raw()
      .all(platformKey);
    if (isComplete && rows.length !== records.length) return false;
    const stored = new Map(rows.map((row) => [row[0], row]));
    const { listed, renames } = matchSeries(this.#changes.entriesOf(platformKey), records, isComplete);
    const isStored = ({ record }: { record: SeriesRecord }): boolean => {
      const row = stored.get(record.name) ?? [];
      // Each row answers for one record, so a name that is listed twice cannot hide one that has gone.
      return (
        stored.delete(record.name) &&
        listedValues(record, row.at(-1)).every((value, index) => value === row[index])
      );
    };
    return renames.length === 0 && listed.every(isStored) && !this.#changes.hasUnitToFollow(platformKey);
  }
}
