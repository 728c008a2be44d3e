import { trimNoise } from '../../units/numbers.ts';
import type { Series } from '../model.ts';

/** Null where an alert does not watch that side. */
export interface Thresholds {
  min: number | null;
  max: number | null;
}

export type Side = 'above' | 'below';

export type AlertableSeries<S extends Series = Series> = S & {
  standardName: string;
  alertBounds: NonNullable<Series['alertBounds']>;
};

export function isAlertable<S extends Series>(series: S): series is AlertableSeries<S> {
  const { standardName, isListed, alertBounds, profiling, hidden } = series;
  return standardName !== null && isListed && alertBounds !== null && !profiling && !hidden;
}

/** A value exactly at a threshold has not crossed it, whatever noise a conversion left in either. */
export function sideOf(value: number, { min, max }: Thresholds): Side | null {
  if (max !== null && trimNoise(value) > trimNoise(max)) return 'above';
  return min !== null && trimNoise(value) < trimNoise(min) ? 'below' : null;
}
