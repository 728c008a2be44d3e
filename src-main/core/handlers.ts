import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import { SeicheError } from '#shared/errors.ts';
import type { Core } from './core.ts';
import { saveSelection } from './export/save-selection.ts';
import type { Host } from './host.ts';
import { fetchSelection, readSelection } from './series/selections.ts';
import { VERSION } from './system/version.ts';

export type Handlers = { [N in CallName]: (input: CallInput<N>) => CallOutput<N> | Promise<CallOutput<N>> };

export function createHandlers(core: Core, host: Host): Handlers {
  const { catalog, syncer, label, emit } = core;
  const { profile } = core.storage;
  return {
    'app.info': () => ({
      version: VERSION,
      label,
      isSimulated: core.isSimulated,
      isOffline: core.isOffline,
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
    'sync.now': () => syncer.sync({ force: true }),

    'platforms.list': () => catalog.summaries(),
    'platforms.get': ({ datasetId }) => ({
      ...catalog.platform(datasetId),
      series: catalog.series(datasetId),
    }),

    'observations.read': (selection) => readSelection(core, selection),
    'observations.fetch': async (selection) => ({ warnings: await fetchSelection(core, selection) }),

    'favorites.list': () => profile.favorites(),
    'favorites.set': ({ datasetId, isFavorite }) => {
      if (isFavorite) {
        profile.addFavorite(catalog.platform(datasetId).datasetId, core.clock());
        fetchSelection(core, { datasetId, period: '30d' }).catch(core.report);
      } else {
        profile.removeFavorite(datasetId);
      }
      emit({ type: 'changed', what: 'favorites' });
    },

    'preferences.get': () => profile.preferences(),
    'preferences.update': (changes) => {
      profile.updatePreferences(changes);
      emit({ type: 'changed', what: 'preferences' });
    },

    'export.csv': (request) => saveSelection(core, host, request),
    'export.reveal': ({ path }) => host.revealFile(path),
  };
}
