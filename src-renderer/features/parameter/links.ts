import type { Series } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { APP_LINK, parameterRoute } from '#shared/domain/routes.ts';
import { daysOf, type TimeRange } from '#shared/time/time.ts';
import { formatQuery } from '#renderer/ui/hooks/url-state.ts';
import type { Subject } from './page-state.ts';

export function routeTo(platformKey: PlatformKey, series: Series, query: URLSearchParams): string {
  return parameterRoute(platformKey, series) + (query.size > 0 ? `?${formatQuery(query)}` : '');
}

/** The page's query, narrowed to the days that a chart is zoomed in on. */
export function pictureQuery(query: URLSearchParams, zoom: TimeRange | null | undefined): URLSearchParams {
  if (!zoom) return query;
  const [startDate, endDate] = daysOf(zoom);
  const kept = [...query].filter(([name]) => name !== 'period' && name !== 'date');
  return new URLSearchParams({ ...Object.fromEntries(kept), startDate, endDate });
}

/**
 * To the label's web portal, which anyone can open, or else to Seiche, as for a series that the portal does
 * not list. Never to `seiche serve`, whose address is a secret.
 */
export function pageLink(
  portal: string | null,
  { platform, series }: Subject,
  query: URLSearchParams,
): string {
  const origin = portal !== null && series.parameterId !== null ? portal : APP_LINK;
  return origin + routeTo(platform.platformKey, series, query);
}
