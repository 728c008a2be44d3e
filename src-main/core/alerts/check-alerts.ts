import { seriesOfAlert, type Alert } from '#shared/account.ts';
import { HOUR } from '#shared/time.ts';
import type { Account } from '../account/account.ts';
import type { Core } from '../core.ts';
import { isTrustworthy, judge, watchSchema } from './crossing.ts';

/** Of the range that the portal allows for thresholds: 0.7 °C for water, 0.5 mg/L for oxygen. */
const MARGIN_SHARE = 0.01;

/** Runs after each sync. Only latest readings are judged, since the API's other values have no quality flags. */
export async function checkAlerts(core: Core): Promise<void> {
  if (!core.label.features.alerts) return;
  const account = await core.accounts.current();
  // One transaction, so that neither a crash nor another process can record a crossing twice.
  core.storage.accounts.atomically(() => {
    for (const alert of account.alerts()) checkAlert(alert, account, core);
  });
}

function checkAlert(alert: Alert, { alertStates, events }: Account, { catalog, label, clock }: Core): void {
  const { latest = null, alertBounds } = seriesOfAlert(alert, catalog.series(alert.datasetId)) ?? {};
  if (!isTrustworthy(latest, clock(), label.staleAfterHours * HOUR)) return;

  const margin = alertBounds ? (alertBounds.max - alertBounds.min) * MARGIN_SHARE : Infinity;
  const before = watchSchema.safeParse(alertStates.get(alert.id)).data ?? null;
  const { watch, crossed } = judge(before, latest, { min: alert.min, max: alert.max, margin });
  alertStates.set(alert.id, watch);
  if (crossed) events.record({ alert, side: crossed, time: latest.time, value: latest.value });
}
