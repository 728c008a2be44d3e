import type { Core } from '../core.ts';
import type { HandlersOf } from '../handlers.ts';

export function forecastHandlers({ forecasts, report }: Core): HandlersOf<'forecast'> {
  return {
    'forecast.frame': (request) => forecasts.frame(request),
    'forecast.prefetch': (request) => {
      forecasts.prefetch(request).catch(report);
    },
  };
}
