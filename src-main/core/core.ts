import { setMaxListeners } from 'node:events';
import type { AppEvent } from '#shared/contract.ts';
import { toFailure, type Failure } from '#shared/errors.ts';
import type { Label } from '#shared/label.ts';
import { HOUR } from '#shared/time.ts';
import { Catalog } from './catalog/catalog.ts';
import { API_POLICY, createJsonGetter, type Fetch, type GetJson, type HttpPolicy } from './portal/http.ts';
import { PortalClient } from './portal/portal-client.ts';
import { explainStorageError, isDamage, markSuspect } from './store/database.ts';
import { openStorage } from './store/storage.ts';
import type { SyncContext } from './sync/catalog-sync.ts';
import { SeriesSync } from './sync/series-sync.ts';
import { Syncer } from './sync/syncer.ts';
import type { Clock } from './system/clock.ts';
import { openLog, traceOf } from './system/log.ts';

/** All that the core knows of the world outside. */
export interface CoreOptions {
  folder: string;
  label: Label;
  isSimulated: boolean;
  /** Null to stay offline. */
  fetch: Fetch | null;
  clock: Clock;
  emit: (event: AppEvent) => void;
  httpPolicy?: HttpPolicy;
}

export interface Core extends SyncContext, Pick<CoreOptions, 'folder' | 'label' | 'isSimulated' | 'emit'> {
  isOffline: boolean;
  getJson: GetJson;
  catalog: Catalog;
  syncer: Syncer;
  seriesSync: SeriesSync;
  close: () => Promise<void>;
}

export function openCore({ fetch, httpPolicy = API_POLICY, ...options }: CoreOptions): Core {
  const { folder, label, clock, emit } = options;
  const log = openLog(folder, clock);
  const storage = openStorage(folder, clock);
  for (const notice of storage.notices) log.warn(notice);

  const closing = new AbortController();
  setMaxListeners(Infinity, closing.signal);
  const report = (error: unknown): Failure => {
    if (closing.signal.aborted) return { code: 'core-unavailable', message: 'Seiche is closing.' };
    if (isDamage(error)) storage.databases.forEach(markSuspect);
    const failure = toFailure(explainStorageError(error));
    if (/^(internal|storage|file)/.test(failure.code)) log.error(traceOf(error));
    return failure;
  };

  const getJson = createJsonGetter({ fetch, policy: httpPolicy, log, signal: closing.signal });
  const context = { portal: new PortalClient(label.services.api, getJson), storage, clock, log, report };
  const syncer = new Syncer(context, emit);
  return {
    ...options,
    ...context,
    isOffline: fetch === null,
    getJson,
    catalog: new Catalog(storage.catalogReader, label.staleAfterHours * HOUR, clock),
    syncer,
    seriesSync: new SeriesSync(context, (datasetId) => emit({ type: 'observations', datasetId })),
    close: async () => {
      closing.abort();
      await syncer.stop();
      for (const database of storage.databases) database.close();
    },
  };
}
