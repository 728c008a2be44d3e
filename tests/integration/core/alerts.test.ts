import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '#shared/time/time.ts';
import { fetchFollowed } from '#core/app/keep-current.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { checkDraft, rangeOf } from '#renderer/ui/alerts/alert-draft.ts';
import { NOON, openDemoWorld, openTestCore, seriesReply, tinyPortal } from '../../support/core.ts';
import { RESEARCHER } from '../../support/identity.ts';
import { lacksRecordings, NO_RECORDINGS, readRecording } from '../../support/replay.ts';

const OXYGEN = 'mass_concentration_of_oxygen_in_sea_water';
const CHLOROPHYLL = 'mass_concentration_of_chlorophyll_in_sea_water';
const CANADA = { language: 'en-CA' };

const configured = (standard_name, title, unit, threshold_max) => ({
  standard_name,
  display_name: { en: title },
  canonical_unit_id: 'kilograms_per_cubic_meter',
  preferred_metric_unit_id: unit,
  units: [{ id: 'milligrams_per_liter', symbol: 'mg/L' }],
  alerts: { threshold_min: 0, threshold_max },
});
const CONFIGURATIONS = [
  configured(OXYGEN, 'Dissolved oxygen', 'milligrams_per_liter', 50),
  configured(CHLOROPHYLL, 'Chlorophyll', 'micrograms_per_liter', 0.0004),
];

/** A sonde whose readings the test sets, and a local profile. */
async function openSonde({ configurations = CONFIGURATIONS, ...options } = {}) {
  const parameters = [OXYGEN, CHLOROPHYLL].map((name) => ({ parameter_name: name, standard_name: name }));
  const { replies, fetch } = tinyPortal({ parameters });
  replies['parameter-configurations'] = configurations;
  let now = NOON;
  const reopen = (more) => openTestCore({ fetch, clock: () => now, ...options, ...more });
  const app = reopen();

  /** Ten minutes on, the portal reports these. Gives the notices that follow. */
  async function report(
    { oxygen = 0.01, chlorophyll = 0.000005, qartod = 1, age = 0 },
    { core, call } = app,
  ) {
    now += 10 * MINUTE;
    const point = (value) => [{ timestamp: (now - age) / 1000, value, qartod }];
    replies['obs-latest'] = seriesReply({ 1: point(oxygen), 2: point(chlorophyll) });
    await call('sync.now');
    await checkAlerts(core);
    return call('desktop.takeNotices', CANADA);
  }

  await report({});
  await app.call('account.continueLocally');
  await app.call('preferences.update', { timeZone: 'UTC' });
  const watchOxygen = () =>
    app.call('alerts.create', { platformKey: 'obs_1', seriesName: OXYGEN, min: 0.008 });
  /** Hours pass unwatched. `hourly` is the oxygen that the portal then has for them, or null if it is not asked. */
  async function sleep(hours, hourly) {
    const points = hourly?.map((value, index) => ({ timestamp: (now + (index + 1) * HOUR) / 1000, value }));
    now += hours * HOUR;
    if (!points) return;
    replies.obs = seriesReply({ 1: points.filter(({ value }) => value !== null) });
    await fetchFollowed(app.core, { withRecords: false });
  }
  return { ...app, report, reopen, watchOxygen, sleep };
}

describe.each([
  ['written', () => CONFIGURATIONS, false],
  ['recorded', () => readRecording('parameter-configurations.json'), lacksRecordings],
])("with the portal's %s units", (_title, configurations, isSkipped) => {
  test('oxygen below 8 mg/L and chlorophyll above 20 µg/L are stored and fire', async ({ skip }) => {
    skip(isSkipped, NO_RECORDINGS);
    const { call, report } = await openSonde({ configurations: configurations() });
    const { series } = await call('platforms.get', { platformKey: 'obs_1' });
    for (const [seriesName, draft, highest] of [
      [OXYGEN, { below: '8', above: null }, 50],
      [CHLOROPHYLL, { below: null, above: '20' }, 400],
    ]) {
      const chosen = series.find(({ name }) => name === seriesName);
      expect(rangeOf(chosen, 'metric')).toMatchObject({ min: 0, max: highest });
      await call('alerts.create', {
        platformKey: 'obs_1',
        seriesName,
        ...checkDraft(draft, chosen, 'metric').thresholds,
      });
    }
    expect(await call('alerts.list')).toMatchObject([
      { min: 0.008, max: null },
      { min: null, max: 0.00002 },
    ]);

    expect(await report({ oxygen: 0.008, chlorophyll: 0.00002 })).toEqual([]);
    expect(await report({ oxygen: 0.007999999999999998 })).toEqual([]);
    expect(await report({ oxygen: 0.00799 })).toMatchObject([
      {
        body: expect.stringContaining('was 7.99 mg/L, below 8.00 mg/L at Tiny (Jul 15, 12:40 UTC).'),
        route: '/data-console/1/parameter/1',
      },
    ]);
    expect(await report({ oxygen: 0.007, chlorophyll: 0.0000201 })).toMatchObject([
      { body: expect.stringContaining('was 20.10 µg/L, above 20.00 µg/L') },
    ]);
    expect(await call('alertEvents.history')).toHaveLength(2);
  });
});

test('stale, failed and missing readings raise nothing, and end nothing', async () => {
  const { report, watchOxygen } = await openSonde();
  await watchOxygen();
  for (const flaw of [{ age: 25 * HOUR }, { qartod: 4 }, { qartod: 9 }, { oxygen: -9999 }, { oxygen: null }])
    expect(await report({ oxygen: 0.001, age: 0, ...flaw })).toEqual([]);
  expect(await report({ oxygen: 0.007 })).toHaveLength(1);
  await report({ oxygen: 0.012, qartod: 4 });
  expect(await report({ oxygen: 0.007 })).toEqual([]);
});

test('hovering is one crossing, and a recovery allows the next', async () => {
  const { report, watchOxygen } = await openSonde();
  await watchOxygen();
  const counts = [];
  for (const oxygen of [0.0079, 0.0081, 0.0079, 0.0082, 0.0078, 0.009, 0.0079])
    counts.push((await report({ oxygen })).length);
  expect(counts).toEqual([1, 0, 0, 0, 0, 0, 1]);
});

const low = (hours) => Array(hours).fill(0.007);
test.each([
  ['recovered', [...low(30), 0.01, ...low(40)], 1],
  ['stayed just back for hours', [...low(30), 0.0081, 0.0081, 0.0081, 0.0081, ...low(37)], 1],
  ['was not reported for two days', [...low(20), ...Array(50).fill(null), 0.007], 1],
  ['comes in an empty reply', [], 0],
  ['stayed low', low(71), 0],
  ['hovered', [...low(30), 0.0081, ...low(40)], 0],
  ['cannot be fetched', null, 0],
])('after three days closed, a value that %s', async (_title, hourly, notices) => {
  const { report, watchOxygen, sleep } = await openSonde();
  await watchOxygen();
  expect(await report({ oxygen: 0.007 })).toHaveLength(1);
  await sleep(72, hourly);
  expect(await report({ oxygen: 0.007 })).toHaveLength(notices);
  expect(await report({ oxygen: 0.007 })).toEqual([]);
});

test("last year's crossing does not silence this year's", async () => {
  const { report, watchOxygen, sleep } = await openSonde();
  await watchOxygen();
  await report({ oxygen: 0.007 });
  await sleep(365 * 24, null);
  expect(await report({ oxygen: 0.007 })).toHaveLength(1);
});

test('a second process on the same folder does not repeat a crossing', async () => {
  const { report, reopen, watchOxygen, folder } = await openSonde();
  await watchOxygen();
  const other = reopen({ folder });
  expect(await report({ oxygen: 0.007 })).toHaveLength(1);
  expect(await report({ oxygen: 0.006 }, other)).toEqual([]);
  expect(await other.call('alertEvents.history')).toHaveLength(1);
});

test.each(['portal', 'computer'])('a crossing that the %s sees first is not raised again', async (first) => {
  const { core, call, world } = await openDemoWorld();
  await call('sync.now');
  await call('identity.signIn', RESEARCHER);
  // What the first refresh finds is not news.
  await core.accounts.refresh();
  await call('alerts.create', { platformKey: 'obs_1', seriesName: 'air_temperature', max: 230 });
  const looks = [() => core.accounts.refresh(), () => checkAlerts(core)];

  const counts = [];
  for (const look of first === 'portal' ? looks : looks.reverse()) {
    await look();
    counts.push((await call('desktop.takeNotices', CANADA)).length);
  }
  expect(counts).toEqual([1, 0]);
  expect(world.requests.some(({ pathname }) => pathname.endsWith('obs-alert-events'))).toBe(true);
  expect(await call('alertEvents.history')).toMatchObject([{ side: 'above', value: expect.any(Number) }]);
});

test('many at once are one notice, marked when simulated', async () => {
  const { report, watchOxygen } = await openSonde({ isSimulated: true });
  for (let count = 0; count < 4; count++) await watchOxygen();
  expect(await report({ oxygen: 0.007 })).toEqual([
    {
      title: 'Simulated: 4 alerts went off',
      body: 'Dissolved oxygen Threshold',
      route: '/profile/alerts#history',
    },
  ]);
});

test.each([
  ['alerts', 0],
  ['notifications', 1],
])('with %s off in the label, nothing is raised', async (feature, recorded) => {
  const { core, call, report, watchOxygen } = await openSonde();
  await watchOxygen();
  // Only now, since the core makes no alert with the flag off.
  core.label.features[feature] = false;
  expect(await report({ oxygen: 0.007 })).toEqual([]);
  expect(await call('alertEvents.history')).toHaveLength(recorded);
});

test("the tray has a favorite's nickname, and its reading in the user's unit with its age", async () => {
  const { call, report } = await openSonde();
  await call('favorites.set', { platformKey: 'obs_1', isFavorite: true });
  await call('favorites.rename', { platformKey: 'obs_1', nickname: 'Home' });
  await call('preferences.updateParameter', { name: CHLOROPHYLL, unit: 'milligrams_per_liter' });
  await report({ chlorophyll: 0.00002, age: 3 * HOUR });
  expect((await call('desktop.glance', CANADA)).favorites).toMatchObject([
    { name: 'Home', readings: [{ text: 'Chlorophyll: 0.02 mg/L, 3 hours ago' }] },
  ]);
});
