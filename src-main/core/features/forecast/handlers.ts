import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';

export function forecastHandlers({ forecasts, report }: Core): HandlersOf<'forecast'> {
  return {
    'forecast.frame': (request) => forecasts.frame(request),
    'forecast.prefetch': (request) => {
      forecasts.prefetch(request).catch(report);
    },
  };
}
