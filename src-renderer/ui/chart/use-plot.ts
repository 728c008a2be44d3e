import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo, type RefObject } from 'react';
import type { CallOutput } from '#shared/contract/contract.ts';
import { MAX_PLOT_COLUMNS, type Plot, type PlotRequest, type Plotted } from '#shared/domain/plot/plot.ts';
import { SECOND, type TimeRange } from '#shared/time/time.ts';
import { call, useCall, type Arguments } from '#renderer/data/queries.ts';
import { useFromWidth } from '../hooks/resize.ts';
import { useDebounced } from '../hooks/use-debounced.ts';
import { clampView, zoomView } from './view-range.ts';

/** Widths are rounded up to this, so that resizing seldom reads again. */
const COLUMN_STEP = 200;
/** The detail is this many views long, so that a short pan stays sharp. */
const DETAIL_VIEWS = 2;
const [DETAIL_DELAY, ABOUT_DELAY] = [60, 150];
/** Results are dropped soon, since every zoom leaves one in the cache. */
const SHORT_LIVED = { gcTime: 30 * SECOND };

/** The same object for as long as it has the same content, which must be plain JSON. */
export function useStable<T>(value: T): T {
  const json = JSON.stringify([value]);
  return useMemo(() => (JSON.parse(json) as [T])[0], [json]);
}

/** How many pixels an element has for a plot. It is 0 until that is known. */
export function useColumns(element: RefObject<HTMLElement | null>): number {
  return useFromWidth(
    element,
    (width) => Math.min(Math.ceil(width / COLUMN_STEP) * COLUMN_STEP, MAX_PLOT_COLUMNS / DETAIL_VIEWS),
    0,
  );
}

/** The whole period. The last one stays until the next has come. */
export function useOverview(request: PlotRequest, columns: number): UseQueryResult<Plot> {
  return useCall(
    'plot.read',
    { ...request, columns },
    { ...SHORT_LIVED, enabled: columns > 0, placeholderData: keepPreviousData },
  );
}

/** A finer plot around the zoomed range, within the period. */
export function useDetail(
  request: PlotRequest,
  columns: number,
  zoom: TimeRange | null,
  period: TimeRange | undefined,
): Plot | undefined {
  const settled = useDebounced(zoom, DETAIL_DELAY);
  const detail = settled && period && (clampView(zoomView(settled, DETAIL_VIEWS), period) ?? period);
  const { data } = useCall(
    'plot.read',
    { ...request, columns: columns * DETAIL_VIEWS, ...(detail && { detail }) },
    { ...SHORT_LIVED, enabled: Boolean(detail) && columns > 0, placeholderData: keepPreviousData },
  );
  return zoom && detail ? data : undefined;
}

/** Reads statistics or caveats after the chart has settled. Stale data is of the same series. */
export function useAbout<N extends 'plot.statistics' | 'plot.caveats'>(
  name: N,
  plotted: Plotted | null,
): { data: CallOutput<N> | undefined; isStale: boolean } {
  const settled = useDebounced(plotted, ABOUT_DELAY);
  const subject = JSON.stringify(settled?.series);
  const { data, isPlaceholderData } = useQuery<CallOutput<N>>({
    queryKey: [name, settled ?? { series: [] }],
    queryFn: settled ? () => call(name, ...([settled] as Arguments<N>)) : skipToken,
    ...SHORT_LIVED,
    meta: { subject },
    placeholderData: (previous, query) => (query?.meta?.subject === subject ? previous : undefined),
  });
  const own = subject === JSON.stringify(plotted?.series) ? data : undefined;
  return { data: own, isStale: !own || isPlaceholderData || settled !== plotted };
}
