// NOAA's National Data Buoy Center, which relays the lakes' buoys and shore stations as text files.
import pLimit, { type LimitFunction } from 'p-limit';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { HOUR, isFresh, MINUTE } from '#shared/time/time.ts';
import { abortable } from '#core/base/abortable.ts';
import type { Latest, Source, SourceContext } from '#core/sources/source.ts';
import { NDBC, stationIdOf, type NdbcContext } from './context.ts';
import { historyOf, keptHistory, recordIn } from './histories.ts';
import { catalogOf, fetchLatestTable, fetchStations, keptStations, latestIn } from './listing.ts';
import type { Table } from './read-table.ts';
import { REAL_TIME_DAYS, realTimeStart, StationFetch, type InTurn } from './station-fetch.ts';

const TITLE = 'NOAA National Data Buoy Center (NDBC)';

export function ndbcSource(given: SourceContext): Source | null {
  const client = given.connect(NDBC);
  if (!client) return null;
  const context: NdbcContext = { ...given, client };
  const { label, clock, storage } = context;

  /** The latest readings that the list has just needed, which spares the same sync a second request. */
  let listedWith: { table: Table | null; at: number } | null = null;
  const latestOf = async (platformKeys: readonly PlatformKey[]): Promise<Latest> => {
    const kept = listedWith;
    listedWith = null;
    const isKept = kept && isFresh(kept.at, MINUTE, clock());
    return latestIn(context, isKept ? kept.table : await fetchLatestTable(context), platformKeys);
  };
  const turns = new Map<PlatformKey, LimitFunction>();
  const turnAt = (platformKey: PlatformKey, signal: AbortSignal): InTurn => {
    const limit = turns.get(platformKey) ?? pLimit(1);
    turns.set(platformKey, limit);
    return (work) => abortable(limit(work), signal);
  };
  const ownerOf = (platformKey: PlatformKey): string | null =>
    keptStations(context).find(({ id }) => id === stationIdOf(platformKey))?.owner ?? null;

  return {
    id: NDBC,
    staleAfter: label.staleAfterHours * HOUR,
    facts: { title: TITLE, shortTitle: 'NDBC', erddapPage: null, recentDays: REAL_TIME_DAYS },

    async *list() {
      const stations = await fetchStations(context);
      // The stations are listed all the same, and `latest` then reports the failure.
      listedWith = await fetchLatestTable(context).then(
        (table) => ({ table, at: clock() }),
        () => null,
      );
      yield catalogOf(context, stations, listedWith?.table ?? null);
    },
    latest: () => latestOf(storage.catalogReader.platforms(NDBC).map(({ platformKey }) => platformKey)),
    sampleLatest: latestOf,
    async fetch(request, receiver) {
      const inTurn = turnAt(request.platformKey, request.access.signal);
      const work = new StationFetch(context, request, receiver, inTurn);
      await work.run();
      const caution = work.unpublished();
      return () => ({ reason: null, caution, notes: [], owesEarlierDays: false, hasNoRecord: false });
    },

    recentSince: realTimeStart,
    recordOf: (platformKey) => {
      const history = keptHistory(context, stationIdOf(platformKey));
      return history && recordIn(history);
    },
    describe: async (platformKey, access) => {
      const inTurn = turnAt(platformKey, access.signal);
      return recordIn(await inTurn(() => historyOf(context, stationIdOf(platformKey), access)));
    },
    summaryOf: (platformKey) => {
      const owner = ownerOf(platformKey);
      const id = stationIdOf(platformKey).toUpperCase();
      return Promise.resolve(owner && `Station ${id}. Owner: ${owner}.`);
    },
    credit: (platformKey) => ({
      publisher: `NOAA National Data Buoy Center, station ${stationIdOf(platformKey).toUpperCase()}`,
      address: `${client.address()}/station_page.php?station=${stationIdOf(platformKey)}`,
      institution: ownerOf(platformKey),
      license: "NOAA's own data is in the public domain. A partner's station is as set by its owner.",
      servers: { ndbc: client.address() },
    }),
  };
}
