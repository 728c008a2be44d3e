import { describe, expect, test } from 'vitest';
import { isLive } from '#shared/domain/status.ts';
import { HOUR } from '#shared/time/time.ts';
import { NOON, openDemoWorld, openTestCore, seriesReply, tinyPortal } from '../../support/core.ts';

const WEBCAMS = 'https://cams.invalid/public';

/** The tiny portal's platform, with these properties in its feature and these in its summary. */
async function describeTiny({ properties = {}, platform = {}, age = 0, webcams = WEBCAMS }) {
  const { replies, fetch } = tinyPortal();
  Object.assign(replies['obs-datasets.geojson'].features[0].properties, properties);
  replies['obs-dataset-summaries'][0].obs_dataset_platform_assignment.platform = platform;
  replies['obs-latest'] = seriesReply({ 1: [{ timestamp: (NOON - age) / 1000, value: 290 }] });
  const { call } = openTestCore({
    fetch,
    clock: () => NOON,
    services: { api: 'http://portal.invalid/api', webcams },
  });
  expect(await call('sync.now')).toMatchObject({ failures: [], warnings: [] });
  const [[listed], detail] = [
    await call('platforms.list'),
    await call('platforms.get', { platformKey: 'obs_1' }),
  ];
  expect(listed).toMatchObject({ webcam: detail.webcam, isOmicsSample: detail.isOmicsSample });
  return { ...listed, series: detail.series };
}

test.each([
  ['moored_buoy', null, 24, 'activated', true],
  ['moored_buoy', null, 24.01, 'unavailable', false],
  ['sampling_location', null, 500, 'unavailable', true],
  ['moored_buoy', 'esp_site', 500, 'activated', true],
])(
  'a %s (%s) last heard %s hours ago is %s, reading shown: %s',
  async (type, idType, hours, status, isShown) => {
    const platform = await describeTiny({
      properties: { platform_type: type },
      platform: { external_id_type: idType },
      age: hours * HOUR,
    });
    expect([platform.status, isLive(platform.series[0].latest, platform)]).toEqual([status, isShown]);
  },
);

test.each([
  ['moored_buoy', { external_id_type: 'omics_sample_site' }, 'air_temperature', true],
  ['sampling_location', { organization_id: 516 }, 'air_temperature', true],
  ['sampling_location', {}, 'microcystis_abundance', true],
  ['sampling_location', { organization_id: 34 }, 'microcystis_count', false],
  ['sampling_location', { organization_id: 516, external_id_type: 'esp_site' }, 'air_temperature', false],
  ['moored_buoy', { organization_id: 516 }, 'microcystis_abundance', false],
])('a %s with %j that measures %s is an omics sample: %s', async (type, platform, name, isOmicsSample) => {
  const properties = { platform_type: type, parameters: [{ standard_name: name }] };
  expect(await describeTiny({ properties, platform })).toMatchObject({ isOmicsSample });
});

test("measures come from the feature's parameters, or else from the platform's series", async () => {
  const parameters = [{ standard_name: 'wind_speed' }, { standard_name: null }, 7];
  expect((await describeTiny({ properties: { parameters } })).measures).toEqual(['wind']);
  expect((await describeTiny({})).measures).toEqual(['air_temperature']);
});

test('the demo has the awkward platforms that the real portal has', async () => {
  const { call } = await openDemoWorld();
  await call('sync.now');
  const [noted, first, second, third, esp, bare] = await Promise.all(
    ['obs_5', 'obs_127', 'obs_128', 'obs_129', 'obs_130', 'obs_131'].map((platformKey) =>
      call('platforms.get', { platformKey }),
    ),
  );
  const mooring = { status: 'activated', longitude: first.longitude, latitude: first.latitude };
  expect([first, second, third]).toMatchObject([mooring, mooring, mooring]);
  expect(esp).toMatchObject({
    isEspSite: true,
    status: 'activated',
    latestAt: null,
    series: Array(8).fill({ latest: null }),
  });
  expect(bare).toMatchObject({ status: 'unavailable', series: [] });
  expect(noted).toMatchObject({ status: 'activated', message: expect.any(String) });
});

describe('a webcam', () => {
  test.each([
    [`${WEBCAMS}/A/latest.mp4`, true],
    ['https://CAMS.invalid:443/public/a.jpg', true],
    [`${WEBCAMS}-other/a.jpg`, false],
    [`${WEBCAMS}/../private/a.jpg`, false],
    [`${WEBCAMS}/..%2Fprivate/a.jpg`, false],
    ['https://cams.invalid:8443/public/a.jpg', false],
    ['https://cams.invalid@other.invalid/public/a.jpg', false],
    ['http://cams.invalid/public/a.jpg', false],
  ])('at %s is viewable: %s', async (url, isViewable) => {
    expect((await describeTiny({ platform: { webcam_url: url } })).webcam).toEqual({
      url: new URL(url).href,
      isViewable,
    });
  });

  test.each(['', 'soon', 'file:///a.jpg', 7])('at %j is none', async (url) => {
    expect((await describeTiny({ platform: { webcam_url: url } })).webcam).toBeNull();
  });

  test('is only a link when the label names no service', async () => {
    const url = `${WEBCAMS}/a.jpg`;
    expect((await describeTiny({ platform: { webcam_url: url }, webcams: null })).webcam).toEqual({
      url,
      isViewable: false,
    });
  });
});

describe('organizations', () => {
  test.each(['forbidden', 'server-error', 'empty', 'web-page', 'stall'])(
    'with %s, only their names are lost',
    async (fault) => {
      const { call, world } = await openDemoWorld();
      Object.assign(world, { fault, faultyPath: /organizations/ });
      expect(await call('sync.now')).toMatchObject({ syncedAt: NOON, failures: [], warnings: [] });
      expect((await call('platforms.get', { platformKey: 'obs_1' })).organization).toEqual({
        id: 901,
        name: null,
      });
    },
  );

  test('a name that is known outlasts a failure', async () => {
    const { call, world } = await openDemoWorld();
    await call('sync.now');
    Object.assign(world, { fault: 'empty', faultyPath: /organizations/ });
    await call('sync.now');
    expect((await call('platforms.list')).every(({ organization }) => organization.name)).toBe(true);
  });
});
