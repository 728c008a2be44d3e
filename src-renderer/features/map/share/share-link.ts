import { z } from 'zod';
import { APP_LINK, ROUTES } from '#shared/routes.ts';
import { formatQuery } from '#renderer/ui/url-state.ts';
import { FORECAST_OVERLAYS, OVERLAY_TITLES, type ForecastOverlay } from '../map-query.ts';

/** The portal's own names: `t` is the overlay's title, and `i` the id of an uploaded image. */
const tokenSchema = z.object({ t: z.string(), i: z.string().optional() });
const LONGEST_TOKEN = 2000;

export const SHARE_TITLES: Record<ForecastOverlay, string> = {
  surface_water_temperature: 'Water Temp',
  water_current: 'Water Current',
  wind_current: 'Wind',
};

export function formatShareToken(overlay: ForecastOverlay, imageId: string | undefined): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ t: SHARE_TITLES[overlay], i: imageId }));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Null for a token that names no overlay. How the portal encodes its own is not known, so JSON and both kinds of base64 are read. */
export function parseShareToken(token: string | null): { overlay: ForecastOverlay } | null {
  if (token === null || token.length > LONGEST_TOKEN) return null;
  try {
    const json = token.startsWith('{') ? token : atob(token.replace(/[- ]/g, '+').replaceAll('_', '/'));
    const title = tokenSchema.parse(JSON.parse(json)).t.trim().toLowerCase();
    const overlay = FORECAST_OVERLAYS.find((each) =>
      [each, SHARE_TITLES[each], OVERLAY_TITLES[each]].some((name) => name.toLowerCase() === title),
    );
    return overlay ? { overlay } : null;
  } catch {
    return null;
  }
}

/** To the label's web portal, which anyone can open, or else to Seiche. Never to `seiche serve`, whose address is a secret. */
export function shareLink(portal: string | null, parameters: Record<string, string | null>): string {
  const given = Object.entries(parameters).flatMap(([name, value]) =>
    value === null ? [] : [[name, value]],
  );
  return `${portal ?? APP_LINK}${ROUTES.map}?${formatQuery(new URLSearchParams(given))}`;
}
