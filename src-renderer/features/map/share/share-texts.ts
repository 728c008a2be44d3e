// What a shared picture says of itself. Each thing in it has its own time, and none takes that of the sharing.
import type { Frame } from '#shared/domain/forecast.ts';
import { MINUTE } from '#shared/time/time.ts';
import { formatMoment } from '#renderer/ui/chart/time-ticks.ts';
import type { Headline, Span } from '#renderer/ui/map/markers/marker-readings.ts';
import type { ImageLine } from './share-image.ts';

const HEADLINE_TITLES: Record<Headline, string> = {
  water: 'Water temperature',
  waves: 'Waves',
  wind: 'Wind',
  level: 'Level above chart datum',
};

/** With its year, since a picture may be kept for longer than that. */
function dated(time: number): string {
  return formatMoment(time - (time % MINUTE), 'local');
}

/** A forecast that stands in for the hour asked for is marked. */
export function describeForecast({ validTime }: Frame, asked: number): ImageLine {
  return { text: `Forecast for ${dated(validTime)}`, isOld: validTime < asked };
}

/** `spans` are those of the platforms in the picture. */
export function describeReadings(headline: Headline, spans: readonly Span[]): ImageLine[] {
  const title = HEADLINE_TITLES[headline];
  if (spans.length === 0) return [{ text: `${title} on markers: none reported here`, isOld: false }];
  const isOld = spans.some(({ age }) => age !== null);
  const times = [
    Math.min(...spans.map(({ oldest }) => oldest)),
    Math.max(...spans.map(({ newest }) => newest)),
  ].map(dated);
  return [
    { text: `${title} on markers, ${isOld ? 'with old readings, ' : ''}measured`, isOld },
    { text: [...new Set(times)].join(' to '), isOld },
  ];
}

/** A marker's status is judged at the last sync. */
export function describeStatuses(syncedAt: number | null, oldBefore: number): ImageLine[] {
  if (syncedAt === null) return [];
  return [{ text: `Platforms as of ${dated(syncedAt)}`, isOld: syncedAt < oldBefore }];
}
