import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import { SeicheError } from '#shared/errors.ts';
import type { SavedFile } from '#shared/model.ts';
import { accountHandlers } from './account/handlers.ts';
import { desktopHandlers } from './alerts/handlers.ts';
import { analysisHandlers } from './analysis/handlers.ts';
import { backupHandlers } from './backup/handlers.ts';
import { platformHandlers } from './catalog/handlers.ts';
import type { Core } from './core.ts';
import { datasetHandlers } from './datasets/handlers.ts';
import { downloadHandlers } from './downloads/handlers.ts';
import { isBeingDownloaded } from './downloads/jobs.ts';
import { forecastHandlers } from './forecast/handlers.ts';
import { groupHandlers } from './groups/handlers.ts';
import type { Host } from './host.ts';
import { iceHandlers } from './ice/handlers.ts';
import { identityHandlers } from './identity/handlers.ts';
import { kioskHandlers } from './kiosk/handlers.ts';
import type { Kiosk } from './kiosk/kiosk.ts';
import { listHoldings } from './library/holdings.ts';
import { mapDataHandlers } from './map-data/handlers.ts';
import { preferenceHandlers } from './preferences/handlers.ts';
import { searchHandlers } from './search/handlers.ts';
import { seriesHandlers } from './series/handlers.ts';
import { fetchArchived, fetchRecent } from './sync/keep-current.ts';
import { VERSION } from './system/version.ts';
import { updateHandlers } from './updates/handlers.ts';
import { usageHandlers } from './usage/handlers.ts';
import { workspaceHandlers } from './workspaces/handlers.ts';

export type Handlers = { [N in CallName]: (input: CallInput<N>) => CallOutput<N> | Promise<CallOutput<N>> };

/** Those of the calls whose names begin with one of these words. */
export type HandlersOf<Area extends string> = Pick<Handlers, Extract<CallName, `${Area}.${string}`>>;

export function createHandlers(core: Core, host: Host, kiosk: Kiosk): Handlers {
  const { catalog, syncer, label, emit } = core;
  const { profile } = core.storage;
  const savedPaths = new Set<string>();
  const onSaved = (file: SavedFile): void => {
    if (file.place === 'disk') savedPaths.add(file.path);
  };
  return {
    ...platformHandlers(core),
    ...seriesHandlers(core, host, onSaved),
    ...analysisHandlers(core),
    ...workspaceHandlers(core),
    ...downloadHandlers(core, host),
    ...forecastHandlers(core),
    ...accountHandlers(core),
    ...identityHandlers(core),
    ...preferenceHandlers(core),
    ...desktopHandlers(core, host),
    ...mapDataHandlers(core, host, onSaved),
    ...datasetHandlers(core),
    ...searchHandlers(core),
    ...groupHandlers(core),
    ...iceHandlers(core, host, onSaved),
    ...usageHandlers(core),
    ...kioskHandlers(core, host, kiosk, onSaved),
    ...updateHandlers(core, host),
    ...backupHandlers(core, host, kiosk, onSaved),

    'app.info': () => ({
      version: VERSION,
      label,
      isSimulated: core.isSimulated,
      isOffline: core.isOffline,
      isDesktop: host.isDesktop,
      isKiosk: kiosk.isRunning,
      canLeaveDemo: host.canLeaveDemo,
      dataFolder: core.folder,
      notices: core.storage.notices,
    }),
    'app.setDemo': ({ enabled }) => {
      if (!enabled && !host.canLeaveDemo)
        throw new SeicheError('invalid-input', 'There is no demo to leave.');
      return host.setDemo(enabled);
    },

    'sync.status': () => syncer.status(),
    'sync.now': () => (core.isOffline ? syncer.status() : syncer.sync({ force: true })),

    'export.reveal': ({ path }) => {
      if (!savedPaths.has(path))
        throw new SeicheError('invalid-input', 'Seiche shows only files that it has saved.');
      return host.revealFile(path);
    },

    'library.list': () => listHoldings(core),
    'library.keep': ({ platformKey, isKept }) => {
      profile.setKept(catalog.platform(platformKey).platformKey, isKept);
      if (isKept)
        fetchRecent(core, platformKey)
          .then(() => fetchArchived(core, platformKey))
          .catch(core.report);
      emit({ type: 'changed', what: 'library' });
    },
    'library.remove': ({ platformKey }) => {
      if (isBeingDownloaded(core, platformKey))
        throw new SeicheError(
          'invalid-input',
          'A download is using this platform. Let it finish, or cancel it.',
        );
      profile.setKept(platformKey, false);
      core.storage.holdings.remove(platformKey);
      emit({ type: 'observations', platformKey });
    },
  };
}
