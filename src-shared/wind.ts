import type { Series } from './model.ts';

export function isWindDirection({ standardName, profiling }: Series): boolean {
  return /^wind_(from|to)_direction$/.test(standardName ?? '') && !profiling;
}

/** The speed that goes with a direction: where there are several anemometers, the one at its height and channel. */
export function windSpeedFor<S extends Series>(direction: Series, series: readonly S[]): S | undefined {
  const speeds = series.filter(({ standardName, profiling }) => standardName === 'wind_speed' && !profiling);
  const level = speeds.filter(({ depth }) => depth === direction.depth);
  return level.find(({ channel }) => channel === direction.channel) ?? level[0] ?? speeds[0];
}
