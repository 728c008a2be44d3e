// Alerts judge the readings that a chart would draw.
import { expect, test } from 'vitest';
import { QARTOD } from '#shared/domain/qartod.ts';
import { DAY, HOUR } from '#shared/time/time.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { fetchRecent, fetchSeries } from '#core/library/fetch-series.ts';
import { hourly, openBuoy } from '../../support/buoy.ts';
import { NOON } from '../../support/core.ts';

const [WARM, COOL] = [300, 285];

/** A buoy with an alert on water above 295 K. */
async function openAlerted() {
  const app = openBuoy({ rows: hourly(NOON - 9 * DAY, 24, () => ({ wt: COOL })) });
  const { buoy, call, core } = app;
  buoy.configurations[0].alerts = { threshold_min: 263, threshold_max: 333 };

  /** The buoy sends these, an hour apart. */
  const send = (...values) => {
    buoy.recent.push(...hourly(buoy.now + HOUR, values.length, (hour) => ({ wt: values[hour] })));
    buoy.now += values.length * HOUR;
    buoy.latest = { 1: [{ timestamp: buoy.now / 1000, value: values.at(-1), qartod: QARTOD.good }] };
    return call('sync.now');
  };
  const countEvents = async () => {
    await checkAlerts(core);
    return (await call('alertEvents.history')).length;
  };
  const fetchArchive = () =>
    fetchSeries(core, {
      purpose: 'file',
      maxAge: 0,
      platformKey: 'obs_1',
      choose: (all) => all,
      ranges: [{ start: NOON - 9 * DAY, end: Infinity }],
      access: { priority: 'bulk', signal: core.signal },
    });
  await send(COOL);
  await call('account.continueLocally');
  await call('alerts.create', { platformKey: 'obs_1', seriesName: 'wt', max: 295 });
  return { ...app, send, countEvents, fetchArchive };
}

test.each([
  ['an impossible value does not end', 0, 1],
  ['a real one ends', COOL, 2],
])('between two syncs, %s a crossing', async (_, between, events) => {
  const { core, send, countEvents } = await openAlerted();
  await send(WARM);
  expect(await countEvents()).toBe(1);
  await send(WARM, between, WARM);
  await fetchRecent(core, 'obs_1');
  expect(await countEvents()).toBe(events);
});

test('a latest reading that the archive has failed sets no alert off', async () => {
  const { buoy, send, countEvents, fetchArchive } = await openAlerted();
  await send(WARM);
  buoy.rows.push({ time: buoy.now, wt: WARM, wt_aggregate_test: QARTOD.failed });
  await fetchArchive();
  expect(await countEvents()).toBe(0);
  await send(WARM);
  expect(await countEvents()).toBe(1);
});

test('days that the archive lacks, and the API has not been asked for, are no silence', async () => {
  const { buoy, call, send, countEvents, fetchArchive } = await openAlerted();
  await send(WARM);
  expect(await countEvents()).toBe(1);
  await send(...Array(72).fill(WARM));
  await fetchArchive();
  await call('observations.fetch', { platformKey: 'obs_1', period: '24h' });
  expect(buoy.windows).not.toEqual([]);
  expect(await countEvents()).toBe(1);
});

test('an alert follows its sensor through a new name', async () => {
  const { buoy, core, send, countEvents } = await openAlerted();
  buoy.parameters[0].parameter_name = 'water_1';
  buoy.now += DAY;
  await send(WARM);
  expect(core.catalog.series('obs_1')).toMatchObject([{ name: 'water_1' }]);
  expect(await countEvents()).toBe(1);
});
