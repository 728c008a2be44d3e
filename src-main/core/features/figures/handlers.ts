import type { HandlersOf } from '#shared/contract/contract.ts';
import { figureOptions } from '#shared/figure/settings.ts';
import type { Host } from '#core/base/host.ts';
import { chartStem } from '#core/export/file-names.ts';
import { saveWhole } from '#core/export/save-whole.ts';
import { quoteWord } from '#core/features/downloads/command-line.ts';
import type { Library } from '#core/library/library.ts';

export function figureHandlers(context: Library, host: Host): HandlersOf<'figure'> {
  return {
    'figure.options': (settings) =>
      ['--figure', 'figure.svg', ...figureOptions(settings)]
        .map((word) => quoteWord(word, process.platform))
        .join(' '),
    'figure.save': ({ series, svg }) => {
      const stem = chartStem(series, context.clock()).replace('chart', 'figure');
      return saveWhole(context, host, `${stem}.svg`, (draft) => draft.writeFile(svg));
    },
  };
}
