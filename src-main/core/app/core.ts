import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import type { AppEvent } from '#shared/contract/contract.ts';
import { toFailure, type Failure } from '#shared/domain/errors.ts';
import type { IdentityProvider } from '#shared/domain/identity.ts';
import type { Label } from '#shared/domain/label.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { HOUR } from '#shared/time/time.ts';
import { Accounts } from '#core/features/account/accounts.ts';
import { ARCHIVE_POLICY, ArchiveClient, type ArchivePolicy } from '#core/clients/erddap/erddap-client.ts';
import { ArchiveSync } from '#core/sources/glos/archive-sync.ts';
import { Catalog } from '#core/library/catalog.ts';
import { Collections } from '#core/sources/glos/collection.ts';
import { FORECAST_POLICY, Forecasts, type ForecastPolicy } from '#core/features/forecast/forecasts.ts';
import type { Fetch } from '#core/base/http/exchange.ts';
import { Identity } from '#core/clients/identity/identity.ts';
import type { SecretStore } from '#core/clients/identity/secret-store.ts';
import { API_POLICY, createJsonGetter, type HttpPolicy } from '#core/base/http/json-getter.ts';
import { PortalClient } from '#core/clients/portal/portal-client.ts';
import { PreferenceKeeper } from '#core/features/preferences/preference-keeper.ts';
import { explainStorageError, isDamage, markSuspect } from '#core/store/database.ts';
import { openStorage } from '#core/store/storage.ts';
import type { SyncContext } from '#core/sources/glos/listing.ts';
import { SeriesSync } from '#core/sources/glos/api-sync.ts';
import { Syncer } from '#core/library/syncer.ts';
import type { Clock } from '#core/base/clock.ts';
import { openLog, traceOf } from '#core/base/log.ts';
import { UsageReporter } from '#core/features/usage/usage-reporter.ts';

/** All that the core knows of the world outside. */
export interface CoreOptions {
  folder: string;
  /** Shared by all of this user's Seiche processes, whatever their data folders. */
  lockFolder: string;
  /** The flags that would bring a command to this same library. */
  launchFlags: string[];
  label: Label;
  isSimulated: boolean;
  /** Null to stay offline. */
  fetch: Fetch | null;
  clock: Clock;
  emit: (event: AppEvent) => void;
  secrets: SecretStore;
  identityProvider?: IdentityProvider | null;
  httpPolicy?: HttpPolicy;
  archivePolicy?: ArchivePolicy;
  forecastPolicy?: ForecastPolicy;
}

export interface Core extends SyncContext, Required<Omit<CoreOptions, 'secrets' | 'identityProvider'>> {
  isOffline: boolean;
  /** Fires when the core closes. */
  signal: AbortSignal;
  /** Every request to the portal's API waits here for its turn. */
  apiLimit: LimitFunction;
  /** Both are null when the label has no archive. */
  archiveClient: ArchiveClient | null;
  archive: ArchiveSync | null;
  catalog: Catalog;
  forecasts: Forecasts;
  identity: Identity;
  accounts: Accounts;
  preferences: PreferenceKeeper;
  syncer: Syncer;
  seriesSync: Pick<SeriesSync, 'fetch'>;
  collections: Collections;
  usage: UsageReporter;
  close: () => Promise<void>;
}

export function openCore({
  fetch,
  secrets,
  identityProvider = null,
  httpPolicy = API_POLICY,
  archivePolicy = ARCHIVE_POLICY,
  forecastPolicy = FORECAST_POLICY,
  ...options
}: CoreOptions): Core {
  const { folder, lockFolder, label, clock, emit } = options;
  const log = openLog(folder, clock);
  const storage = openStorage({
    folder,
    clock,
    // The demo is one server, though it has another port at every start.
    addresses: options.isSimulated ? { api: null, erddap: null } : label.services,
    isOffline: fetch === null,
  });
  for (const notice of storage.notices) log.warn(notice);

  const closing = new AbortController();
  setMaxListeners(Infinity, closing.signal);
  const usage = new UsageReporter({
    ...options,
    fetch,
    policy: httpPolicy,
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

  const http = {
    fetch,
    policy: httpPolicy,
    log,
    signal: closing.signal,
    limit: pLimit(httpPolicy.concurrency),
  };
  const getJson = createJsonGetter(http);
  const context = { portal: new PortalClient(label.services.api, getJson), storage, clock, log, report };
  const syncer = new Syncer(context, emit);
  const catalog = new Catalog(storage.catalogReader, label.staleAfterHours * HOUR, clock);
  const onStored = (platformKey: PlatformKey): void => emit({ type: 'observations', platformKey });
  const url = label.services.erddap;
  const client =
    url === null
      ? null
      : new ArchiveClient({
          url,
          fetch,
          policy: archivePolicy,
          lockFolder,
          store: storage.archives,
          clock,
          log,
        });
  const forecasts = new Forecasts({ ...options, fetch, signal: closing.signal, policy: forecastPolicy, log });
  const identity = new Identity({
    ...options,
    ...http,
    provider: identityProvider,
    apiUrl: label.services.api,
    secrets,
  });
  const accounts = new Accounts({ ...context, catalog, identity, label, getJson, emit });
  return {
    ...options,
    ...context,
    fetch,
    httpPolicy,
    isOffline: fetch === null,
    signal: closing.signal,
    apiLimit: http.limit,
    archivePolicy,
    archiveClient: client,
    archive: client && new ArchiveSync({ client, storage, catalog, syncer, clock, onStored }),
    catalog,
    forecastPolicy,
    forecasts,
    identity,
    accounts,
    preferences: new PreferenceKeeper(accounts, storage.profile, emit),
    syncer,
    seriesSync: new SeriesSync({ ...context, catalog }, onStored),
    collections: new Collections({ ...context, catalog }, onStored),
    usage,
    close: async () => {
      closing.abort();
      await Promise.all([syncer.stop(), forecasts.idle()]);
      accounts.close();
      for (const database of storage.databases) database.close();
    },
  };
}
