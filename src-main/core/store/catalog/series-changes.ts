import { type PlatformKey, GLOS } from '#shared/domain/platform-key.ts';
import { quantityOf } from '#shared/domain/series/quantities.ts';
import { ALL_TIME } from '#shared/time/time.ts';
import { convertColumn, converter, fitsUnit } from '#shared/units/systems.ts';
import type { SeriesRecord } from '#core/model/records.ts';
import { prepared, type Database } from '../database.ts';
import type { ObservationStore } from '../observations/observation-store.ts';
import type { Place } from '../observations/placements.ts';
import { SENSOR } from './catalog-reader.ts';
import type { KnownSeries } from './match-series.ts';

interface Entry extends Place, KnownSeries {
  seriesId: number;
  platformKey: PlatformKey;
  standardName: string | null;
  unit: string | null;
  profiling: number;
}

const SELECT_ENTRIES = `
  SELECT series_id AS seriesId, platform_key AS platformKey, s.name, standard_name AS standardName, unit, depth,
    last_parameter_id AS lastParameterId, latitude, longitude, is_profiling OR coalesce(archive_depth, '') IN ('profile', 'stacked') AS profiling
  FROM series s JOIN platforms USING (platform_key)`;

type Unsettled = Pick<Entry, 'seriesId' | 'platformKey' | 'name' | 'unit'> & { canonical: string };

/** Sources rename sensors and change units. This keeps a series the same sensor, in the same unit, through both. */
export class SeriesChanges {
  readonly #database: Database;
  readonly #observations: ObservationStore;

  constructor(database: Database, observations: ObservationStore) {
    this.#database = database;
    this.#observations = observations;
  }

  entriesOf(platformKey: PlatformKey): Entry[] {
    return prepared<Entry>(this.#database, `${SELECT_ENTRIES} WHERE platform_key = ?`).all(platformKey);
  }

  /** The unit changed since the catalog was last read, so what the API gave since may be mislabeled. */
  doubtRecent(standardName: string): void {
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
  followRenames(renames: readonly { entry: Entry; name: string }[]): void {
    for (const { entry } of renames) this.#rename(entry, `\n${entry.seriesId}`);
    for (const { entry, name } of renames) {
      const holder = this.#find(entry.platformKey, name);
      if (holder?.lastParameterId === null && fitsUnit(holder.unit, entry.unit)) this.#absorb(holder, entry);
      else if (holder)
        this.#moveAside(holder, holder.lastParameterId ? `id${holder.lastParameterId}` : 'archive');
      this.#database.prepare('UPDATE series SET name = ? WHERE series_id = ?').run(name, entry.seriesId);
    }
  }

  /** A name taken over by a sensor of another quantity leaves the held values a series of their own. */
  retireOtherSensor(row: SeriesRecord): void {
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

  /** Records a former name, so that the series is still found under it. */
  addFormerName(seriesId: number, name: string): void {
    this.#database
      .prepare("UPDATE series SET former_names = json_insert(former_names, '$[#]', ?) WHERE series_id = ?")
      .run(name, seriesId);
  }

  /** Gives a platform's series their source's units. */
  followUnits(platformKey: PlatformKey): void {
    this.#settle(this.#unsettled('platform_key = ?', platformKey));
  }

  /** The same for the series of these standard names, on every platform. */
  followUnitsOfNames(standardNames: readonly string[]): void {
    const hasName = 'c.standard_name IN (SELECT value FROM json_each(?))';
    this.#settle(this.#unsettled(hasName, JSON.stringify(standardNames)));
  }

  hasUnitToFollow(platformKey: PlatformKey): boolean {
    return this.#unsettled('platform_key = ?', platformKey).length > 0;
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
          depthLimits: { min: -Infinity, max: Infinity },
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

  /** The series that have no unit yet, or one that does not fit their source's. */
  #unsettled(condition: string, parameter: string): Unsettled[] {
    return prepared<Unsettled>(
      this.#database,
      `SELECT series_id AS seriesId, platform_key AS platformKey, name, unit, coalesce(listed_unit, canonical_unit) AS canonical
       FROM series s LEFT JOIN parameter_configurations c ON c.standard_name = coalesce(s.standard_name, s.name)
       WHERE unit IS NOT canonical AND canonical IS NOT NULL AND (unit IS NULL OR is_listed) AND ${condition}`,
    )
      .all(parameter)
      .filter(({ unit, canonical }) => unit === null || !fitsUnit(unit, canonical));
  }

  /** Gives each its source's unit. Values that do not fit it get their own series. */
  #settle(unsettled: readonly Unsettled[]): void {
    const setUnit = prepared(this.#database, 'UPDATE series SET unit = ? WHERE series_id = ?');
    for (const { canonical, ...entry } of unsettled) {
      if (entry.unit === null || !this.#observations.extent(entry.seriesId))
        setUnit.run(canonical, entry.seriesId);
      else this.#succeed(entry, entry.unit, canonical);
    }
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
