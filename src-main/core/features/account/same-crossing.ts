import { seriesOfAlert, type AlertEvent } from '#shared/domain/account.ts';
import { isUsable } from '#shared/domain/qartod.ts';
import { follow, ruleFor } from '#core/features/alerts/crossing.ts';
import { heldReadings } from '#core/library/held-readings.ts';
import { readableSeries } from '#core/library/read-series.ts';
import type { AccountContext } from './account.ts';

/** Whether, by the readings that the library holds, an event's crossing went on to, or back to, another time. */
export function lastsUntil(event: AlertEvent, time: number, context: AccountContext): boolean {
  const { side, threshold } = event;
  const range = { start: Math.min(event.time, time), end: Math.max(event.time, time) };
  const series = seriesOfAlert(event, readableSeries(context, event.platformKey));
  const readings = series && threshold !== null ? heldReadings(context, series, range).filter(isUsable) : [];
  const thresholds = side === 'above' ? { min: null, max: threshold } : { min: threshold, max: null };
  const watch = follow(
    { judgedAt: range.start, side, backSince: null },
    { readings, end: range.end, silenceIn: (start, end) => end - start },
    ruleFor(thresholds, series?.alertBounds),
  );
  return watch.side === side;
}
