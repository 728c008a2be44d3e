import type { ReactElement } from 'react';
import type { Series } from '#shared/domain/model.ts';
import type { Thresholds } from '#shared/domain/thresholds.ts';
import { formatValue } from '#shared/domain/format-reading.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';

/** Without its series a threshold has no unit, so only its side is shown. */
export function AlertLimits({
  alert,
  series,
}: {
  alert: Thresholds;
  series: Series | undefined;
}): ReactElement {
  const system = useUnitSystem();
  const limit = (title: string, value: number | null): string[] =>
    value === null ? [] : [series ? `${title} ${formatValue(series, value, system)}` : title];
  return <span>{[...limit('Below min', alert.min), ...limit('Above max', alert.max)].join(' · ')}</span>;
}
