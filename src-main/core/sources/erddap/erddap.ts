// A time-series dataset that the user has added, from any ERDDAP server.
import { parseDatasetAddress } from '#shared/domain/added-sources.ts';
import { listNames } from '#shared/text/text.ts';
import { DAY } from '#shared/time/time.ts';
import { ArchiveSync } from '#core/sources/archive/archive-sync.ts';
import { unreadFlagNotes } from '#core/sources/archive/notes.ts';
import type { ExplainLimits, Source } from '#core/sources/source.ts';
import type { ErddapContext } from './context.ts';
import { latestFetcher } from './latest-fetcher.ts';
import { RECENT_DAYS, recentSince, stationArchive } from './station-archive.ts';
import { listStations } from './stations.ts';

/** Many datasets are rebuilt only once a day. */
const STALE_AFTER = 2 * DAY;

export function erddapSource(context: ErddapContext): Source {
  const { added, dataset, storage, access, clock, isOffline, isSimulated } = context;
  const { name, title, address } = added;
  const sync = new ArchiveSync({ ...context, archive: stationArchive(context) });
  const unused = context.listing ? [context.listing] : [];
  return {
    id: name,
    staleAfter: STALE_AFTER,
    facts: { title, shortTitle: name, erddapPage: isSimulated ? null : address, recentDays: RECENT_DAYS },

    async *list() {
      const listing = unused.pop() ?? (await listStations(name, dataset, { access, now: clock() }));
      storage.addedSources.requireCurrent(added);
      yield listing;
    },
    latest: latestFetcher(context),
    async fetch(request, receiver) {
      if (!isOffline || request.purpose !== 'file') {
        const deliver: typeof receiver.deliver = (batches) =>
          receiver.deliver(whileCurrent(context, batches));
        await sync.fetch({ ...request, receiver: { ...receiver, deliver } });
      }
      return explainLimits(storage.archives.find(request.platformKey)?.textColumns ?? []);
    },
    describe: (platformKey, asking) => sync.describe(platformKey, asking),
    summaryOf: async () => (await dataset.describe(access)).summary,
    recentSince,
    recordOf: (platformKey, series) =>
      series?.archiveColumn === null ? null : storage.archives.find(platformKey),
    notesOn: (platformKey) => unreadFlagNotes(storage.archives.find(platformKey)),
    credit: (platformKey) => {
      const { institution, license } = storage.archives.find(platformKey) ?? added;
      return {
        publisher: `${title}, ERDDAP dataset ${parseDatasetAddress(address).datasetId}`,
        address,
        institution,
        license: license ?? "As set by the dataset's owner.",
        servers: { dataset: address },
      };
    },
  };
}

/** Another Seiche can remove the source between two batches, and its series' ids then go to others. */
function* whileCurrent<T>({ added, storage }: ErddapContext, batches: Iterable<T>): Generator<T> {
  for (const batch of batches) {
    storage.addedSources.requireCurrent(added);
    yield batch;
  }
}

function explainLimits(textColumns: readonly string[]): ExplainLimits {
  return (_, { isEverySeries }) => ({
    reason: null,
    caution: null,
    notes:
      isEverySeries && textColumns.length > 0
        ? [`The dataset's columns of text are left out: ${listNames(textColumns)}.`]
        : [],
    // The dataset is its own lasting record, even before it has been described.
    owesEarlierDays: true,
    hasNoRecord: false,
  });
}
