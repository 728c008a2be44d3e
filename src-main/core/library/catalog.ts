import { SeicheError } from '#shared/domain/errors.ts';
import type { Platform, PlatformSummary, Series } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { isUsable } from '#shared/domain/qartod.ts';
import { QUANTITIES, quantityOf, type Quantity } from '#shared/domain/quantities.ts';
import { isLive } from '#shared/domain/status.ts';
import { compareNaturally } from '#shared/text/text.ts';
import type { Clock } from '#shared/time/time.ts';
import { platformDescriber, type DescribedPlatform } from '#core/model/describe-platform.ts';
import { describeSeries, type StoredSeries } from '#core/model/describe-series.ts';
import type { SensorReading } from '#core/model/records.ts';
import type { CatalogReader } from '#core/store/catalog-reader.ts';

const HEADLINE_NAMES = QUANTITIES.flatMap(({ headline, standardNames }) => (headline ? standardNames : []));

/** The library's platforms and series as users meet them: with a status, titles and units. */
export class Catalog {
  readonly #reader: CatalogReader;
  readonly #staleAfter: (sourceId: string) => number;
  readonly #clock: Clock;
  #otherLatest: readonly SensorReading[] | null = null;

  constructor(reader: CatalogReader, staleAfter: (sourceId: string) => number, clock: Clock) {
    this.#reader = reader;
    this.#staleAfter = staleAfter;
    this.#clock = clock;
  }

  platforms(): DescribedPlatform[] {
    return this.#reader
      .platforms()
      .map(platformDescriber(this.#cutoffs()))
      .sort((a, b) => compareNaturally(a.id, b.id) || compareNaturally(a.platformKey, b.platformKey));
  }

  platform(platformKey: PlatformKey): Platform {
    const row = this.#reader.platform(platformKey);
    if (!row) throw new SeicheError('not-found', 'Platform not found');
    return platformDescriber(this.#cutoffs())(row);
  }

  summaries(): PlatformSummary[] {
    const configurations = this.#reader.configurations();
    const rows = this.#reader.seriesWithReadings(HEADLINE_NAMES);
    const byDataset = Map.groupBy(rows, (row) => row.platformKey);
    return this.platforms().map((platform) => {
      const live = describeSeries(byDataset.get(platform.platformKey) ?? [], configurations).filter(
        (series) => isHeadlineWorthy(series, platform),
      );
      const first = (headline: Quantity['headline']): Series | null =>
        live.find((series) => quantityOf(series).headline === headline) ?? null;
      return {
        ...platform,
        headlines: { water: first('water'), waves: first('waves'), wind: first('wind') },
      };
    });
  }

  /** This catalog, with other latest readings in its series. */
  withLatest(records: readonly SensorReading[]): Catalog {
    const catalog = new Catalog(this.#reader, this.#staleAfter, this.#clock);
    catalog.#otherLatest = records;
    return catalog;
  }

  /** Nothing can have been measured from this time on. */
  horizon(): number {
    return this.#reader.horizon();
  }

  hasSeries(): boolean {
    return this.#reader.hasSeries();
  }

  series(platformKey: PlatformKey): StoredSeries[] {
    const others = this.#otherLatest?.filter((record) => record.platformKey === platformKey);
    const rows = this.#reader.seriesOf(platformKey).map((row) =>
      others
        ? {
            ...row,
            latest: others.find(({ sensor }) => sensor === String(row.parameterId ?? row.name)) ?? null,
          }
        : row,
    );
    return describeSeries(rows, this.#reader.configurations());
  }

  /** Gives each source's cutoff as of its last sync, so that going offline makes no platform unavailable. */
  #cutoffs(): (sourceId: string) => number {
    const known = new Map<string, number>();
    return (sourceId) => {
      const cutoff =
        known.get(sourceId) ??
        (this.#reader.syncedAt(`${sourceId} latest`) ?? this.#clock()) - this.#staleAfter(sourceId);
      known.set(sourceId, cutoff);
      return cutoff;
    };
  }
}

function isHeadlineWorthy({ hidden, latest }: Series, platform: Platform): boolean {
  return !hidden && isLive(latest, platform) && isUsable(latest);
}
