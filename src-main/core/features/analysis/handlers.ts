import { inCollection } from '#core/library/in-collection.ts';
import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import { fetchRecord } from '#core/library/fetch-record.ts';
import { readHeatMap, readWindRose, readYears, seriesAt } from './analyses.ts';
import { findCounterparts } from './counterparts.ts';
import { pointForecaster } from './point-forecast.ts';

export function analysisHandlers(core: Core): HandlersOf<'analysis'> {
  const forecastFor = pointForecaster(core);
  return {
    'analysis.counterparts': (ref) => findCounterparts(core, seriesAt(core, ref)),
    'analysis.windRose': (request) => readWindRose(inCollection(core, request), request),
    'analysis.heatMap': (request) => readHeatMap(inCollection(core, request), request),
    'analysis.years': (request) => readYears(core, request),
    'analysis.fetchRecord': async (ref) => {
      const { platformKey, sources } = seriesAt(core, ref);
      const warnings = await fetchRecord(core, {
        platformKey,
        series: sources,
        isWanted: ({ name }) => sources.some((source) => source.name === name),
        // A download's priority, so that the archive serves any chart first.
        access: { priority: 'bulk', signal: core.signal, retries: 2 },
      });
      return { warnings };
    },
    'analysis.forecast': (ref) => forecastFor(core.catalog.platform(ref.platformKey), seriesAt(core, ref)),
  };
}
