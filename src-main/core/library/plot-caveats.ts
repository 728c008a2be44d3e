import type { Caveats, Plotted } from '#shared/domain/plot.ts';
import type { Core } from '#core/app/core.ts';
import { caveatsOf } from './caveats.ts';
import { describeSpans } from './gaps.ts';
import { resolveSeries } from './read-series.ts';

/** In the words that a screen, its picture and its file's toast all use. */
export function readCaveats(core: Core, { series, range }: Plotted): Caveats {
  const { notes, missing } = caveatsOf(core, resolveSeries(core, series), range);
  return {
    notes,
    missing: missing.length > 0 ? `Partial: values are missing for ${describeSpans(missing)}.` : null,
  };
}
