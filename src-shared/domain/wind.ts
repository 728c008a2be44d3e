import type { Series } from './model.ts';
import { speedFor } from './speeds.ts';

export function isWindDirection({ standardName, profiling }: Series): boolean {
  return /^wind_(from|to)_direction$/.test(standardName ?? '') && !profiling;
}

/** The speed that a rose pairs with a direction: its own, or failing that any anemometer's on the platform. */
export function windSpeedFor<S extends Series>(direction: Series, series: readonly S[]): S | undefined {
  return (
    speedFor(direction, series) ??
    series.find(({ standardName, profiling }) => standardName === 'wind_speed' && !profiling)
  );
}
