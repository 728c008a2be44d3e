import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { NOON, openDemoWorld, openTestCore, seriesReply, tinyPortal } from '../../support/core.ts';
import { withFeatures } from '../../support/labels.ts';

const label = withFeatures({ weather: true, platformPicture: true });

async function syncedDemo(options = {}) {
  const demo = await openDemoWorld({ label, ...options });
  await demo.call('sync.now');
  return demo;
}

async function tinyCurrents(parameters, values) {
  const { replies, fetch } = tinyPortal({
    parameters: parameters.map(([name, depth]) => ({
      parameter_name: name,
      standard_name: name.replace(/_\d+$/, ''),
      depth,
    })),
  });
  replies['obs-latest'] = seriesReply(
    Object.fromEntries(
      values.map(([value, qartod = 1, age = 0], index) => [
        index + 1,
        [{ timestamp: (NOON - age) / 1000, value, qartod }],
      ]),
    ),
  );
  const { call } = openTestCore({ fetch, clock: () => NOON });
  await call('sync.now');
  const { series } = await call('platforms.get', { platformKey: 'obs_1' });
  return Object.fromEntries(series.filter(({ derivedFrom }) => derivedFrom).map((each) => [each.name, each]));
}

const [EAST, NORTH] = ['eastward_sea_water_velocity', 'northward_sea_water_velocity'];

test('currents are derived for each pair of components, by name where depths are unknown', async () => {
  const derived = await tinyCurrents(
    [
      [`${EAST}_1`, null],
      [`${EAST}_2`, null],
      [`${NORTH}_2`, null],
      [`${NORTH}_1`, null],
      [`${EAST}_3`, 9],
    ],
    [[-3], [0], [0], [-4, 3], [1]],
  );
  expect(Object.keys(derived)).toEqual([
    'current_speed_1',
    'current_speed_2',
    'current_direction_1',
    'current_direction_2',
  ]);
  expect(derived.current_speed_1.latest).toMatchObject({ value: 5, qartod: 3 });
  expect(derived.current_direction_1.latest.value).toBeCloseTo(216.87);
  expect([derived.current_speed_2.latest.value, derived.current_direction_2.latest]).toEqual([0, null]);
});

test('what the platform reports is not derived, nor a reading from two different moments', async () => {
  const derived = await tinyCurrents(
    [
      [EAST, 2],
      [NORTH, 2],
      ['current_from_direction', 2],
    ],
    [[1], [1, 1, HOUR]],
  );
  expect(Object.values(derived)).toMatchObject([{ name: 'current_speed', depth: 2, latest: null }]);
});

test('all that a page fetched is there offline, and says when it is old', async () => {
  const { call, world, folder, clock, portal } = await syncedDemo();
  const visit = (ask) =>
    Promise.all([
      ask('platforms.about', { platformKey: 'obs_3' }),
      ask('platforms.weather', { platformKey: 'obs_3' }),
      ask('platforms.picture', { platformKey: 'obs_3' }),
      ask('platforms.logo', { platformKey: 'obs_3', partner: 0 }),
      ask('platforms.samples', { platformKey: 'obs_133', isHeldOnly: false }),
    ]);
  const [about, weather, ...others] = await visit(call);
  expect(others).toMatchObject([{ type: 'image/png' }, { type: 'image/png' }, { samples: { length: 18 } }]);

  world.now += 2 * DAY;
  const offline = openTestCore({ folder, clock, label, services: portal.services, fetch: null });
  expect(await visit(offline.call)).toEqual([
    { summary: about.summary, problem: 'The description may be out of date.' },
    { days: weather.days.slice(2), fetchedAt: NOON, problem: 'The forecast may be out of date.' },
    ...others,
  ]);
  expect(await offline.call('platforms.about', { platformKey: 'obs_4' })).toEqual({
    summary: null,
    problem: 'The description is not available without a connection.',
  });
});

test.each(['server-error', 'web-page', 'error-in-body'])('a side panel survives a %s', async (fault) => {
  const { call, world } = await syncedDemo();
  world.fault = fault;
  expect(await call('platforms.weather', { platformKey: 'obs_3' })).toMatchObject({
    days: [],
    problem: `The forecast is not available ${fault === 'web-page' ? 'without a connection' : 'right now'}.`,
  });
  expect(await call('platforms.logo', { platformKey: 'obs_3', partner: 0 })).toBeNull();
});

test('readings of another collection status never become the ordinary ones', async () => {
  const { call } = await syncedDemo();
  const ordinary = () => Promise.all([call('platforms.get', { platformKey: 'obs_1' }), call('library.list')]);
  const before = await ordinary();
  const { readings } = await call('platforms.collection', {
    platformKey: 'obs_1',
    collectionStatus: 'testing',
  });
  expect([readings.wind_speed.time, readings.current_speed.time]).toEqual([NOON - 7 * DAY, NOON - 7 * DAY]);
  expect(await ordinary()).toEqual(before);
  expect(await call('platforms.collection', { platformKey: 'obs_1', collectionStatus: 'inactive' })).toEqual({
    readings: {},
    problem: null,
  });
  await expect(
    call('platforms.collection', { platformKey: 'obs_1', collectionStatus: 'a&b' }),
  ).rejects.toThrow(/such as "testing"/);
});

test('another collection status has its own chart, statistics, rose and export, and leaves the library alone', async () => {
  const { call, world } = await syncedDemo({ withArchive: true });
  const [collectionStatus, series] = ['testing', [{ platformKey: 'obs_1', name: 'wind_from_direction' }]];
  const request = { collectionStatus, series, period: '7d' };
  const library = await call('library.list');
  await call('platforms.collection', { platformKey: 'obs_1', collectionStatus });
  world.requests.length = 0;
  await call('plot.fetch', request);
  await call('plot.fetch', request);
  expect(world.requests.map(String)).toEqual([expect.stringMatching(/v2\/obs\?.*collectionStatus=testing/)]);

  const { range, lines } = await call('plot.read', { ...request, columns: 2000 });
  expect(lines[0].trace.times.at(-1)).toBe(NOON - 7 * DAY);
  const plotted = { collectionStatus, series, range, hidden: [] };
  const [{ count }] = await call('plot.statistics', plotted);
  expect(count).toBeGreaterThan(100);
  const { file, values } = await call('plot.export', { ...plotted, units: 'metric' });
  expect([file.name, values]).toEqual([expect.stringMatching(/^testing_|_testing_/), count]);
  const rose = await call('analysis.windRose', {
    ...series[0],
    collectionStatus,
    period: '7d',
    units: 'metric',
  });
  // The speed came with the direction, in the same request.
  expect(rose.leftOut.withoutSpeed).toBe(0);
  expect(rose.counts.flat().reduce((a, b) => a + b, rose.calm)).toBe(count);

  expect(await call('plot.statistics', { series, range, hidden: [] })).toMatchObject([{ count: 0 }]);
  expect(await call('library.list')).toEqual(library);
  await expect(
    call('plot.fetch', { ...request, period: { from: '2020-01-01', to: '2022-01-01' } }),
  ).rejects.toThrow('at most 366 days');
});

test.each([
  { timestamps: [60, 120, 180], parameter_obs: { 7: { values: [1, -999, 3] } } },
  { timestamps: [60, 120, 180], parameter_obs: { values: { 7: [1, null, 3] } } },
  [{ obs_dataset_id: 1, parameter_obs: { 7: { timestamps: [60, '1970-01-01T00:03:00'], values: [1, 3] } } }],
])('each reading of the columnar reply gives the same points: %#', async (reply) => {
  const { core } = openTestCore({ fetch: async () => Response.json(reply) });
  const query = { platformKey: 'obs_1', parameterIds: [7], range: { start: 0, end: DAY } };
  const { records } = await core.portal.observationsWithStatus(query, 'testing');
  const points = [
    { time: 60_000, value: 1 },
    { time: 180_000, value: 3 },
  ];
  expect(records).toMatchObject([{ platformKey: 'obs_1', parameterId: 7, points }]);
});

test('a bad partner is dropped, and a logo is asked for only in its folder', async () => {
  const { replies, fetch } = tinyPortal();
  replies['obs-dataset-summaries'][0].obs_dataset_partners = [
    7,
    { name: 'Up', url: 'javascript:void(0)', s3_path: '../../obs' },
    { partner: { name: 'Odd', url: 'https://example.org/', s3_path: 'a b/c?.png' } },
  ];
  const asked = [];
  const { call } = openTestCore({ label, fetch: (url) => (asked.push(url), fetch(url)) });
  await call('sync.now');
  expect((await call('platforms.get', { platformKey: 'obs_1' })).partners).toEqual([
    { name: 'Up', url: null, hasLogo: true },
    { name: 'Odd', url: 'https://example.org/', hasLogo: true },
  ]);
  asked.length = 0;
  for (const partner of [0, 1, 2])
    expect(await call('platforms.logo', { platformKey: 'obs_1', partner })).toBeNull();
  expect(await call('platforms.weather', { platformKey: 'obs_1' })).toMatchObject({
    problem: 'No weather service is configured.',
  });
  expect(asked).toEqual(['http://portal.invalid/api/v1/partners/images/a%20b/c%3F.png']);
});

test("a site's samples come from the archive where the portal cannot list them, without toxin genes", async () => {
  const { call, world } = await syncedDemo({ withArchive: true });
  Object.assign(world, { fault: 'forbidden', faultyPath: /obs-datasets-latest/ });
  expect((await call('platforms.samples', { platformKey: 'obs_133', isHeldOnly: true })).samples).toEqual([]);
  const { samples, series, problem } = await call('platforms.samples', {
    platformKey: 'obs_133',
    isHeldOnly: false,
  });
  expect([samples.length, problem]).toEqual([18, null]);
  expect(samples[0].readings).toMatchObject({
    cyanobium_abundance: { time: samples[0].time },
    depth_min: { value: 0.5 },
  });
  expect(series.filter(({ name }) => name.includes('gene'))).toEqual([]);

  const weekly = await call('platforms.samples', { platformKey: 'obs_10', isHeldOnly: false });
  expect(weekly.samples.length).toBeGreaterThan(550);
  expect(new Set(weekly.samples.map(({ time }) => time)).size).toBe(weekly.samples.length);
  await expect(call('platforms.samples', { platformKey: 'obs_1', isHeldOnly: true })).rejects.toThrow(
    'takes no samples',
  );
});
