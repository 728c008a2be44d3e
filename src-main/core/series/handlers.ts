import type { seriesCalls } from '#shared/calls/series.ts';
import type { SavedFile } from '#shared/model.ts';
import type { Core } from '../core.ts';
import { saveSelection } from '../export/save-selection.ts';
import type { Handlers } from '../handlers.ts';
import type { Host } from '../host.ts';
import { fetchSelection, readSelection } from './selections.ts';

export function seriesHandlers(
  core: Core,
  host: Host,
  onSaved: (file: SavedFile) => void,
): Pick<Handlers, keyof typeof seriesCalls> {
  return {
    'observations.read': (selection) => readSelection(core, selection),
    'observations.fetch': async (selection) => ({ warnings: await fetchSelection(core, selection) }),

    'export.csv': async (request) => {
      const saved = await saveSelection(core, host, request);
      if (saved) onSaved(saved.file);
      return saved;
    },
  };
}
