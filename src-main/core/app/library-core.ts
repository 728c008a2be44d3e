import { setMaxListeners } from 'node:events';
import { toFailure, type Failure } from '#shared/domain/errors.ts';
import { GLOS } from '#shared/domain/platform-key.ts';
import { STARTING_STATUS, type SyncStatus } from '#shared/domain/sync-status.ts';
import type { Environment } from '#core/base/environment.ts';
import { type HttpPolicy, HttpClient, API_POLICY } from '#core/base/http/http-client.ts';
import { openLog, traceOf } from '#core/base/log.ts';
import { TrueClock } from '#core/base/true-clock.ts';
import { Waits } from '#core/base/waits.ts';
import { ARCHIVE_POLICY, ErddapClient, type ArchivePolicy } from '#core/clients/erddap/erddap-client.ts';
import { PortalClient } from '#core/clients/portal/portal-client.ts';
import { SOURCE_POLICY, SourceClient, type SourcePolicy } from '#core/clients/source-client.ts';
import { UsageReporter } from '#core/features/usage/usage-reporter.ts';
import { Catalog } from '#core/library/catalog.ts';
import { findSource, type Library } from '#core/library/library.ts';
import { ReplyCache } from '#core/library/reply-cache.ts';
import { Syncer } from '#core/library/syncer.ts';
import { glosSource } from '#core/sources/glos/glos.ts';
import type { SourceFactory, SourceContext } from '#core/sources/source.ts';
import { explainStorageError, isDamage, markSuspect } from '#core/store/faults.ts';
import { openStorage, type Storage } from '#core/store/storage.ts';
import { AddedSources } from './added-sources.ts';
import { OTHER_SOURCES } from './sources.ts';

export interface LibraryCoreOptions extends Omit<
  Environment,
  'isOffline' | 'trueClock' | 'waits' | 'log' | 'signal' | 'report'
> {
  httpPolicy?: HttpPolicy;
  archivePolicy?: ArchivePolicy;
  sourcePolicy?: SourcePolicy;
  /** Sources to use besides the built-in ones. */
  moreSources?: readonly SourceFactory[];
}

/** The library and its sources. Most commands need no more, and start sooner without the rest of the `Core`. */
export interface LibraryCore extends Environment, Library {
  storage: Storage;
  archivePolicy: ArchivePolicy;
  http: HttpClient;
  portal: PortalClient;
  /** Null when the label has no archive. */
  erddap: ErddapClient | null;
  connect: SourceContext['connect'];
  syncer: Syncer;
  addedSources: AddedSources;
  usage: UsageReporter;
  /** Ends all work, and leaves the databases open. */
  stop: () => Promise<void>;
  close: () => Promise<void>;
}

export function openLibraryCore({
  fetch: plainFetch,
  clock: ownClock,
  httpPolicy = API_POLICY,
  archivePolicy = ARCHIVE_POLICY,
  sourcePolicy = SOURCE_POLICY,
  moreSources = [],
  ...given
}: LibraryCoreOptions): LibraryCore {
  const { folder, label, emit } = given;
  const closing = new AbortController();
  setMaxListeners(Infinity, closing.signal);
  // Opening the library can itself be a wait, before there is a syncer to ask.
  let statusNow = (): SyncStatus => ({ ...STARTING_STATUS, waits: waits.reasons() });
  const announceStatus = (): void => {
    if (!closing.signal.aborted) emit({ type: 'sync', status: statusNow() });
  };
  const [trueClock, waits] = [new TrueClock(ownClock, announceStatus), new Waits(announceStatus)];
  const [clock, fetch] = [trueClock.now, plainFetch && trueClock.watching(plainFetch, label.services)];
  const options = { ...given, clock, trueClock, waits };
  const log = openLog(folder, clock);
  const storage = openStorage({
    folder,
    clock,
    // The demo's port changes at every start, so its address is not recorded as the library's server.
    addresses: options.isSimulated ? { api: null, erddap: null } : label.services,
    isOffline: fetch === null,
    waits,
  });
  for (const notice of storage.notices) log.warn(notice);
  const lastSync = storage.catalogReader.clockMark();
  if (lastSync) trueClock.restore(lastSync);

  const http = new HttpClient({
    fetch,
    log,
    signal: closing.signal,
    waits,
    policy: httpPolicy,
    apiUrl: label.services.api,
  });
  const usage = new UsageReporter({
    ...options,
    http,
    isOffline: fetch === null,
    signal: closing.signal,
    profile: storage.profile,
    log,
  });
  const report = (error: unknown): Failure => {
    if (closing.signal.aborted) return { code: 'core-unavailable', message: 'Seiche is closing.' };
    if (isDamage(error)) storage.databases.forEach(markSuspect);
    const failure = toFailure(explainStorageError(error));
    if (/^(internal|storage|file)/.test(failure.code)) log.error(traceOf(error));
    usage.noteError(error);
    return failure;
  };

  const portal = new PortalClient(label.services.api, http);
  const connectErddap = (url: string, sourceId: string): ErddapClient =>
    new ErddapClient({ ...options, url, sourceId, fetch, policy: archivePolicy, bans: storage.bans, log });
  const client = label.services.erddap === null ? null : connectErddap(label.services.erddap, GLOS);
  const environment = { ...options, fetch, isOffline: fetch === null, log, signal: closing.signal, report };
  const catalog: Catalog = new Catalog(
    storage.catalogReader,
    (id) => findSource(library, id),
    (platformKey) => storage.exclusions.of(platformKey),
    clock,
  );
  const context: SourceContext = {
    ...environment,
    storage,
    connect: (key) => {
      const root = label.services[key];
      // The demo is on this computer, and nobody gains by a gap between requests to it.
      const policy = options.isSimulated ? { ...sourcePolicy, gap: 0 } : sourcePolicy;
      return root === null ? null : new SourceClient({ ...environment, storage, key, root, policy });
    },
    seriesOf: (platformKey) => catalog.series(platformKey),
    relist: (sourceId) => syncer.sync({ force: true, sourceId }),
  };
  const sources = [
    glosSource({ ...context, portal }, client),
    ...[...OTHER_SOURCES, ...moreSources].flatMap((create) => create(context) ?? []),
  ];
  const { observations, dismissals } = storage;
  const replies = new ReplyCache(storage, environment);
  const library: Library = { ...environment, catalog, observations, dismissals, replies, sources };
  const syncer: Syncer = new Syncer({ ...environment, storage }, sources);
  statusNow = () => syncer.status();
  const addedSources = new AddedSources({ ...environment, ...context, sources, syncer, connectErddap });

  const stop = async (): Promise<void> => {
    closing.abort();
    await syncer.stop();
  };
  return {
    ...environment,
    ...library,
    storage,
    http,
    archivePolicy,
    portal,
    erddap: client,
    connect: context.connect,
    syncer,
    addedSources,
    usage,
    stop,
    close: async () => {
      await stop();
      for (const database of storage.databases) database.close();
    },
  };
}
