import type { ForecastField } from '#shared/domain/forecast.ts';
import type { Label } from '#shared/domain/label.ts';

/** Whether there is a service to ask for this field. */
export function canFetchForecast(
  field: ForecastField,
  { forecast, services }: Label,
  isOffline: boolean,
): boolean {
  return !isOffline && forecast[field].some((source) => services[source] !== null);
}
