import { expect, test } from 'vitest';
import { seriesOfAlert } from '#shared/domain/account/alerts.ts';
import { DAY, formatUtc, MINUTE } from '#shared/time/time.ts';
import { fetchFollowed } from '#core/app/keep-current.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { named } from '#core/library/read-series.ts';
import { openAccountWorld, refusal } from '../../../support/accounts.ts';
import { seriesReply } from '../../../support/core.ts';

const empty =
  (...names) =>
  (name) =>
    names.includes(name) ? Response.json([]) : undefined;
const EVENTS = 'GET obs-alert-events';
const ALERTS = 'GET obs-alerts';
const notices = (call) => call('desktop.takeNotices', { language: 'en-CA' });

/** One background round, ten minutes on. Gives how many notices follow. */
async function round({ world, call, core }) {
  world.now += 10 * MINUTE;
  await call('sync.now');
  await fetchFollowed(core, { withRecords: false });
  await core.accounts.refresh();
  await checkAlerts(core);
  return (await notices(call)).length;
}

test('saving an alert again after a failure makes it once, whether or not the first arrived', async () => {
  const { call, core, air, api } = await openAccountWorld('portal');
  for (const [max, hasArrived] of [
    [300, true],
    [310, false],
  ]) {
    api.answer = async (name, real) => {
      if (name !== 'POST obs-alerts') return undefined;
      if (hasArrived) await real();
      return refusal(504, 'Timed out');
    };
    await expect(call('alerts.create', { ...air, max })).rejects.toThrow(/504|Timed out/);
    api.answer = undefined;
    await core.accounts.refresh();
    await call('alerts.create', { ...air, max });
  }
  await core.accounts.refresh();
  expect(await call('alerts.list')).toMatchObject([
    { ...air, max: 300 },
    { ...air, max: 310 },
  ]);
});

test('one empty reply loses neither a first alert nor, at sign-in, its crossing', async () => {
  const app = await openAccountWorld('portal');
  const { call, core, air, api, signIn } = app;
  await call('alerts.create', { ...air, max: 200 });
  api.answer = empty(ALERTS, EVENTS);
  await core.accounts.refresh();
  expect(await call('alerts.list')).toHaveLength(1);
  api.answer = empty(EVENTS);
  expect(await round(app)).toBe(1);

  await call('identity.signOut', {});
  let asked = 0;
  api.answer = (name) => (name === ALERTS && asked++ === 0 ? Response.json([]) : empty(EVENTS)(name));
  await signIn();
  expect(await round(app)).toBe(0);
  expect(await call('alertEvents.history')).toHaveLength(1);
});

test('sensors that share a standard name and depth stay apart, through a lost reply and a sign-out', async () => {
  const { call, core, air, api, signIn } = await openAccountWorld('local');
  const first = await call('alerts.create', { ...air, max: 400 });
  await (await core.accounts.current()).createAlert({ ...first, seriesName: 'spare_thermometer' });
  await signIn();
  expect(await call('account.copyOffer')).toMatchObject({ favorites: 0, alerts: 2 });
  let posted = 0;
  api.answer = async (name, pass) =>
    name === 'POST obs-alerts' && posted++ === 1 ? (await pass()) && refusal(504, 'No') : undefined;
  await expect(call('account.copy')).rejects.toThrow();
  await call('account.copy');
  await call('identity.signOut', {});
  await signIn();
  expect(await call('alerts.list')).toMatchObject([
    { seriesName: air.seriesName },
    { seriesName: 'spare_thermometer' },
  ]);
});

test('hovering is one notice, though the portal reports each return', async () => {
  const app = await openAccountWorld('portal');
  const { call, core, air, api, world } = app;
  const { parameterId } = named(core.catalog.series('obs_1'), air.seriesName);
  const { id } = await call('alerts.create', { ...air, max: 320 });
  const [points, reports, counts] = [[], [], []];
  api.answer = (name) => {
    if (name === EVENTS) return Response.json(reports);
    if (name === 'GET obs') return Response.json(seriesReply({ [parameterId]: points }));
    if (name === 'GET obs-latest') return Response.json(seriesReply({ [parameterId]: points.slice(-1) }));
  };
  for (const value of [320.05, 319.95, 320.05, 319.95, 320.05, 315, 320.05]) {
    world.now += 10 * MINUTE;
    const time = world.now + 10 * MINUTE;
    points.push({ timestamp: time / 1000, value, qartod: 1 });
    if (value > 320) reports.push([id, 1, 'above_max_threshold', formatUtc(time), 'air_temperature']);
    counts.push(await round(app));
  }
  expect(counts).toEqual([1, 0, 0, 0, 0, 0, 1]);
});

test('copying an alert does not notify its crossing again', async () => {
  const app = await openAccountWorld('local');
  await app.call('alerts.create', { ...app.air, max: 200 });
  expect(await round(app)).toBe(1);
  await app.signIn();
  await app.call('account.copy');
  expect([await round(app), await round(app)]).toEqual([0, 0]);
  expect(await app.call('alertEvents.history')).toMatchObject([{ isNews: false }]);
});

test('a dismissal reaches the portal, once, when its report comes later', async () => {
  const app = await openAccountWorld('portal');
  const { call, core, air, api } = app;
  api.answer = empty(EVENTS);
  await call('alerts.create', { ...air, max: 200 });
  await round(app);
  await call('alertEvents.acknowledgeAll');
  api.answer = undefined;
  expect([await round(app), await round(app)]).toEqual([0, 0]);
  expect(api.calls.filter(({ name }) => name.startsWith('PATCH'))).toHaveLength(1);
  expect(await core.identity.request('GET', '/v1/obs-alert-events?alertStatus=active')).toEqual([]);
});

test('an event is news when it comes, but not when it is waiting at sign-in', async () => {
  const { call, core, air, signIn } = await openAccountWorld('portal');
  await call('alerts.create', { ...air, max: 200 });
  await core.accounts.refresh();
  expect(await call('alertEvents.active')).toMatchObject([{ isNews: true }]);
  await call('identity.signOut', {});
  await signIn();
  expect(await call('alertEvents.active')).toMatchObject([{ isNews: false }]);
});

test.each([
  [1, ['Simulated: Your alerts have stopped']],
  [0, []],
])('an expired session with %i alerts raises %j, once', async (alerts, titles) => {
  const { call, core, air, world } = await openAccountWorld('portal');
  if (alerts > 0) await call('alerts.create', { ...air, max: 400 });
  world.now += 400 * DAY;
  await core.accounts.refresh();
  expect((await call('account.get')).session.hasExpired).toBe(true);
  expect((await notices(call)).map(({ title }) => title)).toEqual(titles);
  expect(await notices(call)).toEqual([]);
});

test('a token that the portal refuses says, once, that the alerts have stopped', async () => {
  const { call, core, air, api } = await openAccountWorld('portal');
  await call('alerts.create', { ...air, max: 400 });
  api.answer = () => refusal(401, 'Unauthorized');
  for (const titles of [['Simulated: Your alerts have stopped'], []]) {
    await core.accounts.refresh();
    expect((await notices(call)).map(({ title }) => title)).toEqual(titles);
  }
});

test('with no keyring, the next start says once that the alerts have stopped', async () => {
  const { call, core, air, reopen } = await openAccountWorld('portal', { secrets: createMemorySecrets() });
  await call('alerts.create', { ...air, max: 400 });
  await core.close();
  const next = reopen({ secrets: createMemorySecrets() });
  expect(await notices(next.call)).toMatchObject([{ title: 'Simulated: Your alerts have stopped' }]);
  expect(await notices(next.call)).toEqual([]);
});

test('an alert made elsewhere watches the first of its sensors that still reports', () => {
  const alert = { seriesName: null, standardName: 'sea_water_temperature', depth: 1 };
  const sensor = (name, time, depth = 1) => ({ ...alert, name, depth, hidden: false, latest: { time } });
  const watched = (...sensors) => seriesOfAlert(alert, sensors).name;
  expect(watched(sensor('first', 9 * DAY), sensor('second', 9 * DAY + MINUTE))).toBe('first');
  expect(watched(sensor('replaced', DAY), sensor('new', 9 * DAY))).toBe('new');
  expect(watched(sensor('silent', DAY), sensor('deeper', 9 * DAY, 5))).toBe('silent');
});

test("a busy alert's reports fill the history, and hide no other alert's latest", async () => {
  const { call, core, air, api, world } = await openAccountWorld('portal');
  const [quiet, busy] = [
    await call('alerts.create', { ...air, max: 400 }),
    await call('alerts.create', { ...air, max: 410 }),
  ];
  const reportOf = ({ id }, age) => [
    id,
    1,
    'above_max_threshold',
    formatUtc(world.now - (40 + 2 * age) * DAY),
    'air_temperature',
  ];
  const reports = [reportOf(quiet, 2000), ...Array.from({ length: 1001 }, (_, age) => reportOf(busy, age))];
  api.answer = (name) => (name === EVENTS ? Response.json(reports) : undefined);
  await core.accounts.refresh();
  const history = await call('alertEvents.history');
  expect([history.length, history.at(-1).alertId]).toEqual([1001, quiet.id]);
});
