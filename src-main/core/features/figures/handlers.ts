import type { HandlersOf } from '#shared/contract/contract.ts';
import { figureOptions } from '#shared/figure/settings.ts';
import { SECOND } from '#shared/time/time.ts';
import type { Environment } from '#core/base/environment.ts';
import type { Host } from '#core/base/host.ts';
import { chartStem } from '#core/export/file-names.ts';
import { saveWhole } from '#core/export/save-whole.ts';
import type { AnalysisContext } from '#core/features/analysis/context.ts';
import { commandLine, quoteWord } from '#core/features/downloads/command-line.ts';
import { chartWords } from './chart-command.ts';
import { chartFigure } from './chart-figure.ts';

type FigureContext = AnalysisContext & Pick<Environment, 'launchFlags'>;

export function figureHandlers(context: FigureContext, host: Host): HandlersOf<'figure'> {
  return {
    'figure.chart': async (asked) => {
      // A command names whole seconds, and must give the same figure.
      const up = (time: number): number => Math.ceil(time / SECOND) * SECOND;
      const request = { ...asked, range: { start: up(asked.range.start), end: up(asked.range.end) } };
      const library = context.collections.libraryOf(request);
      const drawn = await chartFigure(
        library,
        request,
        request.screen ? await context.preferences.read() : null,
      );
      const hasCommand = !request.screen && !request.collectionStatus;
      return {
        ...drawn,
        command: hasCommand ? commandLine([...chartWords(library, request), ...context.launchFlags]) : null,
      };
    },
    'figure.options': (settings) =>
      figureOptions(settings)
        .map((word) => quoteWord(word, process.platform))
        .join(' '),
    'figure.save': ({ series, svg }) => {
      const stem = chartStem(series, context.clock()).replace('chart', 'figure');
      return saveWhole(context, host, `${stem}.svg`, (draft) => draft.writeFile(svg));
    },
  };
}
