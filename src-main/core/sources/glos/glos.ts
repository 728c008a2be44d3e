// GLOS has two services: an API with the catalog and the last 29 days, and an archive with all the rest.
import { GLOS, type PlatformKey } from '#shared/domain/platform-key.ts';
import { HOUR } from '#shared/time/time.ts';
import { abortable } from '#core/base/abortable.ts';
import type { ErddapClient } from '#core/clients/erddap/erddap-client.ts';
import { ArchiveSync, ARCHIVE_MAX_AGE } from '#core/sources/archive/archive-sync.ts';
import { unreadFlagNotes } from '#core/sources/archive/notes.ts';
import type { FetchRequest, Receiver, ExplainLimits, Credit, Source } from '#core/sources/source.ts';
import { API_WINDOW_DAYS, apiWindowStart } from './api-plan.ts';
import { type GlosContext, ApiSync } from './api-sync.ts';
import { CollectionSync } from './collection.ts';
import { glosArchive } from './glos-archive.ts';
import { type Findings, explainLimits } from './limits.ts';
import { listCatalog, fetchLatest, bySensor } from './listing.ts';

const dataServerPage = (erddap: string, id: string): string => `${erddap}/tabledap/${id}.html`;

/** `client` is null when the label names no archive. */
export function glosSource(context: GlosContext, client: ErddapClient | null): Source {
  const { label, storage, portal, clock } = context;
  const api = new ApiSync(context);
  const archive = client && new ArchiveSync({ ...context, archive: glosArchive(context, client) });

  const common = {
    id: GLOS,
    staleAfter: label.staleAfterHours * HOUR,
    facts: {
      title: 'Great Lakes Observing System (GLOS)',
      shortTitle: 'GLOS',
      erddapPage: label.services.erddap && dataServerPage(label.services.erddap, '{id}'),
      recentDays: API_WINDOW_DAYS,
    },
    summaryOf: (platformKey: PlatformKey) => portal.summaryAttribute(platformKey),
    list: () => listCatalog(context),
    recentSince: apiWindowStart,
    credit: (platformKey: PlatformKey) => creditOf(context, platformKey),
  };
  return {
    ...common,
    latest: () => fetchLatest(context),
    fetch: async (request, receiver) => {
      if (request.purpose === 'file') return fetchForFile(context, { api, archive }, request, receiver);
      await fetchForScreen(
        context,
        { api, archive: request.purpose === 'glance' ? null : archive },
        request,
        receiver,
      );
      return undefined;
    },
    recordOf: (platformKey, series) =>
      archive && series?.archiveColumn !== null ? storage.archives.find(platformKey) : null,
    ...(archive && { describe: (platformKey, access) => archive.describe(platformKey, access) }),
    notesOn: (platformKey) => unreadFlagNotes(storage.archives.find(platformKey)),
    inCollection: (status) => {
      const collection = new CollectionSync(status, context);
      return {
        ...common,
        latest: async () => ({
          readings: (await portal.latestWithStatus(status, clock)).records.map(bySensor),
        }),
        fetch: (request, receiver) => collection.fetch(request, receiver),
        recordOf: () => null,
      };
    },
  };
}

interface Services {
  api: ApiSync;
  archive: ArchiveSync | null;
}

/** Asks both services at once, so that a chart has the API's days while the archive is still answering. */
async function fetchForScreen(
  { clock, report }: GlosContext,
  { api, archive }: Services,
  request: FetchRequest,
  receiver: Receiver,
): Promise<void> {
  const isAllInApi =
    request.ranges.every(({ start }) => start >= apiWindowStart(clock())) &&
    receiver.series().every(({ isListed }) => isListed);
  const steps = [
    api.fetch(request, receiver),
    archive?.fetch({ ...request, maxAge: ARCHIVE_MAX_AGE, receiver }).catch((error: unknown) => {
      if (!isAllInApi) throw error;
      receiver.warn([`The newest quality flags and depths could not be fetched. ${report(error).message}`]);
    }) ?? Promise.resolve(),
  ];
  await Promise.allSettled(steps);
  await Promise.all(steps);
}

/** The archive first, then the API for what that leaves. */
async function fetchForFile(
  { storage, isOffline, clock }: GlosContext,
  { api, archive }: Services,
  request: FetchRequest,
  receiver: Receiver,
): Promise<ExplainLimits> {
  const { platformKey, ranges, access } = request;
  let found: Findings['archive'] = archive ? 'unknown' : 'not-configured';
  const fail = (error: unknown): void => receiver.fail(error);
  if (!isOffline) {
    await archive
      ?.fetch({ ...request, receiver })
      .then((isPresent) => (found = isPresent ? 'present' : 'absent'), fail);
    await abortable(api.fetch(request, receiver), access.signal).catch(fail);
  }
  const textColumns = storage.archives.find(platformKey)?.textColumns ?? [];
  return explainLimits({ archive: found, isOffline, ranges, now: clock(), textColumns });
}

function creditOf({ storage, label: { services } }: GlosContext, platformKey: PlatformKey): Credit {
  // Seiche 0.1.0 did not record the servers, so until a service is next used the label has to stand in.
  const api = storage.servers.addressOf('api') ?? services.api;
  const erddap = storage.servers.addressOf('erddap') ?? (api === services.api ? services.erddap : null);
  const archive = storage.archives.find(platformKey);
  return {
    publisher: `Great Lakes Observing System, dataset ${platformKey}`,
    address: archive && erddap ? dataServerPage(erddap, platformKey) : api,
    institution: archive?.institution ?? null,
    // Only the archive states a license.
    license: archive?.license ?? "As set by the platform's owner.",
    servers: { api, erddap },
  };
}
