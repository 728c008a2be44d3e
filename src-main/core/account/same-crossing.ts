import { seriesOfAlert, type AlertEvent } from '#shared/account.ts';
import { QARTOD } from '#shared/qartod.ts';
import { DAY } from '#shared/time.ts';
import type { AccountContext } from './account.ts';

/** After so long with no reading, nobody can say that a crossing went on. */
const LONGEST_SILENCE = DAY;

/** Whether, by the readings that the library holds, an event's crossing went on to, or back to, another time. */
export function lastsUntil(event: AlertEvent, time: number, { catalog, storage }: AccountContext): boolean {
  const { side, threshold } = event;
  const range = { start: Math.min(event.time, time), end: Math.max(event.time, time) };
  const series = seriesOfAlert(event, catalog.series(event.datasetId));
  let previous = range.start;
  if (series && threshold !== null) {
    const { times, values, flags } = storage.observations.read(series.seriesId, range);
    for (const [index, value] of values.entries()) {
      if (flags[index] === QARTOD.failed) continue;
      const readAt = times[index] ?? previous;
      const isBack = side === 'above' ? value <= threshold : value >= threshold;
      if (isBack || readAt - previous > LONGEST_SILENCE) return false;
      previous = readAt;
    }
  }
  return range.end - previous <= LONGEST_SILENCE;
}
