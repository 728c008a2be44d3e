import pLimit from 'p-limit';
import { type PlatformKey, GLOS } from '#shared/domain/platform-key.ts';
import { lastPossibleTime, type Clock } from '#shared/time/time.ts';
import type { LastSync } from '#core/base/true-clock.ts';
import type { PartnerRecord, PlatformRow, Configuration, SeriesRow } from '#core/model/records.ts';
import { prepared, type Database } from '../database.ts';

/** The two clocks are this computer's and a server's, at the moment when the server last told its time. */
export type SyncSubject = `${string} ${'catalog' | 'latest'}` | 'own-clock' | 'server-clock';

type RawSeriesRow = Omit<
  SeriesRow,
  | 'profiling'
  | 'isKnownProfile'
  | 'hidden'
  | 'isListed'
  | 'isDaily'
  | 'hasMeasuredDepth'
  | 'latest'
  | 'formerNames'
> & {
  formerNames: string;
  archiveDepth: string | null;
  profiling: number;
  hidden: number;
  isListed: number;
  isDaily: number;
} & ({ time: null } | { time: number; value: number; readingDepth: number | null; qartod: number });

/** The id of the source of a row's platform. */
export const SOURCE_ID = `iif(instr(platform_key, ':'), substr(platform_key, 1, instr(platform_key, ':') - 1), '${GLOS}')`;
/** What a series is called in `latest_readings`. */
export const SENSOR = 'coalesce(CAST(s.parameter_id AS TEXT), s.name)';

const HAS_HISTORY = `(EXISTS (SELECT 1 FROM blocks b WHERE b.series_id = s.series_id)
  OR EXISTS (SELECT 1 FROM losses l WHERE l.series_id = s.series_id))`;

// What has left its source stays in view for as long as the library holds observations of it.
const IS_IN_VIEW = `(p.is_listed OR EXISTS (SELECT 1 FROM series s WHERE s.platform_key = p.platform_key AND ${HAS_HISTORY}))`;

const SELECT_PLATFORMS = `
  SELECT platform_key AS platformKey, org_platform_id AS id, name, type, lake, latitude, longitude, message,
    iif(p.is_listed, event, 'decommissioned') AS event, external_id_type AS externalIdType,
    other_ids AS otherIdsJson, platform_id AS platformId, webcam_url AS webcamUrl, organization_id AS organizationId,
    (SELECT name FROM organizations o WHERE o.organization_id = p.organization_id) AS organizationName,
    coalesce(standard_names, (
      SELECT json_group_array(DISTINCT standard_name) FROM series s
      WHERE s.platform_key = p.platform_key AND standard_name IS NOT NULL
    )) AS standardNames,
    (SELECT max(time) FROM latest_readings r WHERE r.platform_key = p.platform_key AND time < :horizon) AS latestAt
  FROM platforms p
  WHERE ${IS_IN_VIEW}`;

const SELECT_SERIES = `
  SELECT series_id AS seriesId, s.platform_key AS platformKey, name, s.parameter_id AS parameterId,
    standard_name AS standardName, vocabulary, s.depth, is_profiling AS profiling, is_hidden AS hidden,
    archive_column AS archiveColumn, archive_title AS archiveTitle, unit AS storedUnit,
    former_names AS formerNames, s.is_listed AS isListed, listed_unit AS listedUnit,
    is_daily AS isDaily, archive_depth AS archiveDepth, r.time, r.value, r.depth AS readingDepth, r.qartod
  FROM series s LEFT JOIN latest_readings r
    ON r.platform_key = s.platform_key AND s.is_listed AND r.sensor = ${SENSOR} AND r.time < :horizon
  WHERE (s.is_listed OR archive_column IS NOT NULL OR ${HAS_HISTORY})`;

export class CatalogReader {
  /** A long read and a sync both give way to other work. They take turns here, so that one never sees half of the other. */
  readonly inTurn = pLimit(1);
  readonly #database: Database;
  readonly #clock: Clock;
  readonly #selectSyncTime;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
    this.#selectSyncTime = database
      .prepare<[string], number>('SELECT synced_at FROM sync_times WHERE subject = ?')
      .pluck();
  }

  /** Nothing can have been measured from this time on. */
  horizon(): number {
    return lastPossibleTime(this.#clock());
  }

  /** The time of the last sync, by this computer's clock and by the portal's. */
  clockMark(): LastSync | null {
    const own = this.syncedAt('own-clock');
    if (own === null) return null;
    const server = this.syncedAt('server-clock') ?? own;
    const newestReading = this.#database
      .prepare<[number], number | null>('SELECT max(time) FROM latest_readings WHERE time < ?')
      .pluck()
      .get(lastPossibleTime(server));
    return { own, server, newestReading: newestReading ?? -Infinity };
  }

  /** Of one source, or of all. */
  platforms(sourceId?: string): PlatformRow[] {
    return this.#database
      .prepare<[object], PlatformRow>(SELECT_PLATFORMS + (sourceId ? ` AND ${SOURCE_ID} = :sourceId` : ''))
      .all({ horizon: this.horizon(), sourceId });
  }

  /** Far quicker than `platforms`. */
  platformIds(): Pick<PlatformRow, 'platformKey' | 'id'>[] {
    return prepared<Pick<PlatformRow, 'platformKey' | 'id'>>(
      this.#database,
      `SELECT platform_key AS platformKey, org_platform_id AS id FROM platforms p WHERE ${IS_IN_VIEW}`,
    ).all();
  }

  platform(platformKey: PlatformKey): PlatformRow | undefined {
    return prepared<PlatformRow>(this.#database, `${SELECT_PLATFORMS} AND platform_key = :platformKey`).get({
      platformKey,
      horizon: this.horizon(),
    });
  }

  /** The portal's ids for its platforms' hardware, to which it registers parameters. */
  hardware(): { platformKey: PlatformKey; platformId: number }[] {
    return this.#database
      .prepare<[], { platformKey: PlatformKey; platformId: number }>(
        'SELECT platform_key AS platformKey, platform_id AS platformId FROM platforms WHERE platform_id IS NOT NULL',
      )
      .all();
  }

  partnersOf(platformKey: PlatformKey): PartnerRecord[] {
    const select = this.#database.prepare<[PlatformKey], string>(
      'SELECT partners FROM platforms WHERE platform_key = ?',
    );
    return JSON.parse(select.pluck().get(platformKey) ?? '[]') as PartnerRecord[];
  }

  /** By key, for the platforms that have one. */
  creationTimes(): Record<string, number> {
    const select = this.#database.prepare<[], [PlatformKey, number]>(
      'SELECT platform_key, created_at FROM platforms WHERE created_at IS NOT NULL',
    );
    return Object.fromEntries(select.raw().all());
  }

  keptReply(subject: string): { content: unknown; fetchedAt: number } | null {
    const row = this.#database
      .prepare<[string], { content: string; fetchedAt: number }>(
        'SELECT content, fetched_at AS fetchedAt FROM kept_replies WHERE subject = ?',
      )
      .get(subject);
    return row ? { ...row, content: JSON.parse(row.content) } : null;
  }

  seriesOf(platformKey: PlatformKey): SeriesRow[] {
    // Without the plus sign, which changes no value, SQLite plans the query again for each key.
    return this.#series('s.platform_key = +:platformKey', { platformKey });
  }

  /** These platforms' series that have one of these standard names and a latest reading. */
  seriesWithReadings(platformKeys: readonly PlatformKey[], standardNames: readonly string[]): SeriesRow[] {
    return this.#series(
      `s.platform_key IN (SELECT value FROM json_each(:keys)) AND r.time IS NOT NULL
       AND standard_name IN (SELECT value FROM json_each(:names))`,
      { keys: JSON.stringify(platformKeys), names: JSON.stringify(standardNames) },
    );
  }

  /** The platforms that have a series of calendar days. */
  withDailySeries(): PlatformKey[] {
    return prepared<PlatformKey>(this.#database, 'SELECT DISTINCT platform_key FROM series WHERE is_daily')
      .pluck()
      .all();
  }

  /** Of these standard names, or all. By name alone, because platforms and configurations can disagree on the vocabulary. */
  configurations(standardNames?: readonly string[]): Map<string, Configuration> {
    const rows = prepared<Omit<Configuration, 'symbols'> & { symbols: string }>(
      this.#database,
      `SELECT standard_name AS standardName, title, description, canonical_unit AS canonicalUnit, sent_unit AS sentUnit,
           metric_unit AS metricUnit, imperial_unit AS imperialUnit, unit_symbols AS symbols,
           alert_min AS alertMin, alert_max AS alertMax
         FROM parameter_configurations
         WHERE :names IS NULL OR standard_name IN (SELECT value FROM json_each(:names))`,
    ).all({ names: standardNames ? JSON.stringify(standardNames) : null });
    return new Map(
      rows.map((row) => [
        row.standardName,
        { ...row, symbols: JSON.parse(row.symbols) as Record<string, string> },
      ]),
    );
  }

  syncedAt(subject: SyncSubject): number | null {
    return this.#selectSyncTime.get(subject) ?? null;
  }

  #series(condition: string, parameters: object): SeriesRow[] {
    const select = prepared<RawSeriesRow>(this.#database, `${SELECT_SERIES} AND ${condition}`);
    return select.all({ ...parameters, horizon: this.horizon() }).map((row) => ({
      seriesId: row.seriesId,
      platformKey: row.platformKey,
      name: row.name,
      parameterId: row.parameterId,
      standardName: row.standardName,
      vocabulary: row.vocabulary,
      depth: row.depth,
      profiling: row.profiling === 1 || row.archiveDepth === 'profile' || row.archiveDepth === 'stacked',
      isKnownProfile: row.profiling === 1 || row.archiveDepth === 'stacked',
      archiveColumn: row.archiveColumn,
      archiveTitle: row.archiveTitle,
      storedUnit: row.storedUnit,
      formerNames: JSON.parse(row.formerNames) as string[],
      hasMeasuredDepth: row.archiveDepth !== null,
      hidden: row.hidden === 1,
      isListed: row.isListed === 1,
      isDaily: row.isDaily === 1,
      listedUnit: row.listedUnit,
      latest:
        row.time === null
          ? null
          : { time: row.time, value: row.value, depth: row.readingDepth ?? row.depth, qartod: row.qartod },
    }));
  }
}
