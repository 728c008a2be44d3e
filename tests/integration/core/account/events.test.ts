import { expect, test } from 'vitest';
import { DAY, formatUtc, HOUR, MINUTE } from '#shared/time/time.ts';
import { fetchFollowed } from '#core/app/keep-current.ts';
import { named } from '#core/library/read-series.ts';
import { openAccountWorld, refusal } from '../../../support/accounts.ts';
import { NOON } from '../../../support/core.ts';

const finding = (alert, time, value) => [
  { alert, crossings: [{ side: 'above', time, value, endedAt: null, isNew: true }] },
];

test.each(['the portal', 'this computer'])('a crossing that %s sees first is one entry', async (first) => {
  const { call, core, air, airNow, api, world } = await openAccountWorld('portal');
  const alert = await call('alerts.create', { ...air, max: 200 });
  const { events } = await core.accounts.current();
  world.now += 3 * DAY;
  await fetchFollowed(core, { withRecords: false });
  const steps = [() => core.accounts.refresh(), () => events.record(finding(alert, world.now, airNow))];
  if (first === 'this computer') steps.reverse();

  await steps[0]();
  events.markNotified(events.list().map(({ id }) => id));
  await steps[1]();
  await core.accounts.refresh();
  expect(await call('alertEvents.history')).toMatchObject([{ alertId: alert.id, value: airNow }]);
  expect(events.unnotified()).toEqual([]);

  await call('alertEvents.acknowledgeAll');
  expect(api.calls.findLast(({ name }) => name.startsWith('PATCH')).body).toEqual([
    { obs_alert_id: alert.id, alert: 'above_max_threshold', alert_time: formatUtc(NOON) },
  ]);
  expect(await core.identity.request('GET', '/v1/obs-alert-events?alertStatus=active')).toEqual([]);
});

test('each return past the threshold is an entry of its own, however soon', async () => {
  const { call, core, air, airNow, world } = await openAccountWorld('portal');
  const alert = await call('alerts.create', { ...air, max: airNow });
  world.now += 5 * DAY;
  await fetchFollowed(core, { withRecords: false });
  await core.accounts.refresh();

  const { seriesId } = named(core.catalog.series('obs_1'), air.seriesName);
  const { times, values } = core.storage.observations.read(seriesId, { start: NOON, end: Infinity });
  const crossings = [...times].filter((_, i) => values[i] > airNow && values[i - 1] <= airNow);
  expect(crossings.length).toBeGreaterThan(1);
  const { events } = await core.accounts.current();
  for (const time of crossings) events.record(finding(alert, time, 400));
  expect((await call('alertEvents.history')).map(({ time }) => time)).toEqual(crossings.reverse());
});

test('legacy rows are read, a bad one is skipped, an acknowledged event is not news, and an old one is told as past', async () => {
  const { call, core, api } = await openAccountWorld('portal');
  const row = (id, age, isAcknowledged) => [
    id,
    1,
    'below_min_threshold',
    formatUtc(NOON - age),
    'air_temperature',
    'cf',
    isAcknowledged,
  ];
  const rows = [row(71, MINUTE, false), 'junk', row(72, HOUR, true), row(73, 2 * DAY, false)];
  let asked = 0;
  // The history, which is asked for second, is absent.
  api.answer = (name) =>
    name === 'GET obs-alert-events' ? (asked++ % 2 ? refusal(403, 'No') : Response.json(rows)) : undefined;
  await core.accounts.refresh();
  expect(await call('alertEvents.active')).toMatchObject([
    { alertId: 71, side: 'below', time: NOON - MINUTE, alertName: null },
    { alertId: 73 },
  ]);
  expect(await call('desktop.takeNotices', { language: 'en-CA' })).toMatchObject([
    { title: 'Simulated: Alert' },
    { title: 'Simulated: Earlier: Alert', body: expect.stringContaining('(Jul 13, ') },
  ]);

  api.answer = () => refusal(500, 'No');
  await expect(call('alertEvents.acknowledgeAll')).rejects.toThrow('had an error');
  expect(await call('alertEvents.active')).toHaveLength(2);
});
