import { seriesOfAlert, type Alert } from '#shared/account.ts';
import { isUsable } from '#shared/qartod.ts';
import { clipRanges, lengthOf, unionOfRanges } from '#shared/ranges.ts';
import { HOUR } from '#shared/time.ts';
import type { Account } from '../account/account.ts';
import type { Core } from '../core.ts';
import { apiWindowStart } from '../portal/portal-client.ts';
import { follow, isCurrent, judge, ruleFor, watchSchema, type Stretch } from './crossing.ts';
import { heldReadings } from './held-readings.ts';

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
  const { catalog, label, clock } = core;
  const series = seriesOfAlert(alert, catalog.series(alert.datasetId));
  if (!series?.latest || !isCurrent(series.latest, clock(), label.staleAfterHours * HOUR)) return;
  const { time, value } = series.latest;
  const saved = watchSchema.safeParse(alertStates.get(alert.id)).data ?? null;
  if (saved && time <= saved.judgedAt) return;

  const rule = ruleFor(alert, series.alertBounds);
  const before = saved?.side
    ? follow(saved, stretchBetween(saved.judgedAt, time, series.seriesId, core), rule)
    : saved;
  if (isUsable(series.latest)) {
    const { watch, crossed } = judge(before, series.latest, rule);
    alertStates.set(alert.id, watch);
    if (crossed) events.record({ alert, side: crossed, time, value });
  } else if (before?.side) {
    // Stepped over now, since the library holds the same reading without its flag.
    alertStates.set(alert.id, { ...before, judgedAt: time });
  }
}

function stretchBetween(start: number, end: number, seriesId: number, { storage, clock }: Core): Stretch {
  return {
    readings: heldReadings(storage, seriesId, { start, end }).filter(({ time }) => time < end),
    end,
    silenceIn: (from, to) => {
      // The API has forgotten this time, so last summer's crossing would never end.
      if (from < apiWindowStart(clock())) return to - from;
      // Neither time that is yet to be fetched nor an empty reply is silence, or a restart could repeat a crossing.
      const held = storage.observations.heldRanges(seriesId, { start: from, end: to + 1 });
      if (!held.some((each) => !each.isEmpty && each.end >= to)) return 0;
      // The API and the archive can both hold the same time.
      return lengthOf(clipRanges(unionOfRanges(held), { start: from, end: to }));
    },
  };
}
