import type { seriesCalls } from '#shared/contract/calls/series.ts';
import type { CallOutput } from '#shared/contract/contract.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import { inCollection } from '#core/library/in-collection.ts';
import type { Core } from '#core/app/core.ts';
import { saveChartImage } from './save-image.ts';
import { saveDownload, savePlotted } from './save-values.ts';
import type { Handlers } from '#core/app/handlers.ts';
import type { Host } from '#core/base/host.ts';
import { readCaveats } from '#core/library/plot-caveats.ts';
import { fetchPlot, readPlot } from './plot.ts';
import { fetchSelection, readSelection } from '#core/library/selections.ts';
import { statisticsOf } from '#core/library/statistics.ts';
import { readTablePage } from './table-page.ts';

export function seriesHandlers(
  core: Core,
  host: Host,
  onSaved: (file: SavedFile) => void,
): Pick<Handlers, keyof typeof seriesCalls> {
  const noted = (saved: CallOutput<'export.csv'>): CallOutput<'export.csv'> => {
    if (saved) onSaved(saved.file);
    return saved;
  };
  return {
    'observations.read': (selection) => readSelection(inCollection(core, selection), selection),
    'observations.fetch': async (selection) => ({
      warnings: await fetchSelection(inCollection(core, selection), selection),
    }),

    'plot.read': (request) => readPlot(inCollection(core, request), request),
    'plot.fetch': async (request) => ({ warnings: await fetchPlot(inCollection(core, request), request) }),
    'plot.statistics': (plotted) => statisticsOf(inCollection(core, plotted), plotted),
    'plot.caveats': (plotted) => readCaveats(inCollection(core, plotted), plotted),
    'plot.rows': (request) => readTablePage(inCollection(core, request), request),

    'export.csv': async (request) => noted(await saveDownload(inCollection(core, request), host, request)),
    'plot.export': async (request) => noted(await savePlotted(inCollection(core, request), host, request)),
    'plot.saveImage': async (request) => {
      const file = await saveChartImage(core, host, request);
      if (file) onSaved(file);
      return file;
    },
  };
}
