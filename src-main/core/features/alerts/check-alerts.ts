import { seriesOfAlert, type Alert } from '#shared/domain/account.ts';
import { isUsable } from '#shared/domain/qartod.ts';
import { clipRanges, HOUR, lengthOf, unionOfRanges } from '#shared/time/time.ts';
import type { Account } from '#core/features/account/account.ts';
import { sourceOf, type Library } from '#core/library/library.ts';
import { readableSeries, type ReadableSeries, heldReadings } from '#core/library/read-series.ts';
import { follow, isCurrent, judge, ruleFor, watchSchema, type Stretch } from '#core/model/crossing.ts';
import type { AlertContext } from './context.ts';

/** Runs after each sync. Only a latest reading can trigger an alert: the API's other values have no flags. */
export async function checkAlerts(context: AlertContext): Promise<void> {
  if (!context.label.features.alerts) return;
  const account = await context.accounts.current();
  // One transaction, so that neither a crash nor another process can record a crossing twice.
  context.storage.accounts.atomically(() => {
    for (const alert of account.alerts()) checkAlert(alert, account, context);
  });
}

function checkAlert(alert: Alert, { alertStates, events }: Account, context: AlertContext): void {
  const { label, clock } = context;
  const series = seriesOfAlert(alert, readableSeries(context, alert.platformKey));
  if (!series?.latest || !isCurrent(series.latest, clock(), label.staleAfterHours * HOUR)) return;
  const { time, value } = series.latest;
  const saved = watchSchema.safeParse(alertStates.get(alert.id)).data ?? null;
  if (saved && time <= saved.judgedAt) return;

  const rule = ruleFor(alert, series.alertBounds);
  const before = saved?.side
    ? follow(saved, stretchBetween(saved.judgedAt, time, series, context), rule)
    : saved;
  // The archive may already have failed a reading that the API still calls good.
  const copies = [series.latest, ...heldReadings(context, series, { start: time, end: time + 1 })];
  if (copies.every(isUsable)) {
    const { watch, crossed } = judge(before, series.latest, rule);
    alertStates.set(alert.id, watch);
    if (crossed) events.record({ alert, side: crossed, time, value });
  } else if (before?.side) {
    // Marks the reading as judged, since the library may hold the same reading without its flag.
    alertStates.set(alert.id, { ...before, judgedAt: time });
  }
}

function stretchBetween(start: number, end: number, series: ReadableSeries, library: Library): Stretch {
  const { observations, clock } = library;
  const [{ seriesId }] = series.sources;
  return {
    readings: heldReadings(library, series, { start, end }).filter(isUsable),
    end,
    silenceIn: (from, to) => {
      // Time this old is not fetched, so it counts as silence, or an old crossing would never end.
      if (from < sourceOf(library, series.platformKey).recentSince(clock())) return to - from;
      // Unfetched time and empty replies are not silence, or a restart could repeat a crossing.
      const held = observations
        .heldRanges(seriesId, { start: from, end: to + 1 })
        // Final values run behind, so there may be provisional ones where they are lacking.
        .filter(({ stage, isEmpty }) => stage === 'provisional' || !isEmpty);
      if (!held.some((each) => !each.isEmpty && each.end >= to)) return 0;
      // Both stages can hold the same time.
      return lengthOf(clipRanges(unionOfRanges(held), { start: from, end: to }));
    },
  };
}
