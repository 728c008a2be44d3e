import type { seriesCalls } from '#shared/contract/calls/series.ts';
import type { CallInput, CallOutput, Handlers } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { PNG_DATA_URL } from '#shared/domain/map-data.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import type { Host } from '#core/base/host.ts';
import { chartStem } from '#core/export/file-names.ts';
import { saveWhole } from '#core/export/save-whole.ts';
import type { PreferenceKeeper } from '#core/features/preferences/preference-keeper.ts';
import { readCaveats } from '#core/library/caveats.ts';
import type { Collections } from '#core/library/collections.ts';
import type { Library } from '#core/library/library.ts';
import { fetchSelection, readSelection } from '#core/library/selections.ts';
import { statisticsOf } from '#core/library/statistics.ts';
import { fetchPlot, readPlot } from './plot.ts';
import { saveDownload, savePlotted } from './save-values.ts';
import { readTablePage } from './table-page.ts';

const SIGNATURES = { png: Buffer.from('89504e470d0a1a0a', 'hex'), svg: Buffer.from('<svg ') };

interface ChartContext extends Library {
  collections: Collections;
  preferences: PreferenceKeeper;
}

export function chartHandlers(
  context: ChartContext,
  host: Host,
  onSaved: (file: SavedFile) => void,
): Pick<Handlers, keyof typeof seriesCalls> {
  const noted = (saved: CallOutput<'export.csv'>): CallOutput<'export.csv'> => {
    if (saved) onSaved(saved.file);
    return saved;
  };
  return {
    'observations.read': (selection) => readSelection(context.collections.libraryOf(selection), selection),
    'observations.fetch': async (selection) => ({
      warnings: await fetchSelection(context.collections.libraryOf(selection), selection),
    }),

    'plot.read': (request) => readPlot(context.collections.libraryOf(request), request),
    'plot.fetch': async (request) => ({
      warnings: await fetchPlot(context.collections.libraryOf(request), request),
    }),
    'plot.statistics': (plotted) => statisticsOf(context.collections.libraryOf(plotted), plotted),
    'plot.caveats': (plotted) => readCaveats(context.collections.libraryOf(plotted), plotted),
    'plot.rows': (request) => readTablePage(context.collections.libraryOf(request), request),

    'export.csv': async (request) =>
      noted(await saveDownload(context.collections.libraryOf(request), host, request)),
    'plot.export': async (request) =>
      noted(
        await savePlotted(
          context.collections.libraryOf(request),
          host,
          request,
          await context.preferences.read(),
        ),
      ),
    'plot.saveImage': async (request) => {
      const file = await saveChartImage(context, host, request);
      if (file) onSaved(file);
      return file;
    },
  };
}

async function saveChartImage(
  library: Library,
  host: Host,
  { series, format, content }: CallInput<'plot.saveImage'>,
): Promise<SavedFile | null> {
  const bytes =
    format === 'png' ? Buffer.from(content.slice(PNG_DATA_URL.length), 'base64') : Buffer.from(content);
  if (!bytes.subarray(0, SIGNATURES[format].length).equals(SIGNATURES[format]))
    throw new SeicheError('invalid-input', `The image is not in ${format.toUpperCase()} format.`);
  return saveWhole(library, host, `${chartStem(series, library.clock())}.${format}`, (draft) =>
    draft.writeFile(bytes),
  );
}
