// A time-series dataset that the user has added, from any ERDDAP server.
import { parseDatasetAddress, stationOf } from '#shared/domain/added-sources.ts';
import { hasCode } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { listNames } from '#shared/text/text.ts';
import { DAY, isFresh, MINUTE } from '#shared/time/time.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { Archive } from '#core/sources/archive/archive.ts';
import { ArchiveSync } from '#core/sources/archive/archive-sync.ts';
import { unreadFlagNotes } from '#core/sources/archive/notes.ts';
import type { CatalogPart, ExplainLimits, Latest, Source, SourceContext } from '#core/sources/source.ts';
import type { AddedSource } from '#core/store/added-source-store.ts';
import { ofStation, type Dataset } from './dataset.ts';
import { FEW_STATIONS, latestReadings } from './latest-readings.ts';
import { listStations } from './stations.ts';

const RECENT_DAYS = 7;
/** Many datasets are rebuilt only once a day. */
const STALE_AFTER = 2 * DAY;
/** Finding the last row of each of many stations is real work for a server. */
const MANY_STATIONS_INTERVAL = 14 * MINUTE;

const recentSince = (now: number): number => now - RECENT_DAYS * DAY;

export interface ErddapContext extends SourceContext {
  added: AddedSource;
  dataset: Dataset;
  /** For the requests of a sync. */
  access: Access;
  /** The stations, if they were listed a moment ago to check the dataset. */
  listing?: CatalogPart;
}

export function erddapSource(context: ErddapContext): Source {
  const { added, dataset, storage, access, clock, isOffline } = context;
  const { name, title, address } = added;
  const sync = new ArchiveSync({ ...context, archive: stationArchive(context) });
  const unused = context.listing ? [context.listing] : [];
  return {
    id: name,
    staleAfter: STALE_AFTER,
    facts: { title, shortTitle: name, erddapPage: address, recentDays: RECENT_DAYS },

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

function stationArchive({ added, dataset, storage }: ErddapContext): Archive {
  // The one station of a dataset whose rows name none goes by the dataset's id.
  const isWholeDataset = (platformKey: PlatformKey): boolean =>
    stationOf(platformKey) === dataset.id && storage.catalogReader.platforms(added.name).length === 1;
  return {
    async info(_, access, isDoubted) {
      const description = await dataset.describe(access, isDoubted);
      storage.addedSources.requireCurrent(added);
      const textColumns = description.textColumns.filter(
        (name) => name !== description.station?.name && !description.stationColumns.includes(name),
      );
      return { ...description, textColumns };
    },
    async window(platformKey, columns, wanted, sizer, access) {
      const { station } = await dataset.describe(access);
      const constraints =
        station && !isWholeDataset(platformKey) ? [ofStation(station, stationOf(platformKey))] : [];
      return dataset.client.window(dataset.id, columns, wanted, sizer, access, constraints);
    },
    recentSince,
  };
}

/** Another Seiche can remove the source between two batches, and its series' ids then go to others. */
function* whileCurrent<T>({ added, storage }: ErddapContext, batches: Iterable<T>): Generator<T> {
  for (const batch of batches) {
    storage.addedSources.requireCurrent(added);
    yield batch;
  }
}

function latestFetcher({ added, dataset, storage, access, clock }: ErddapContext): () => Promise<Latest> {
  const { catalogReader, catalogWriter } = storage;
  let askedAt: number | null = null;

  const ask = async (isDoubted: boolean): Promise<Latest> => {
    storage.addedSources.requireCurrent(added);
    const platforms = catalogReader.platforms(added.name);
    const [first] = platforms;
    if (!first || (platforms.length > FEW_STATIONS && isFresh(askedAt, MANY_STATIONS_INTERVAL, clock())))
      return { readings: [] };
    const description = await dataset.describe(access, isDoubted);
    const occasion = { sourceName: added.name, platforms, access, now: clock() };
    const readings = await latestReadings(dataset, description, occasion);
    storage.addedSources.requireCurrent(added);
    askedAt = clock();
    // A column that is new or renamed has no series for its readings until the stations are listed again.
    const listed = catalogReader.seriesOf(first.platformKey).filter(({ isListed }) => isListed);
    if (description.measurements.some(({ name }) => !listed.some((series) => series.name === name)))
      catalogWriter.markSynced(`${added.name} catalog`, 0);
    return { readings };
  };
  return () =>
    ask(false).catch((error: unknown) => {
      if (!hasCode(error, 'bad-query')) throw error;
      return ask(true);
    });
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
