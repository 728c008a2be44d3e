// What is known of each gauge besides its series, kept in the library so that it is there offline.
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { DAY, isFresh, type Clock } from '#shared/time/time.ts';
import type { Storage } from '#core/store/storage.ts';
import { keyOf, stationOf } from './listing.ts';
import { EARLIEST } from './products.ts';
import type { Station } from './service.ts';

/** Each lake's chart datum in meters IGLD 1985, by its gauges' ids. A river's falls from gauge to gauge. */
const LAKE_DATUMS: [ids: RegExp, meters: number][] = [
  [/^9099/, 183.2],
  [/^90(87|75)/, 176],
  [/^9034/, 174.4],
  // Those below 9063020 are on the Niagara River.
  [/^90630[2-9]/, 173.5],
  [/^9052/, 74.2],
];
const DATUM_LIFETIME = 90 * DAY;
const ABSENCE_LIFETIME = DAY;

interface Listed {
  /** The start of the year in which it was set up. */
  since: number | null;
  hasKnownSensors: boolean;
}

export class GaugeFacts {
  readonly #storage: Storage;
  readonly #clock: Clock;

  constructor(storage: Storage, clock: Clock) {
    this.#storage = storage;
    this.#clock = clock;
  }

  noteStations(stations: readonly Station[]): void {
    const entries = stations.map(({ id, details, sensors }): [PlatformKey, Listed] => {
      const since = Date.UTC(parseInt(details?.established ?? ''), 0);
      return [keyOf(id), { since: since >= EARLIEST ? since : null, hasKnownSensors: sensors !== null }];
    });
    this.#storage.catalogWriter.keepReply('coops gauges', Object.fromEntries(entries), this.#clock());
  }

  /** Null for a gauge that has left the list. */
  listed(platformKey: PlatformKey): (Listed & { checkedAt: number }) | null {
    const kept = this.#storage.catalogReader.keptReply('coops gauges');
    const listed = (kept?.content as Record<string, Listed> | undefined)?.[platformKey];
    return kept && listed ? { ...listed, checkedAt: kept.fetchedAt } : null;
  }

  chartDatum(platformKey: PlatformKey): number | null {
    return lakeDatum(platformKey) ?? this.#keptDatum(platformKey)?.meters ?? null;
  }

  isChartDatumDue(platformKey: PlatformKey): boolean {
    if (lakeDatum(platformKey) !== undefined) return false;
    const { meters = null, fetchedAt = null } = this.#keptDatum(platformKey) ?? {};
    return !isFresh(fetchedAt, meters === null ? ABSENCE_LIFETIME : DATUM_LIFETIME, this.#clock());
  }

  /** An answer with no datum leaves the one that is known. */
  noteChartDatum(platformKey: PlatformKey, meters: number | null): void {
    const known = meters ?? this.chartDatum(platformKey);
    this.#storage.catalogWriter.keepReply(`chart-datum ${platformKey}`, known, this.#clock());
  }

  #keptDatum(platformKey: PlatformKey): { meters: number | null; fetchedAt: number } | null {
    const kept = this.#storage.catalogReader.keptReply(`chart-datum ${platformKey}`);
    return kept && { meters: kept.content as number | null, fetchedAt: kept.fetchedAt };
  }
}

function lakeDatum(platformKey: PlatformKey): number | undefined {
  return LAKE_DATUMS.find(([ids]) => ids.test(stationOf(platformKey)))?.[1];
}
