import { chooseTour, type KioskSettings } from '#shared/domain/kiosk.ts';
import { DAY } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import { SYNC_INTERVAL } from '#core/library/syncer.ts';

/** A trend is the day before a platform's last reading, which may itself be hours old. */
export const TOURED_SPAN = 2 * DAY;

/** One platform at a time, which leaves room for whatever a visitor opens. */
export async function fetchToured(core: Core, settings: KioskSettings): Promise<void> {
  const { catalog, seriesSync, clock, signal } = core;
  for (const { platformKey } of chooseTour(catalog.summaries(), settings).stops) {
    if (signal.aborted) return;
    const series = catalog.series(platformKey).filter(({ hidden }) => !hidden);
    const range = { start: clock() - TOURED_SPAN, end: Infinity };
    await seriesSync.fetch({ platformKey, series, range, maxAge: SYNC_INTERVAL / 2 }).catch(core.report);
  }
}
