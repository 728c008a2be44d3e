import { seriesOfAlert, type Alert } from '#shared/domain/account.ts';
import { isUsable } from '#shared/domain/qartod.ts';
import { clipRanges, lengthOf, unionOfRanges } from '#shared/time/ranges.ts';
import { HOUR } from '#shared/time/time.ts';
import type { Account } from '#core/features/account/account.ts';
import type { Core } from '#core/app/core.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import { heldReadings } from '#core/library/held-readings.ts';
import { readableSeries, type ReadableSeries } from '#core/library/read-series.ts';
import { follow, isCurrent, judge, ruleFor, watchSchema, type Stretch } from './crossing.ts';

/** Runs after each sync. Only a latest reading can go off, since the API's other values have no quality flags. */
export async function checkAlerts(core: Core): Promise<void> {
  if (!core.label.features.alerts) return;
  const account = await core.accounts.current();
  // One transaction, so that neither a crash nor another process can record a crossing twice.
  core.storage.accounts.atomically(() => {
    for (const alert of account.alerts()) checkAlert(alert, account, core);
  });
}

function checkAlert(alert: Alert, { alertStates, events }: Account, core: Core): void {
  const { label, clock } = core;
  const series = seriesOfAlert(alert, readableSeries(core, alert.platformKey));
  if (!series?.latest || !isCurrent(series.latest, clock(), label.staleAfterHours * HOUR)) return;
  const { time, value } = series.latest;
  const saved = watchSchema.safeParse(alertStates.get(alert.id)).data ?? null;
  if (saved && time <= saved.judgedAt) return;

  const rule = ruleFor(alert, series.alertBounds);
  const before = saved?.side
    ? follow(saved, stretchBetween(saved.judgedAt, time, series, core), rule)
    : saved;
  // The archive may already have failed a reading that the API still calls good.
  const copies = [series.latest, ...heldReadings(core, series, { start: time, end: time + 1 })];
  if (copies.every(isUsable)) {
    const { watch, crossed } = judge(before, series.latest, rule);
    alertStates.set(alert.id, watch);
    if (crossed) events.record({ alert, side: crossed, time, value });
  } else if (before?.side) {
    // Stepped over now, since the library may hold the same reading without its flag.
    alertStates.set(alert.id, { ...before, judgedAt: time });
  }
}

function stretchBetween(start: number, end: number, series: ReadableSeries, core: Core): Stretch {
  const [{ storage, clock }, [{ seriesId }]] = [core, series.sources];
  return {
    readings: heldReadings(core, series, { start, end }).filter(isUsable),
    end,
    silenceIn: (from, to) => {
      // The API has forgotten this time, so last summer's crossing would never end.
      if (from < apiWindowStart(clock())) return to - from;
      // Neither time that is yet to be fetched nor an empty reply is silence, or a restart could repeat a crossing.
      const held = storage.observations
        .heldRanges(seriesId, { start: from, end: to + 1 })
        // The archive runs behind, so the API may have what it lacks.
        .filter(({ source, isEmpty }) => source === 'api' || !isEmpty);
      if (!held.some((each) => !each.isEmpty && each.end >= to)) return 0;
      // The API and the archive can both hold the same time.
      return lengthOf(clipRanges(unionOfRanges(held), { start: from, end: to }));
    },
  };
}
