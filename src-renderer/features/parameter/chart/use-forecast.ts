import { useQuery } from '@tanstack/react-query';
import type { ChartPeriod } from '#shared/domain/plot.ts';
import type { Period } from '#shared/time/ranges.ts';
import { DAY, HOUR } from '#shared/time/time.ts';
import { useCollection } from '#renderer/data/collection.ts';
import { KEPT_CURRENT } from '#renderer/data/kept.ts';
import { queryOf } from '#renderer/data/queries.ts';
import type { ChartForecast } from '#renderer/ui/chart/time-chart.tsx';
import type { Subject } from '../page-state.ts';

/** How far ahead each period looks, so that what was observed keeps most of the chart. */
const LEADS: Record<Period, number> = { '24h': 12 * HOUR, '7d': 3 * DAY, '30d': Infinity };

/** Null for a custom range or another collection status, and whenever the portal has none. */
export function useForecast({ platform, series }: Subject, period: ChartPeriod): ChartForecast | null {
  const of = { platformKey: platform.platformKey, name: series.name };
  const isWanted = !useCollection().collectionStatus && typeof period === 'string';
  const { data } = useQuery({
    ...queryOf('analysis.forecast', of),
    ...KEPT_CURRENT,
    enabled: isWanted,
  });
  if (!data || !isWanted) return null;
  const end = (data.times[0] ?? 0) + LEADS[period];
  const points = Array.from(data.times, (time, index) => ({ time, value: data.values[index] ?? NaN }));
  return { of, label: 'Model forecast for the area', points: points.filter(({ time }) => time < end) };
}
