import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '#shared/time/time.ts';
import {
  NOON,
  openDemoWorld,
  openTestCore,
  QUICK_POLICY,
  seriesReply,
  tinyPortal,
} from '../../support/core.ts';
import { withFeatures } from '../../support/labels.ts';
import { lacksRecordings, NO_RECORDINGS, startReplay } from '../../support/replay.ts';
import { isOnWater } from '../../support/water.ts';

const SPOILERS = [
  'server-error',
  'error-in-body',
  'forbidden',
  'web-page',
  'cut-cleanly',
  'cut-abruptly',
  'stall',
  'empty',
];

async function syncedDemo(options = {}) {
  const demo = await openDemoWorld(options);
  await demo.call('sync.now');
  demo.world.requests.length = 0;
  return demo;
}

describe.each([
  ['trajectories.list', 'trajectories'],
  ['omics.list', 'samples'],
])('%s', (name, items) => {
  test('is asked of the portal once while fresh, however many screens want it', async () => {
    const { call, world } = await syncedDemo();
    const [first, second] = await Promise.all([call(name), call(name)]);
    world.now += 30 * MINUTE;
    expect([second, await call(name)]).toEqual([first, first]);
    expect(first.problem).toBeNull();
    expect(new Set(world.requests.map(String)).size).toBe(world.requests.length);
  });

  test('keeps what it holds through every fault, says so, and recovers', async () => {
    const { call, world } = await syncedDemo({ httpPolicy: { ...QUICK_POLICY, idleTimeout: 1000 } });
    const held = await call(name);
    for (const fault of SPOILERS) {
      Object.assign(world, { fault, now: world.now + DAY });
      expect(await call(name), fault).toEqual({
        ...held,
        problem: expect.stringMatching(/may be out of date\.$/),
      });
    }
    Object.assign(world, { fault: undefined, now: world.now + MINUTE });
    expect((await call(name)).problem).toBeNull();
  });

  test('loses nothing to a malformed record', async () => {
    const { call, world } = await syncedDemo();
    const held = await call(name);
    Object.assign(world, { fault: 'malformed-record', now: NOON + DAY });
    expect(await call(name)).toMatchObject({ [items]: { length: held[items].length }, problem: null });
  });

  test('asks a portal without the endpoint once, and the sync does not suffer', async () => {
    const { call, world } = await syncedDemo();
    world.fault = 'forbidden';
    await call(name);
    expect(await call(name)).toMatchObject({
      [items]: [],
      problem: expect.stringMatching(/not available from this portal\.$/),
    });
    expect(world.requests).toHaveLength(1);
    expect((await call('sync.status')).failures).toEqual([]);
  });

  test('works offline from the library', async () => {
    const { call, folder } = await syncedDemo();
    const offline = openTestCore({ folder, fetch: null, clock: () => NOON });
    expect((await offline.call(name)).problem).toMatch(/without a connection/);
    const held = await call(name);
    expect(await offline.call(name)).toEqual(held);
    const later = openTestCore({ folder, fetch: null, clock: () => NOON + DAY });
    expect(await later.call(name)).toEqual({ ...held, problem: expect.stringMatching(/out of date/) });
  });
});

describe('trajectories', () => {
  test('every moving platform of the demo has one, on water, that ends where it is', async () => {
    const { call } = await syncedDemo();
    const moving = (await call('platforms.list')).filter(({ type }) => ['glider', 'moving'].includes(type));
    const { trajectories } = await call('trajectories.list');
    expect(new Map(trajectories.map(({ platformKey, lines }) => [platformKey, lines.at(-1).at(-1)]))).toEqual(
      new Map(moving.map(({ platformKey, longitude, latitude }) => [platformKey, [longitude, latitude]])),
    );
    expect(trajectories.flatMap(({ lines }) => lines.flat()).filter((fix) => !isOnWater(fix))).toEqual([]);
    expect(new Set(moving.map(({ status }) => status))).toEqual(
      new Set(['activated', 'unavailable', 'deactivated', 'recovered']),
    );
  });

  test('parts are gathered, a bad fix breaks a line, and a track that has left the portal goes', async () => {
    const { replies, fetch } = tinyPortal();
    let now = NOON;
    const { call } = openTestCore({ fetch, clock: () => now });
    const [a, b, c, d] = [1, 2, 3, 4].map((step) => [-87, 44 + step / 10]);
    const feature = (id, type, coordinates) => ({
      properties: { obs_dataset_id: id },
      geometry: { type, coordinates },
    });
    const features = [
      feature(1, 'LineString', [a, [...b, -5], [0, 0], c, d, null, a]),
      feature(1, 'MultiLineString', [[b, c]]),
      feature(2, 'LineString', [a, d]),
      feature(3, 'Point', a),
    ];
    replies['obs-dataset-trajectories.geojson'] = { features };
    const second = { platformKey: 'obs_2', lines: [[a, d]] };
    expect((await call('trajectories.list')).trajectories).toEqual([
      {
        platformKey: 'obs_1',
        lines: [
          [a, b],
          [c, d],
          [b, c],
        ],
      },
      second,
    ]);

    replies['obs-dataset-trajectories.geojson'] = { features: [features[2]] };
    now += DAY;
    expect((await call('trajectories.list')).trajectories).toEqual([second]);
  });
});

describe('omics', () => {
  test("the demo's samples arrive in batches, with titles, units and zeros", async () => {
    const { call, world } = await syncedDemo();
    const { terms, samples } = await call('omics.list');
    const sites = (await call('platforms.list')).filter(({ isOmicsSample }) => isOmicsSample);
    expect(sites).toHaveLength(240);
    expect(samples.map(({ platformKey }) => platformKey).sort()).toEqual(
      sites.map(({ platformKey }) => platformKey).sort(),
    );
    expect(new Set(sites.map(({ longitude, latitude }) => `${longitude} ${latitude}`)).size).toBeLessThan(
      150,
    );
    expect(new Date(samples[0].time).getUTCFullYear()).toBe(2012);
    expect(terms).toContainEqual({
      name: 'microcystis_abundance',
      title: 'Microcystis abundance',
      unit: '%',
    });
    expect(samples.some(({ values }) => values.microcystis_abundance === 0)).toBe(true);
    expect(Math.max(...world.requests.map(({ href }) => href.length))).toBeLessThan(2500);
  });

  test('toxin genes show only behind their flag', async () => {
    const { call, folder, clock } = await syncedDemo();
    const plain = await call('omics.list');
    const label = withFeatures({ omicsToxins: true });
    const flagged = await openTestCore({ folder, clock, label, fetch: null }).call('omics.list');
    expect([plain.terms.length, flagged.terms.length]).toEqual([9, 12]);
    expect(JSON.stringify(plain)).not.toMatch(/biosynthesis/);
  });

  test('at a first start, it waits for the catalog', async () => {
    const { call } = await openDemoWorld();
    const [, { samples }] = await Promise.all([call('sync.now'), call('omics.list')]);
    expect(samples).toHaveLength(240);
  });

  test('values may be grouped by parameter, and a missing or unreadable one is left out', async () => {
    const name = 'diatoms_abundance';
    const { replies, fetch } = tinyPortal({ parameters: [{ parameter_name: name, standard_name: name }] });
    replies['obs-datasets.geojson'].features[0].properties.platform_type = 'sampling_location';
    replies['obs-datasets-latest'] = seriesReply({
      1: [
        { timestamp: '2019-08-21T18:14:00', value: 2.5 },
        { obs_timestamp: 0, value: -9999 },
        { value: 1 },
        null,
      ],
      2: [{ timestamp: 0, value: 1 }],
    });
    const { call } = openTestCore({ fetch });
    await call('sync.now');
    expect(await call('omics.list')).toEqual({
      terms: [{ name, title: 'Diatoms abundance', unit: '' }],
      samples: [{ platformKey: 'obs_1', time: Date.UTC(2019, 7, 21, 18, 14), values: { [name]: 2.5 } }],
      failed: [],
      problem: null,
    });
  });
});

test('the replay has its samples marked, and quietly lacks the rest', async ({ skip }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  const replay = await startReplay();
  onTestFinished(() => replay.close());
  const { call } = openTestCore({ apiUrl: replay.apiUrl, label: withFeatures({ bathymetry: true }) });
  expect(await call('sync.now')).toMatchObject({ failures: [], warnings: [] });

  const platforms = await call('platforms.list');
  expect(
    platforms.filter(({ isOmicsSample }) => isOmicsSample).map(({ platformKey }) => platformKey),
  ).toEqual(['obs_317', 'obs_321']);
  expect(platforms.find(({ platformKey }) => platformKey === 'obs_139')).toMatchObject({
    platformId: 121,
    organization: null,
    webcam: null,
    measures: expect.arrayContaining(['waves']),
  });
  expect(await call('trajectories.list')).toEqual({
    trajectories: [],
    problem: 'Tracks of moving platforms are not available from this portal.',
  });
  expect(await call('omics.list')).toEqual({
    terms: [],
    samples: [],
    failed: [],
    problem: 'Omics results are not available from this portal.',
  });
  await expect(call('webcam.get', { platformKey: 'obs_139' })).rejects.toThrow(
    'This platform has no webcam.',
  );
  await expect(call('bathymetry.tile', { z: 0, x: 0, y: 0 })).rejects.toThrow(
    'No bathymetry service is configured.',
  );
});
