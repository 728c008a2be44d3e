import type { Counterpart } from '#shared/calls/analysis.ts';
import type { Series } from '#shared/model.ts';
import type { ChartPeriod } from '#shared/plot.ts';
import { APP_LINK, parameterRoute, ROUTES } from '#shared/routes.ts';
import { periodQuery } from '#renderer/ui/chart/period-choice.tsx';
import { formatQuery } from '#renderer/ui/url-state.ts';
import type { Subject } from './page-state.ts';

export function routeTo(datasetId: number, series: Series, query: URLSearchParams): string {
  return parameterRoute(datasetId, series) + (query.size > 0 ? `?${formatQuery(query)}` : '');
}

export function workspaceRoute(plotted: readonly Counterpart[], period: ChartPeriod): string {
  const query = new URLSearchParams({
    datasetIds: plotted.map(({ platform }) => platform.datasetId).join(),
    parameterIds: plotted
      .map(({ series }) => series.parameterId ?? series.name.replaceAll(',', '%2C'))
      .join(),
    ...periodQuery(period),
  });
  return `${ROUTES.workspace}?${formatQuery(query)}`;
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
  return origin + routeTo(platform.datasetId, series, query);
}

/** A mail link gets a subject and the page's link. */
export function issueLink(contact: string, { platform, series }: Subject, link: string): string {
  if (!contact.startsWith('mailto:') || contact.includes('?')) return contact;
  const subject = `Issue with ${series.title} at ${platform.name} (${platform.id})`;
  return `${contact}?subject=${encodeURIComponent(subject.toWellFormed())}&body=${encodeURIComponent(link)}`;
}
