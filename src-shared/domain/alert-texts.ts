import type { AlertEvent } from './account.ts';
import type { Series } from './model.ts';
import type { PlatformKey } from './platform-key.ts';
import { parameterRoute, platformRoute } from './routes.ts';
import { humanize } from '../text/text.ts';
import { formatPlacement, formatValue } from './format-reading.ts';
import type { UnitSystem } from '../units/systems.ts';

/** Such as `Water temperature (3 m deep)`. The surface goes without saying. */
export function placedTitle(series: Series, system: UnitSystem): string {
  const placement = (series.depth ?? 0) > 0 || series.channel !== null ? formatPlacement(series, system) : '';
  return placement ? `${series.title} (${placement})` : series.title;
}

/** Without its series, as when the platform has left the library, an event's numbers have no unit and are left out. */
export function describeEvent(event: AlertEvent, series: Series | undefined, system: UnitSystem): string {
  const { side, value, threshold, standardName } = event;
  const title = series ? placedTitle(series, system) : humanize(standardName);
  const limit = series && threshold !== null ? formatValue(series, threshold, system) : 'its threshold';
  if (!series || value === null) return `${title} went ${side} ${limit}`;
  return `${title} was ${formatValue(series, value, system)}, ${side} ${limit}`;
}

/** The series' chart, or failing that its platform. */
export function chartRoute(platformKey: PlatformKey, series: Series | undefined): string {
  return series ? parameterRoute(platformKey, series) : platformRoute(platformKey);
}
