import { APP_LINK, ROUTES } from '#shared/domain/routes.ts';
import { formatQuery } from '#renderer/ui/hooks/url-state.ts';
import { titleInShareToken } from '#renderer/ui/sharing/share-token.ts';
import { FORECAST_OVERLAYS, OVERLAY_TITLES, type ForecastOverlay, type Overlay } from '../map-query.ts';

export const SHARE_TITLES: Record<Overlay, string> = { ...OVERLAY_TITLES, wind_current: 'Wind' };
/** The title of a view with no overlay. */
export const PLAIN_TITLE = 'Observing platforms';

/** Null for a share token that names none. */
export function sharedOverlay(token: string | null): ForecastOverlay | null {
  const title = titleInShareToken(token)?.trim().toLowerCase();
  const isNamed = (each: ForecastOverlay): boolean =>
    [each, SHARE_TITLES[each], OVERLAY_TITLES[each]].some((name) => name.toLowerCase() === title);
  return FORECAST_OVERLAYS.find(isNamed) ?? null;
}

/** Links to the label's portal, or else to Seiche. Never to `seiche serve`, whose address is a secret. */
export function shareLink(portal: string | null, parameters: Record<string, string | null>): string {
  const given = Object.entries(parameters).flatMap(([name, value]) =>
    value === null ? [] : [[name, value]],
  );
  return `${portal ?? APP_LINK}${ROUTES.map}?${formatQuery(new URLSearchParams(given))}`;
}
