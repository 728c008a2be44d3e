import type { HandlersOf } from '#shared/contract/contract.ts';
import { among } from '#core/library/fetch-series.ts';
import { readLevels } from '#core/library/profile-levels.ts';
import { fetchRecord } from '#core/library/selections.ts';
import { findCounterparts, readWindRose, readYears, seriesAt } from './analyses.ts';
import type { AnalysisContext } from './context.ts';
import { readHeatMap } from './heat-map/heat-map.ts';
import { findLakeRecords } from './lake-records.ts';
import { pointForecast } from './point-forecast.ts';

export function analysisHandlers(context: AnalysisContext): HandlersOf<'analysis'> {
  return {
    'analysis.counterparts': (ref) => findCounterparts(context, seriesAt(context, ref)),
    'analysis.lake': ({ lake }) => findLakeRecords(context, lake),
    'analysis.windRose': async (request) =>
      readWindRose(context.collections.libraryOf(request), request, await context.preferences.read()),
    'analysis.heatMap': (request) => readHeatMap(context.collections.libraryOf(request), request),
    'analysis.levels': (request) => readLevels(context.collections.libraryOf(request), request),
    'analysis.years': (request) => readYears(context, request),
    'analysis.fetchRecord': async (ref) => {
      const { platformKey, sources } = seriesAt(context, ref);
      const warnings = await fetchRecord(context, {
        platformKey,
        choose: among(sources),
        // A download's priority, so that the archive serves any chart first.
        access: { priority: 'bulk', signal: context.signal, retries: 2 },
      });
      return { warnings };
    },
    'analysis.forecast': (ref) =>
      pointForecast(context, context.catalog.platform(ref.platformKey), seriesAt(context, ref)),
  };
}
