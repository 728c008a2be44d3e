import { SeicheError } from '#shared/domain/errors.ts';
import { FORECAST_FIELDS, frameTimeAt } from '#shared/domain/forecast.ts';
import { plural } from '#shared/text/text.ts';
import { formatUtc } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import { cutOut } from '#core/features/forecast/cut-out.ts';
import { newestRunFor } from '#core/features/forecast/runs.ts';
import type { SourceName } from '#core/features/forecast/sources/source.ts';
import { createSources } from '#core/features/forecast/sources/sources.ts';
import type { Examination } from './examination.ts';

/** Asks one service for the present frame of Lake Erie, past the cache and with no fallback. */
export async function examineForecast(
  { label, fetch, signal, clock }: Core,
  name: SourceName,
): Promise<Examination> {
  const source = createSources(label, { fetch, signal })[name];
  const area = source?.areas.erie;
  if (!area) throw new SeicheError('offline', 'No address is set.');
  const field = FORECAST_FIELDS.find((each) => label.forecast[each].some((listed) => listed === name));
  if (!field) throw new SeicheError('offline', 'The label uses it for no forecast.');

  const time = frameTimeAt(clock());
  const run = newestRunFor(time, clock(), source.readyAfter);
  const found = await source.read(area, { field, time, run });
  const subject = `Lake Erie's ${field} at ${formatUtc(time)}`;
  if (!found) throw new SeicheError('no-data', `It answers, but does not have ${subject}.`);

  const { values } = cutOut(found.grid, 'erie', field);
  const count = values.filter((value) => !Number.isNaN(value)).length;
  return {
    summary: `${plural(count, 'cell')} of ${subject}`,
    differences: [
      ...(count === 0 ? ['The reply has no values over the lake'] : []),
      ...(found.run < run ? [`The run of ${formatUtc(run)} is late, so an older one stood in`] : []),
    ],
  };
}
