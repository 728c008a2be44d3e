import { seriesOfAlert, type AlertEvent } from '#shared/account.ts';
import { follow, ruleFor } from '../alerts/crossing.ts';
import { heldReadings } from '../alerts/held-readings.ts';
import type { AccountContext } from './account.ts';

/** Whether, by the readings that the library holds, an event's crossing went on to, or back to, another time. */
export function lastsUntil(event: AlertEvent, time: number, { catalog, storage }: AccountContext): boolean {
  const { side, threshold } = event;
  const range = { start: Math.min(event.time, time), end: Math.max(event.time, time) };
  const series = seriesOfAlert(event, catalog.series(event.datasetId));
  const readings = series && threshold !== null ? heldReadings(storage, series.seriesId, range) : [];
  const thresholds = side === 'above' ? { min: null, max: threshold } : { min: threshold, max: null };
  const watch = follow(
    { judgedAt: range.start, side, backSince: null },
    { readings, end: range.end, silenceIn: (start, end) => end - start },
    ruleFor(thresholds, series?.alertBounds),
  );
  return watch.side === side;
}
