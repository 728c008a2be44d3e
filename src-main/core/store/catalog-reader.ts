import type { Reading } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { lastPossibleTime } from '#shared/time/time.ts';
import type { ConfigurationRecord, PartnerRecord, PlatformRecord, SummaryRecord } from '#core/model/records.ts';
import type { Clock } from '#core/base/clock.ts';
import type { SyncSubject } from './catalog-writer.ts';
import type { Database } from './database.ts';

export interface PlatformRow extends Omit<PlatformRecord, 'standardNames'>, Omit<SummaryRecord, 'partners'> {
  /** A JSON list, left as text because many platforms have the same one. */
  standardNames: string;
  organizationName: string | null;
  latestAt: number | null;
}

/** The library keeps to the first canonical unit that it knew, so the API may by now send another. */
export interface Configuration extends ConfigurationRecord {
  sentUnit: string | null;
}

export interface SeriesRow {
  seriesId: number;
  platformKey: PlatformKey;
  name: string;
  parameterId: number | null;
  standardName: string | null;
  vocabulary: string | null;
  depth: number | null;
  profiling: boolean;
  /** The portal says so or its rows have shown it, whatever the archive's info page says. */
  isKnownProfile: boolean;
  hidden: boolean;
  archiveColumn: string | null;
  archiveTitle: string | null;
  /** Of its stored values, for as long as it has any. Null while nobody has named one. */
  storedUnit: string | null;
  formerNames: string[];
  hasMeasuredDepth: boolean;
  latest: Reading | null;
}

type RawSeriesRow = Omit<
  SeriesRow,
  'profiling' | 'isKnownProfile' | 'hidden' | 'hasMeasuredDepth' | 'latest' | 'formerNames'
> & {
  formerNames: string;
  archiveDepth: string | null;
  profiling: number;
  hidden: number;
} & ({ time: null } | { time: number; value: number; readingDepth: number | null; qartod: number });

const HAS_HISTORY = `(EXISTS (SELECT 1 FROM blocks b WHERE b.series_id = s.series_id)
  OR EXISTS (SELECT 1 FROM losses l WHERE l.series_id = s.series_id))`;

// What has left the portal stays in view for as long as the library holds observations of it.
const SELECT_PLATFORMS = `
  SELECT platform_key AS platformKey, org_platform_id AS id, name, type, lake, latitude, longitude, message,
    iif(is_listed, event, 'decommissioned') AS event, external_id_type AS externalIdType,
    platform_id AS platformId, webcam_url AS webcamUrl, organization_id AS organizationId,
    (SELECT name FROM organizations o WHERE o.organization_id = p.organization_id) AS organizationName,
    coalesce(standard_names, (
      SELECT json_group_array(DISTINCT standard_name) FROM series s
      WHERE s.platform_key = p.platform_key AND standard_name IS NOT NULL
    )) AS standardNames,
    (SELECT max(time) FROM latest_readings r WHERE r.platform_key = p.platform_key AND time < :horizon) AS latestAt
  FROM platforms p
  WHERE (is_listed OR EXISTS (SELECT 1 FROM series s WHERE s.platform_key = p.platform_key AND ${HAS_HISTORY}))`;

const SELECT_SERIES = `
  SELECT series_id AS seriesId, s.platform_key AS platformKey, name, s.parameter_id AS parameterId,
    standard_name AS standardName, vocabulary, s.depth, is_profiling AS profiling, is_hidden AS hidden,
    archive_column AS archiveColumn, archive_title AS archiveTitle, unit AS storedUnit,
    former_names AS formerNames,
    archive_depth AS archiveDepth, r.time, r.value, r.depth AS readingDepth, r.qartod
  FROM series s LEFT JOIN latest_readings r
    ON r.platform_key = s.platform_key AND r.parameter_id = s.parameter_id AND r.time < :horizon
  WHERE (s.parameter_id IS NOT NULL OR archive_column IS NOT NULL OR ${HAS_HISTORY})`;

export class CatalogReader {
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

  /** Nothing can have been measured from this time on. A computer whose clock is slow goes by the portal's. */
  horizon(): number {
    const [syncedAt, portalTime] = [this.syncedAt('latest') ?? 0, this.syncedAt('portal-clock') ?? 0];
    return lastPossibleTime(Math.max(this.#clock(), syncedAt) + Math.max(portalTime - syncedAt, 0));
  }

  platforms(): PlatformRow[] {
    return this.#database.prepare<[object], PlatformRow>(SELECT_PLATFORMS).all({ horizon: this.horizon() });
  }

  platform(platformKey: PlatformKey): PlatformRow | undefined {
    return this.#database
      .prepare<[object], PlatformRow>(`${SELECT_PLATFORMS} AND platform_key = :platformKey`)
      .get({ platformKey, horizon: this.horizon() });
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

  hasSeries(): boolean {
    return this.#database.prepare('SELECT 1 FROM series LIMIT 1').get() !== undefined;
  }

  seriesOf(platformKey: PlatformKey): SeriesRow[] {
    return this.#series('s.platform_key = :parameter', platformKey);
  }

  /** Across all platforms. */
  seriesWithReadings(standardNames: readonly string[]): SeriesRow[] {
    const condition = 'r.time IS NOT NULL AND standard_name IN (SELECT value FROM json_each(:parameter))';
    return this.#series(condition, JSON.stringify(standardNames));
  }

  /** By standard name alone, because platforms and configurations can disagree on the vocabulary. */
  configurations(): Map<string, Configuration> {
    const rows = this.#database
      .prepare<[], Omit<Configuration, 'symbols'> & { symbols: string }>(
        `SELECT standard_name AS standardName, title, description, canonical_unit AS canonicalUnit, sent_unit AS sentUnit,
           metric_unit AS metricUnit, imperial_unit AS imperialUnit, unit_symbols AS symbols,
           alert_min AS alertMin, alert_max AS alertMax
         FROM parameter_configurations`,
      )
      .all();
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

  #series(condition: string, parameter: string): SeriesRow[] {
    const select = this.#database.prepare<[object], RawSeriesRow>(`${SELECT_SERIES} AND ${condition}`);
    return select.all({ parameter, horizon: this.horizon() }).map((row) => ({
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
      latest:
        row.time === null
          ? null
          : { time: row.time, value: row.value, depth: row.readingDepth ?? row.depth, qartod: row.qartod },
    }));
  }
}
