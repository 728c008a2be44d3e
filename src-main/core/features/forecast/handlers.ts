import type { HandlersOf } from '#shared/contract/contract.ts';
import type { Environment } from '#core/base/environment.ts';
import type { Forecasts } from './forecasts.ts';

interface ForecastContext extends Pick<Environment, 'report'> {
  forecasts: Forecasts;
}

export function forecastHandlers({ forecasts, report }: ForecastContext): HandlersOf<'forecast'> {
  return {
    'forecast.frame': (request) => forecasts.frame(request),
    'forecast.prefetch': (request) => {
      forecasts.prefetch(request).catch(report);
    },
  };
}
