import type { Platform, Series } from '#shared/domain/model.ts';
import { historyRoute, parameterRoute, platformRoute, wholeLakeRoute } from '#shared/domain/routes.ts';
import { formatUtcDay } from '#shared/time/time.ts';

export function isSamplingLocation({ type }: Platform): boolean {
  return type === 'sampling_location';
}

export function deeperRoute(platform: Platform): string {
  if (isSamplingLocation(platform)) return historyRoute(platform);
  return wholeLakeRoute(platform) ?? platformRoute(platform.platformKey);
}

export function readingRoute(platform: Platform, series: Series): string {
  return isSamplingLocation(platform) ? historyRoute(platform) : parameterRoute(platform.platformKey, series);
}

/** The first of March: last year's until April, when buoys start to go back in. */
export function seasonStart(now: number): string {
  const today = new Date(now);
  const isBeforeApril = today.getUTCMonth() < 3;
  return formatUtcDay(Date.UTC(today.getUTCFullYear() - Number(isBeforeApril), 2, 1));
}

/** The data server publishes only parameters that are named in these. */
const PUBLISHED_VOCABULARIES = ['cf', 'ioos', 'glos'];

export function isPublished({ vocabulary }: Series): boolean {
  return PUBLISHED_VOCABULARIES.includes(vocabulary?.toLowerCase() ?? '');
}
