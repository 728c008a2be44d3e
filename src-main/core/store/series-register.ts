// Sources rename sensors and change units. A series stays the same sensor, in the same unit, through both.
import { type PlatformKey, GLOS } from '#shared/domain/platform-key.ts';
import { quantityOf } from '#shared/domain/quantities.ts';
import { ALL_TIME } from '#shared/time/time.ts';
import { convertColumn, converter, fitsUnit } from '#shared/units/systems.ts';
import type { ConfigurationRecord, SeriesRecord } from '#core/model/records.ts';
import { SOURCE_ID, SENSOR } from './catalog-reader.ts';
import type { Completeness } from './catalog-writer.ts';
import { writeAtomically, type Database } from './database.ts';
import type { ObservationStore } from './observation-store.ts';
import type { Place } from './placements.ts';

interface Entry extends Place {
  seriesId: number;
  platformKey: PlatformKey;
  name: string;
  /** Kept when the portal stops listing the parameter. Null for a column that only the archive has had. */
  lastParameterId: number | null;
  standardName: string | null;
  unit: string | null;
  profiling: number;
}

const SELECT_ENTRIES = `
  SELECT series_id AS seriesId, platform_key AS platformKey, s.name, standard_name AS standardName, unit, depth,
    last_parameter_id AS lastParameterId, latitude, longitude, is_profiling OR coalesce(archive_depth, '') IN ('profile', 'stacked') AS profiling
  FROM series s JOIN platforms USING (platform_key)`;

/** Stores the sources' series, and the configurations of their standard names. */
export class SeriesRegister {
  readonly #database: Database;
  readonly #observations: ObservationStore;

  constructor(database: Database, observations: ObservationStore) {
    this.#database = database;
    this.#observations = observations;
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
        if (known && known.sent !== sentUnit) this.#doubtRecent(row.standardName);
      }
      this.#settleUnits();
    });
  }

  saveSeries(sourceId: string, records: readonly SeriesRecord[], { isComplete }: Completeness): void {
    const upsert = this.#database.prepare(
      `INSERT INTO series (platform_key, name, parameter_id, last_parameter_id, standard_name, vocabulary, depth,
         is_profiling, is_hidden, listed_unit, archive_title, is_daily, is_listed)
       VALUES (:platformKey, :name, :parameterId, :parameterId, :standardName, :vocabulary, :depth,
         :profiling, :hidden, :unit, :title, :isDaily, 1)
       ON CONFLICT DO UPDATE SET parameter_id = :parameterId, last_parameter_id = :parameterId, depth = :depth,
         standard_name = :standardName, vocabulary = :vocabulary, is_profiling = :profiling, is_hidden = :hidden,
         listed_unit = :unit, archive_title = coalesce(:title, archive_title), is_daily = :isDaily, is_listed = 1`,
    );
    const unlist = this.#database.prepare(
      `UPDATE series SET is_listed = 0, parameter_id = NULL WHERE ${SOURCE_ID} = ?`,
    );
    writeAtomically(this.#database, () => {
      const entries = this.#database
        .prepare<[string], Entry>(`${SELECT_ENTRIES} WHERE ${SOURCE_ID} = ?`)
        .all(sourceId);
      const byName = new Map(entries.map((entry) => [`${entry.platformKey} ${entry.name}`, entry]));
      const byId = Map.groupBy(entries, ({ lastParameterId }) => lastParameterId);
      const respelled = respelledIn(isComplete ? entries : [], records);
      const entriesOf = ({ parameterId, platformKey, name }: SeriesRecord): Entry[] =>
        parameterId === null
          ? (respelled.get(`${platformKey} ${name}`) ?? [])
          : (byId.get(parameterId)?.filter((entry) => entry.platformKey === platformKey) ?? []);
      const listed = withDistinctNames(records, entriesOf);
      this.#followRenames(
        listed.flatMap(({ name, ...parameter }) =>
          entriesOf({ name, ...parameter }).flatMap((entry) =>
            entry.name === name ? [] : [{ entry, name }],
          ),
        ),
      );
      if (isComplete) unlist.run(sourceId);
      for (const row of listed) {
        const known = entriesOf(row)[0] ?? byName.get(`${row.platformKey} ${row.name}`);
        if (known && known.standardName !== row.standardName) this.#retireOtherSensor(row);
        upsert.run({
          title: null,
          ...row,
          profiling: Number(row.profiling),
          hidden: Number(row.hidden),
          isDaily: Number(row.isDaily ?? false),
        });
      }
      this.#settleUnits();
    });
  }

  /** Records a former name, so that the series is still found under it. */
  addFormerName(seriesId: number, name: string): void {
    this.#database
      .prepare("UPDATE series SET former_names = json_insert(former_names, '$[#]', ?) WHERE series_id = ?")
      .run(name, seriesId);
  }

  /** The unit changed since the catalog was last read, so what the API gave since may be mislabeled. */
  #doubtRecent(standardName: string): void {
    const ofName = 'FROM series s WHERE listed_unit IS NULL AND coalesce(standard_name, name) = ?';
    const seriesIds = this.#database.prepare<[string], number>(`SELECT series_id ${ofName}`).pluck();
    this.#observations.markDue(
      seriesIds.all(standardName),
      [ALL_TIME],
      ({ stage }) => stage === 'provisional',
    );
    this.#database
      .prepare(
        `DELETE FROM latest_readings WHERE (platform_key, sensor) IN (SELECT platform_key, ${SENSOR} ${ofName})`,
      )
      .run(standardName);
    this.#database.prepare('DELETE FROM sync_times WHERE subject = ?').run(`${GLOS} latest`);
  }

  /** All old names are given up first, since two sensors can swap theirs. */
  #followRenames(renames: readonly { entry: Entry; name: string }[]): void {
    for (const { entry } of renames) this.#rename(entry, `\n${entry.seriesId}`);
    for (const { entry, name } of renames) {
      const holder = this.#find(entry.platformKey, name);
      if (holder?.lastParameterId === null && fitsUnit(holder.unit, entry.unit)) this.#absorb(holder, entry);
      else if (holder)
        this.#moveAside(holder, holder.lastParameterId ? `id${holder.lastParameterId}` : 'archive');
      this.#database.prepare('UPDATE series SET name = ? WHERE series_id = ?').run(name, entry.seriesId);
    }
  }

  /** The archive can take up a sensor's new name before the portal does, which made a second series of it. */
  #absorb(twin: Entry, entry: Entry): void {
    const convert = converter(twin.unit ?? '', entry.unit ?? '');
    for (const held of this.#observations.heldRanges(twin.seriesId, ALL_TIME)) {
      const points = this.#observations.read(twin.seriesId, held);
      if (points.times.length === 0) continue;
      this.#observations.write([
        {
          ...held,
          seriesId: entry.seriesId,
          range: held,
          points: { ...points, values: convertColumn(points.values, convert) },
          place: entry,
          profiling: entry.profiling === 1,
          possible: { min: -Infinity, max: Infinity },
        },
      ]);
    }
    this.#database
      .prepare(
        `UPDATE series SET (archive_column, archive_depth) = (
           SELECT coalesce(t.archive_column, series.archive_column), coalesce(t.archive_depth, series.archive_depth)
           FROM series t WHERE t.series_id = ?)
         WHERE series_id = ?`,
      )
      .run(twin.seriesId, entry.seriesId);
    for (const table of ['blocks', 'held_ranges', 'placements', 'set_aside', 'losses', 'series'])
      this.#database.prepare(`DELETE FROM ${table} WHERE series_id = ?`).run(twin.seriesId);
  }

  /** Gives a unit to each series with none. Values that do not fit the source's unit get their own series. */
  #settleUnits(): void {
    const differing = this.#database
      .prepare<[], Pick<Entry, 'seriesId' | 'platformKey' | 'name' | 'unit'> & { canonical: string }>(
        `SELECT series_id AS seriesId, platform_key AS platformKey, name, unit, coalesce(listed_unit, canonical_unit) AS canonical
         FROM series s LEFT JOIN parameter_configurations c ON c.standard_name = coalesce(s.standard_name, s.name)
         WHERE unit IS NOT canonical AND canonical IS NOT NULL AND (unit IS NULL OR is_listed)`,
      )
      .all();
    const setUnit = this.#database.prepare('UPDATE series SET unit = ? WHERE series_id = ?');
    for (const { canonical, ...entry } of differing) {
      if (entry.unit !== null && fitsUnit(entry.unit, canonical)) continue;
      if (entry.unit === null || !this.#observations.extent(entry.seriesId))
        setUnit.run(canonical, entry.seriesId);
      else this.#succeed(entry, entry.unit, canonical);
    }
  }

  /** A name taken over by a sensor of another quantity leaves the held values a series of their own. */
  #retireOtherSensor(row: SeriesRecord): void {
    const old = this.#find(row.platformKey, row.name);
    if (!old?.standardName || !row.standardName || !this.#observations.extent(old.seriesId)) return;
    const canonical = this.#database
      .prepare<[string], string>(
        'SELECT canonical_unit FROM parameter_configurations WHERE standard_name = ?',
      )
      .pluck();
    const isSameId = old.lastParameterId === null || old.lastParameterId === row.parameterId;
    const isCorrection = isSameId && fitsUnit(old.unit, row.unit ?? canonical.get(row.standardName) ?? null);
    if (isCorrection || quantityOf(old).id === quantityOf(row).id) return;
    this.#moveAside(old, old.standardName);
    this.#unlist(old);
  }

  #succeed(old: Pick<Entry, 'seriesId' | 'platformKey' | 'name'>, oldUnit: string, unit: string): void {
    this.#moveAside(old, oldUnit.replace(/\W+/g, '_'));
    const shared =
      'platform_key, parameter_id, last_parameter_id, standard_name, vocabulary, depth, is_profiling, is_hidden, is_listed, listed_unit';
    this.#database
      .prepare(
        `INSERT INTO series (name, unit, ${shared}) SELECT ?, ?, ${shared} FROM series WHERE series_id = ?`,
      )
      .run(old.name, unit, old.seriesId);
    this.#unlist(old);
  }

  #unlist({ seriesId }: Pick<Entry, 'seriesId'>): void {
    const unlisted = 'is_listed = 0, parameter_id = NULL, last_parameter_id = NULL';
    this.#database.prepare(`UPDATE series SET ${unlisted} WHERE series_id = ?`).run(seriesId);
  }

  #moveAside(entry: Pick<Entry, 'seriesId' | 'platformKey' | 'name'>, suffix: string): void {
    let name = `${entry.name}_${suffix}`;
    for (let copy = 2; this.#find(entry.platformKey, name); copy++) name = `${entry.name}_${suffix}_${copy}`;
    this.#rename(entry, name);
  }

  #rename({ seriesId, name: former }: Pick<Entry, 'seriesId' | 'name'>, name: string): void {
    this.#database.prepare('UPDATE series SET name = ? WHERE series_id = ?').run(name, seriesId);
    this.addFormerName(seriesId, former);
  }

  #find(platformKey: PlatformKey, name: string): Entry | undefined {
    return this.#database
      .prepare<[PlatformKey, string], Entry>(`${SELECT_ENTRIES} WHERE platform_key = ? AND s.name = ?`)
      .get(platformKey, name);
  }
}

/** By platform and new name, the series with no id whose names have only changed case, as `wtmp` to `WTMP`. */
function respelledIn(entries: readonly Entry[], records: readonly SeriesRecord[]): Map<string, Entry[]> {
  const keyOf = ({ platformKey, name }: Entry | SeriesRecord): string => `${platformKey} ${name}`;
  const [known, listed] = [new Set(entries.map(keyOf)), new Set(records.map(keyOf))];
  const caseless = (each: Entry | SeriesRecord): string => `${each.platformKey} ${each.name.toLowerCase()}`;
  const gone = Map.groupBy(
    entries.filter((entry) => entry.lastParameterId === null && !listed.has(keyOf(entry))),
    caseless,
  );
  const come = Map.groupBy(
    records.filter((record) => !known.has(keyOf(record))),
    caseless,
  );
  return new Map(
    [...gone].flatMap(([key, former]) => {
      const [record, rival] = come.get(key) ?? [];
      return record && !rival && former.length === 1 ? [[keyOf(record), former] as const] : [];
    }),
  );
}

/** Two sensors with one name must not become one series, so the later gets its id added, for good. */
function withDistinctNames(
  parameters: readonly SeriesRecord[],
  entriesOf: (parameter: SeriesRecord) => Entry[],
): SeriesRecord[] {
  const firstIds = new Map<string, number>();
  return parameters
    .toSorted((a, b) => (a.parameterId ?? 0) - (b.parameterId ?? 0))
    .map((parameter) => {
      if (parameter.parameterId === null) return parameter;
      const name = `${parameter.name}_id${parameter.parameterId}`;
      if (entriesOf(parameter).some((entry) => entry.name === name)) return { ...parameter, name };
      const key = `${parameter.platformKey} ${parameter.name}`;
      const firstId = firstIds.get(key) ?? parameter.parameterId;
      firstIds.set(key, firstId);
      return firstId === parameter.parameterId ? parameter : { ...parameter, name };
    });
}
