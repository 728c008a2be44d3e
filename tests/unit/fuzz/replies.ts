// What services send, each through the client that reads it.
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import {
  announcementSchema,
  favoriteSchema,
  unitChoicesSchema,
  withChanges,
} from '#shared/domain/account/account.ts';
import { alertSchema } from '#shared/domain/account/alerts.ts';
import { groupSchema, memberSchema, bareGroup } from '#shared/domain/account/groups.ts';
import { userSchema } from '#shared/domain/account/identity.ts';
import { ALL_TIME, DAY } from '#shared/time/time.ts';
import { HttpClient } from '#core/base/http/http-client.ts';
import { Waits } from '#core/base/waits.ts';
import { jsonIn, statusError } from '#core/base/http/statuses.ts';
import { finish } from '#core/base/pacer.ts';
import { hasTooManyPixels } from '#core/base/picture-size.ts';
import { readInfo } from '#core/clients/erddap/dataset-info.ts';
import { columnsFor, RowReader } from '#core/clients/erddap/read-rows.ts';
import { readColumns, readTable } from '#core/clients/erddap/replies.ts';
import { userOf } from '#core/clients/identity/attributes.ts';
import { HostedSignIn } from '#core/clients/identity/hosted-sign-in.ts';
import { createPost } from '#core/clients/identity/provider-post.ts';
import { claimsOf, tokensOf } from '#core/clients/identity/tokens.ts';
import { UserPool } from '#core/clients/identity/user-pool.ts';
import * as groups from '#core/clients/portal/group-wire.ts';
import * as profile from '#core/features/account/profile-wire.ts';
import * as account from '#core/features/account/wire.ts';
import * as catalog from '#core/features/datasets/catalog-client.ts';
import { fetchTile } from '#core/features/map-data/handlers.ts';
import { loadLabel } from '#core/model/label/load-label.ts';
import { demoIdentityProvider } from '#main/demo/identity/routes.ts';
import {
  NOON,
  openTestCore,
  portalAnswering,
  QUICK_POLICY,
  seriesReply,
  SILENT_LOG,
  tinyPortal,
} from '../../support/core.ts';
import { pngOf } from '../../support/excess.ts';
import { bytesOf } from './mutate.ts';
import { fits, isTime, replyWith, type Target } from './target.ts';

const HOST = 'https://service.invalid';
const STAMP = '2026-07-15T11:00:00';
const signal = new AbortController().signal;
const ONE_TRY = { ...QUICK_POLICY, retries: 0 };
const replyOf = (bytes, status = 200) => ({ status, bytes, headers: new Headers() });
const jsonOf = (bytes) => finish(jsonIn(replyOf(bytes)));

const portalOf = (bytes) => portalAnswering(async () => ({ body: jsonOf(bytes), headers: new Headers() }));
const portal = (name, seed, ask, isSound = (_) => Boolean(_)): Target => ({
  name: `the portal's ${name}`,
  seeds: [seed].flat(),
  read: (bytes) => ask(portalOf(bytes)),
  holds: ({ records }) => records.every(isSound),
});

const PLATFORMS = {
  features: [
    {
      geometry: { coordinates: [-87, 45] },
      properties: {
        obs_dataset_id: 1,
        org_platform_id: '45004',
        platform_name: 'East',
        platform_type: 'moored_buoy',
        platform_event: 'activated',
        body_of_water: 'lake-superior',
        parameters: [{ standard_name: 'wind_speed' }],
      },
    },
  ],
};
const SUMMARIES = [
  {
    obs_dataset_id: 1,
    obs_dataset_message: { message: 'Out for repair' },
    obs_dataset_partners: [{ name: 'A partner', url: HOST, s3_path: 'a/b.png' }],
    obs_dataset_platform_assignment: {
      platform_id: 9,
      platform: { organization_id: 3, external_id_type: 'ndbc', webcam_url: `${HOST}/a.mp4` },
    },
  },
];
const PARAMETERS = [1, 2].map((id) => ({
  parameter_id: id,
  platform_id: 9,
  parameter_name: `wind_${id}`,
  standard_name: 'wind_speed',
  depth: id,
  profiling: false,
  public: true,
  created_at: STAMP,
}));
const CONFIGURATIONS = [
  {
    standard_name: 'wind_speed',
    display_name: { en: 'Wind' },
    canonical_unit_id: 'meters_per_second',
    preferred_metric_unit_id: 'knots',
    preferred_imperial_unit_id: 'knots',
    units: [{ id: 'knots', symbol: 'kn' }],
    alerts: { threshold_min: 0, threshold_max: 50 },
  },
];
const LATEST = seriesReply({ 1: [{ timestamp: NOON / 1000, value: 9, depth: 1, qartod: 1 }] });
const OBSERVATIONS = seriesReply({ 1: [{ timestamp: STAMP, value: 8, latitude: 45, longitude: -87 }] });
const query = { platformKey: 'obs_1', parameterIds: [1], platformIds: [9], since: NOON, now: NOON };
const hasTimes = ({ points }) => points.every(({ time }) => isTime(time));

/** The whole way from the wire through the library to the contract, with one endpoint's reply changed. */
const stored = (endpoint, seed, ask): Target => ({
  name: `${endpoint}, as far as the screen`,
  seeds: [seed],
  runs: 20,
  async open() {
    const { replies, fetch } = tinyPortal();
    Object.assign(replies, {
      parameters: PARAMETERS,
      'parameter-configurations': CONFIGURATIONS,
      'obs-latest': LATEST,
    });
    const world = { now: NOON, bytes: bytesOf(seed) };
    const { core, call } = openTestCore({
      services: { api: HOST, weather: HOST },
      label: { features: { ...loadLabel().features, weather: true } },
      httpPolicy: ONE_TRY,
      clock: () => world.now,
      fetch: async (url) =>
        new URL(url).pathname.endsWith(`/${endpoint}`) ? replyWith(world.bytes) : fetch(url),
    });
    await call('sync.now');
    return { world, core, call };
  },
  read(bytes, { world, core, call }) {
    world.bytes = bytes;
    // Whatever was kept is always from the future, and so is asked for again.
    world.now--;
    return ask(call, core);
  },
});
async function syncAndList(call, core) {
  const { failures } = await core.syncer.sync({ force: true });
  expect(
    failures.filter(
      ({ code }) => !['bad-reply', 'unreachable', 'server-failed', 'refused', 'too-large'].includes(code),
    ),
  ).toEqual([]);
  const platforms = await call('platforms.list');
  return Promise.all(platforms.slice(0, 3).map(({ platformKey }) => call('platforms.get', { platformKey })));
}

const INFO = {
  table: {
    columnNames: ['Row Type', 'Variable Name', 'Attribute Name', 'Data Type', 'Value'],
    rows: [
      ['attribute', 'NC_GLOBAL', 'time_coverage_end', 'String', `${STAMP}Z`],
      ['variable', 'time', '', 'double', ''],
      ['attribute', 'time', 'actual_range', 'double', '1.6E9, 1.7E9'],
      ['variable', 't', '', 'float', ''],
      ['attribute', 't', 'units', 'String', 'K'],
      ['attribute', 't', '_FillValue', 'float', '-9999.9'],
      ['attribute', 't', 'ancillary_variables', 'String', 't_aggregate_test t_depth'],
      ['variable', 't_aggregate_test', '', 'int', ''],
      ['variable', 't_depth', '', 'float', ''],
    ],
  },
};
const ROWS = {
  table: {
    columnNames: ['time', 't', 't_aggregate_test', 't_depth'],
    columnUnits: ['UTC', 'degree_C', null, 'ft'],
    rows: [
      ['2026-07-15T12:00:00Z', 20.5, 1, 3],
      ['2026-07-15T11:00:00.5Z', 1.5e-4, null, 3.098000049591064],
    ],
  },
};
const info = readInfo(INFO.table);

const catalogOf = (bytes) => ({
  http: new HttpClient({
    fetch: async () => replyWith(bytes),
    policy: ONE_TRY,
    log: SILENT_LOG,
    waits: new Waits(() => {}),
    signal,
    apiUrl: HOST,
  }),
  log: SILENT_LOG,
  signal,
  label: { services: { api: HOST, geoportal: HOST, bathymetry: HOST } },
});
const SOURCE = {
  title: 'Waves',
  description: ['Hourly'],
  sys_modified_dt: STAMP,
  keywords_s: ['erie'],
  dataset_id_i: 7,
  resources_nst: { url_s: `${HOST}/erddap/a` },
};
const isDataset = ({ id, updated }) => id !== '' && (updated === null || isTime(updated));

/** One record of a signed-in user's, which must come out as the contract has it. */
const record = (name, schema, holds, ...seeds): Target => ({
  name: `an account's ${name}`,
  seeds,
  read: (bytes) => schema.safeParse(jsonOf(bytes)).data,
  holds,
});

const CLAIMS = {
  sub: 'a',
  email: 'a@example.org',
  iat: 1,
  exp: 3601,
  identities: '[{"providerName":"Google"}]',
};
const tokenOf = (bytes) => `e30.${bytes.toString('base64url')}.x`;
const TOKEN = tokenOf(bytesOf(CLAIMS));
const postOf = (bytes, status = 200) => createPost(async () => replyWith(bytes, status), signal);
const poolOf = (bytes, status?) =>
  new UserPool({ ...demoIdentityProvider(HOST), flow: 'password' }, postOf(bytes, status));
const USER = { username: 'a', password: 'b' };

export const REPLY_TARGETS: Target[] = [
  portal(
    'platforms',
    PLATFORMS,
    (client) => client.platforms(),
    ({ id, latitude }) => id !== '' && Math.abs(latitude) <= 90,
  ),
  portal(
    'summaries',
    [SUMMARIES],
    (client) => client.summaries(),
    ({ webcamUrl }) => /^http/i.test(webcamUrl ?? 'http'),
  ),
  portal(
    'parameters',
    [PARAMETERS],
    (client) => client.parameters(),
    ({ name }) => name !== '',
  ),
  portal('configurations', [CONFIGURATIONS], (client) => client.configurations()),
  portal(
    'latest readings',
    [LATEST],
    (client) => client.latest(() => NOON),
    ({ time, value }) => isTime(time) && value >= -998,
  ),
  portal('observations', [OBSERVATIONS], (client) => client.observations(query), hasTimes),
  portal(
    'observations in columns',
    [
      { timestamps: [1e9], parameter_obs: { values: { 1: [8] } } },
      [{ obs_dataset_id: 1, parameter_obs: { 1: { values: [8], timestamps: [STAMP] } } }],
    ],
    (client) =>
      client.observationsWithStatus({ ...query, range: { start: NOON, end: NOON + DAY } }, 'testing'),
    hasTimes,
  ),
  portal(
    'trajectories',
    {
      features: [
        {
          geometry: {
            type: 'LineString',
            coordinates: [
              [-87, 45],
              [-86, 45],
              [0, 0],
            ],
          },
          properties: { obs_dataset_id: 1 },
        },
      ],
    },
    (client) => client.trajectories(),
    ({ lines }) => lines.every((line) => line.length > 1),
  ),
  portal(
    'samples',
    [[{ obs_dataset_id: 1, observations: [{ parameter_id: 1, obs_timestamp: STAMP, value: 2 }] }], LATEST],
    (client) => client.sampleValues({ ...query, days: { first: NOON, last: NOON } }),
    ({ time }) => isTime(time),
  ),
  portal(
    'search',
    { obs_datasets: [{ obs_dataset_id: 1 }] },
    (client) => client.search('a'),
    (key) => /^obs_-?\d+$/.test(key),
  ),
  {
    name: "the portal's errors",
    seeds: [{ message: 'Missing Authentication Token' }],
    read: (bytes) => statusError(replyOf(bytes, 403)).message,
    holds: (message) => message.length < 500 && !/\p{Cc}/u.test(message),
  },

  stored('obs-datasets.geojson', PLATFORMS, syncAndList),
  stored('obs-dataset-summaries', SUMMARIES, syncAndList),
  stored('parameters', PARAMETERS, syncAndList),
  stored('parameter-configurations', CONFIGURATIONS, syncAndList),
  stored('obs-latest', LATEST, syncAndList),
  stored(
    'model-data-latest-summaries',
    { timestamps: ['2026-07-15T15:00:00'], wind_speed: [{ mean: 4 }] },
    (call) => call('analysis.forecast', { platformKey: 'obs_1', name: 'wind_1' }),
  ),
  stored(
    'forecast',
    {
      daily: { time: ['2026-07-15'], weather_code: [3], temperature_2m_max: [25], temperature_2m_min: [15] },
    },
    (call) => call('platforms.weather', { platformKey: 'obs_1' }),
  ),

  {
    name: "the archive's info page",
    seeds: [INFO],
    read: (bytes) => readInfo(readTable(replyOf(bytes))),
    holds: (read) =>
      [read.first, read.last].every((time) => time === null || isTime(time)) &&
      !columnsFor(
        read,
        read.measurements.map((measurement) => ({ measurement, depth: measurement.depth })),
      ).includes(''),
  },
  {
    name: "the archive's rows",
    seeds: [ROWS, JSON.stringify(ROWS, null, 1)],
    read: async (bytes) =>
      new RowReader(await readColumns(replyOf(bytes)), ROWS.table.columnNames).pointsOf({
        measurement: info.measurements[0],
        unit: 'kelvin',
        profiling: false,
      }),
    // A time may repeat, since it is the store that keeps the better flagged.
    holds: ({ times, values, flags }) =>
      times.every((time, index) => time >= (times[index - 1] ?? ALL_TIME.start)) &&
      values.every(Number.isFinite) &&
      flags.every((flag) => [0, 1, 2, 3, 4, 9].includes(flag)),
  },
  {
    name: "the archive's errors",
    seeds: ['Error {\n    code=400;\n    message="Query error: variable=\\"\\u00b0\\".\\n";\n}\n'],
    read(bytes) {
      try {
        return readTable(replyOf(bytes, 400));
      } catch (error) {
        if (error.name !== 'SeicheError') throw error;
        return error.message;
      }
    },
    holds: (message) => message.length < 1000 && !/\p{Cc}/u.test(message),
  },

  {
    name: "the catalog's results",
    seeds: [
      {
        total: { value: 1 },
        results: [{ id: 'a', links: [{ rel: 'related', href: HOST }], _source: SOURCE }],
      },
    ],
    read: (bytes) => catalog.fetchPage(catalogOf(bytes), { text: '', lakes: [], organizations: [] }, 1, 10),
    holds: ({ datasets, total }) => total >= 0 && datasets.every(isDataset),
  },
  {
    name: "the catalog's items",
    seeds: [{ _source: SOURCE }],
    read: (bytes) => catalog.fetchDataset(catalogOf(bytes), 'a'),
    holds: isDataset,
  },
  {
    name: "the catalog's counts",
    seeds: [{ aggregations: { organizations: { buckets: [{ key: 'GLOS', doc_count: 2 }] } } }],
    read: (bytes) => catalog.fetchCounts(catalogOf(bytes)),
  },
  {
    name: "a dataset's files",
    seeds: [{ files: [{ filename: 'a.csv', size_bytes: '12' }] }],
    read: (bytes) => catalog.fetchFiles(catalogOf(bytes), 1),
    holds: (files) => files.every(({ name, size }) => name !== '' && size >= 0),
  },
  {
    name: 'bathymetry tiles',
    seeds: [Buffer.of(0x1a, 0), gzipSync(Buffer.of(0x1a, 0))],
    read: (bytes) => fetchTile(catalogOf(bytes), { z: 1, x: 0, y: 0 }),
  },
  {
    name: "pictures' sizes",
    seeds: [
      pngOf(2, 2),
      'GIF89a\x02\0\x02\0',
      Buffer.from('ffd8ffe000040000ffc000110800020002030122', 'hex'),
    ],
    read: hasTooManyPixels,
  },

  record('favorite', account.favoriteSchema, fits(favoriteSchema), {
    obs_dataset_favorite_id: 1,
    obs_dataset_id: 1,
    nickname: 'Home',
    created_at: STAMP,
  }),
  record('alert', account.alertSchema, fits(alertSchema), {
    obs_alert_id: 1,
    name: 'Gale',
    obs_dataset_id: 1,
    parameter_standard_name: 'wind_speed',
    parameter_depth: '1.5',
    obs_threshold_alert_configuration: { min_threshold: null, max_threshold: '17' },
  }),
  record('alert event', account.eventSchema, ({ time }) => isTime(time), [
    1,
    1,
    'above_max_threshold',
    STAMP,
    'wind_speed',
    'cf',
    false,
  ]),
  record('announcement', account.announcementSchema, fits(announcementSchema), {
    announcement_id: 1,
    announcement_title: 'News',
    announcement_text: '<p>Hello</p>',
    begin_time: STAMP,
    link_url: HOST,
    announcement_delay_s: 5,
    acknowledgements: [{ user_id: 1 }],
  }),
  record(
    'profile',
    profile.profileSchema,
    (read) =>
      Boolean(profile.choiceFields(read, { pinned: ['a'] }, 'en-US')) &&
      fits(unitChoicesSchema)(profile.choicesOf(read)),
    {
      user_id: 1,
      unit_preference: 'metric',
      unit_preferences: [{ name: 'wind_speed', value: 'knots', pinned: true }],
    },
    { user_id: 'a', temp_preference: 'celsius', unit_preferences: { wind_speed: 'knots' } },
  ),
  record('group', groups.groupSchema, (read) => fits(groupSchema)(withChanges(bareGroup(1, 'A'), read)), {
    organization_id: 1,
    name: 'A',
    description: '<p>B</p>',
    url: 'example.org',
    member_count: 2,
    media: [{ media_id: 1 }],
  }),
  record('fellow member', groups.memberSchema, fits(memberSchema), {
    user_organization_id: 1,
    organization_id: 1,
    organization_role: 'Admin',
    user: { user_metadata: { given_name: 'A', email: 'a@example.org' } },
  }),

  {
    name: "a token's claims",
    seeds: [CLAIMS, { ...CLAIMS, identities: '[{"providerName":"\\ud800"}]' }],
    read: (bytes) => ({
      tokens: tokensOf({ id: tokenOf(bytes), access: TOKEN, refresh: 'r' }, NOON),
      user: userOf(claimsOf(tokenOf(bytes))),
    }),
    holds: ({ tokens, user }) => tokens.renewAt >= NOON && fits(userSchema)(user),
  },
  {
    name: "the identity provider's grants",
    seeds: [
      {
        AuthenticationResult: { IdToken: TOKEN, AccessToken: TOKEN, RefreshToken: 'r' },
        ChallengeName: 'SMS_MFA',
      },
    ],
    runs: 40,
    read: async (bytes) => tokensOf(await poolOf(bytes).signIn(USER), NOON),
  },
  {
    name: "the identity provider's users",
    seeds: [{ Username: 'a', UserAttributes: [{ Name: 'sub', Value: 'a' }] }],
    runs: 40,
    read: (bytes) => poolOf(bytes).getUser(TOKEN),
    holds: fits(userSchema),
  },
  {
    name: "the identity provider's refusals",
    seeds: [{ __type: 'NotAuthorizedException', message: 'No.' }],
    runs: 40,
    read: (bytes) =>
      poolOf(bytes, 400)
        .signIn(USER)
        .catch((error) => (error.code === 'identity-refused' ? error.message : Promise.reject(error))),
    holds: (message) => typeof message === 'string',
  },
  {
    name: "the hosted sign-in's grants",
    seeds: [{ id_token: TOKEN, access_token: TOKEN, refresh_token: 'r' }],
    read: async (bytes) => tokensOf(await new HostedSignIn(HOST, 'a', postOf(bytes)).refresh('r'), NOON),
  },
];
