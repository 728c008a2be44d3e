import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { HOLD_GRACE } from '#core/features/ice/holds.ts';
import { sendOutbox } from '#core/features/ice/outbox.ts';
import { refusal } from '../../support/accounts.ts';
import { NOON, openDemoWorld } from '../../support/core.ts';
import { ROOT } from '../../support/files.ts';
import { EDUCATOR, failure, RESEARCHER, serveReplies } from '../../support/identity.ts';
import { deadApiUrl } from '../../support/processes.ts';
import { lacksRecordings, startReplay } from '../../support/replay.ts';

const REPORT = {
  observedAt: NOON - HOUR,
  zone: 'America/Chicago',
  latitude: 42.988,
  longitude: -86.257,
  ice: { value: 6, unit: 'in' },
  isLandFast: false,
  snow: null,
};
const another = (minutes) => ({ ...REPORT, observedAt: REPORT.observedAt + minutes * MINUTE });

const nodeError = (code) => () =>
  Promise.reject(new TypeError('fetch failed', { cause: Object.assign(new Error(code), { code }) }));
const chromiumError = (name) => () => Promise.reject(new Error(`net::ERR_${name}`));

/** `line.all` answers for the whole network and `line.post` for a report's request. Both get the real exchange. */
async function openIceWorld(user = RESEARCHER) {
  const line = { all: undefined, post: undefined, posts: 0 };
  const through = (url, init) => {
    const isReport = url.endsWith('/independent-obs');
    if (isReport) line.posts++;
    const pass = () => fetch(url, init);
    const answer = line.all ?? (isReport ? line.post : undefined) ?? pass;
    return answer(pass, url, init);
  };
  const demo = await openDemoWorld({ fetch: through, secrets: createMemorySecrets(), isSimulated: true });
  const { call, folder, portal } = demo;
  portal.identity.flow = 'password';
  await (user ? call('identity.signIn', user) : call('account.continueLocally'));
  const file = join(folder, 'demo-ice.json');
  return {
    ...demo,
    line,
    submit: (report = REPORT, replaces?) => call('ice.submit', { report, replaces }),
    states: async () => (await call('ice.list')).map(({ state }) => state),
    received: () => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : []),
  };
}

test('a report reaches the portal in its wire format, and a repeat of it does not', async () => {
  const { submit, received, states } = await openIceWorld();
  const report = { ...REPORT, isLandFast: true, snow: { value: 3.5, unit: 'cm' } };
  await Promise.all([submit(report), submit(report)]);
  await submit(report);
  const common = {
    obs_timestamp: '2026-07-15T06:00:00-05:00',
    longitude: -86.257,
    latitude: 42.988,
    depth: 0,
    collection_status: 'active',
  };
  expect(received().map(({ obs }) => obs)).toEqual([
    [
      { ...common, parameter_id: 4, value: 0.1524, raw_value: 6, raw_unit: 'in' },
      { ...common, parameter_id: 3, value: 0.035, raw_value: 3.5, raw_unit: 'cm' },
    ],
  ]);
  expect(await states()).toEqual(['sent']);
});

test('the core holds a report to the rules itself', async () => {
  const { submit, states } = await openIceWorld(null);
  for (const [change, words] of [
    [{ observedAt: NOON + MINUTE }, 'later than now'],
    [{ observedAt: NOON - 367 * DAY }, 'one year ago'],
    [{ zone: 'Lake/Erie' }, 'not a time zone'],
    [{ longitude: 181 }, 'valid Longitude'],
    [{ snow: { value: 0, unit: 'm' } }, 'positive number'],
  ])
    await expect(submit({ ...REPORT, ...change })).rejects.toMatchObject(failure('invalid-input', words));
  expect(await states()).toEqual([]);
});

test('a failed request waits only if the portal certainly did not take it', async () => {
  const { submit, line, call, core } = await openIceWorld();
  const [dead, hangsUp] = [await deadApiUrl(), await serveReplies(() => 'hang up')];
  const cases = [
    ['waiting', (_pass, _url, init) => fetch(dead, init)],
    ...['ENOTFOUND', 'UND_ERR_CONNECT_TIMEOUT', 'CERT_HAS_EXPIRED'].map((code) => [
      'waiting',
      nodeError(code),
    ]),
    ...['CONNECTION_REFUSED', 'NAME_NOT_RESOLVED', 'CERT_DATE_INVALID'].map((name) => [
      'waiting',
      chromiumError(name),
    ]),
    ...[401, 429].map((status) => ['waiting', async () => refusal(status, 'No')]),
    ...[400, 403, 404, 422].map((status) => ['refused', async () => refusal(status, 'No')]),
    ['unknown', (_pass, _url, init) => fetch(hangsUp, init)],
    ...['ECONNRESET', 'ETIMEDOUT', 'SOMETHING_NEW'].map((code) => ['unknown', nodeError(code)]),
    ...['CONNECTION_RESET', 'EMPTY_RESPONSE', 'NETWORK_CHANGED', 'TIMED_OUT'].map((name) => [
      'unknown',
      chromiumError(name),
    ]),
    ...[303, 408, 500, 504].map((status) => [
      'unknown',
      async () => refusal(status, '(HTTP 429) (ECONNREFUSED)'),
    ]),
    ...['<h1>Guest Wi-Fi</h1>', '{"code":500}', '{"mess'].map((body) => [
      'unknown',
      async () => new Response(body),
    ]),
    ...['OK', null].map((body) => ['sent', async () => new Response(body)]),
  ];
  for (const [index, [expected, answer]] of cases.entries()) {
    line.post = answer;
    const { id, state, reason } = await submit();
    expect(state, `case ${index}: ${reason}`).toBe(expected);
    line.posts = 0;
    await sendOutbox(core);
    expect(line.posts > 0).toBe(expected === 'waiting');
    await call('ice.discard', { id });
  }
});

test('a silent network or sign-in service puts no report in doubt', async () => {
  const { submit, line, world, core, received } = await openIceWorld();
  line.all = chromiumError('INTERNET_DISCONNECTED');
  expect(await submit()).toMatchObject({
    state: 'waiting',
    reason: expect.stringContaining('cannot be reached'),
  });
  line.all = async () => new Response('<h1>Guest Wi-Fi</h1>');
  expect((await submit(another(1))).state).toBe('waiting');
  world.now += DAY;
  line.all = (pass, url) => (url.includes('/identity') ? Promise.resolve(refusal(500, 'Down')) : pass());
  expect((await submit(another(2))).state).toBe('waiting');
  expect(line.posts).toBe(0);

  line.all = undefined;
  await sendOutbox(core);
  expect(received().map(({ obs }) => obs[0].obs_timestamp.slice(11, 16))).toEqual([
    '06:00',
    '06:01',
    '06:02',
  ]);
});

test('a report whose reply was lost holds up the rest, and goes again only on request', async () => {
  const { submit, line, core, call, received, states } = await openIceWorld();
  line.all = nodeError('ENOTFOUND');
  const { id } = await submit();
  await submit(another(1));
  [line.all, line.post] = [undefined, (pass) => pass().then(nodeError('ECONNRESET'))];
  await sendOutbox(core);
  expect(await states()).toEqual(['waiting', 'unknown']);
  await sendOutbox(core);

  line.post = undefined;
  expect((await submit()).state).toBe('unknown');
  await expect(submit(another(2), id)).rejects.toMatchObject(failure('invalid-input', 'cannot be corrected'));
  await call('ice.markSent', { id: id + 1 });
  expect(received()).toHaveLength(2);
  await call('ice.send', { id });
  await call('ice.send', { id });
  expect(received()).toHaveLength(3);
  expect(await states()).toEqual(['sent', 'sent']);
});

test('a refused report shows its reason and can be corrected', async () => {
  const { submit, line, received, states } = await openIceWorld();
  line.post = async () => refusal(422, 'Not on water');
  const { id, reason } = await submit();
  expect(reason).toContain('Not on water');
  line.post = undefined;
  await submit({ ...REPORT, longitude: -86.5 }, id);
  expect(await states()).toEqual(['sent']);
  expect(received()).toMatchObject([{ obs: [{ longitude: -86.5 }] }]);
});

test('a report that is being corrected is held, through sleep and from other processes', async () => {
  const { submit, line, call, core, world, reopen, received } = await openIceWorld();
  line.all = nodeError('ENOTFOUND');
  const { id } = await submit();
  line.all = undefined;
  for (const sender of [core, reopen().core]) {
    await call('ice.hold', { id });
    world.now += 8 * HOUR;
    await sendOutbox(sender);
  }
  expect(received()).toEqual([]);
  await submit({ ...REPORT, ice: { value: 7, unit: 'in' } }, id);
  expect(received()).toMatchObject([{ obs: [{ raw_value: 7 }] }]);
});

test('a hold that is not renewed lapses', async () => {
  const { submit, line, call, core, world, states } = await openIceWorld();
  line.all = nodeError('ENOTFOUND');
  await call('ice.hold', { id: (await submit()).id });
  line.all = undefined;
  await sendOutbox(core);
  expect(await states()).toEqual(['waiting']);
  world.now += HOLD_GRACE;
  await sendOutbox(core);
  expect(await states()).toEqual(['sent']);
});

test('a report submitted after the session ended says so, and shows as waiting to all but other accounts', async () => {
  const { submit, call, world, received } = await openIceWorld();
  world.now += 200 * DAY;
  await expect(submit()).rejects.toMatchObject(failure('user-changed', 'is sent when you sign in again'));
  await call('account.continueLocally');
  expect([await call('ice.list'), await call('ice.stranded')]).toEqual([[], [expect.any(Number)]]);
  await call('identity.signIn', EDUCATOR);
  expect([await call('ice.stranded'), received()]).toEqual([[], []]);
});

test('reports made after an offline start are sent once by two cores on one folder', async () => {
  const { reopen, core, received, states } = await openIceWorld();
  const offline = reopen({ fetch: null });
  for (const minutes of [1, 2, 3])
    expect((await offline.call('ice.submit', { report: another(minutes) })).state).toBe('waiting');
  const second = reopen().core;
  await Promise.all([core, second, core, second].map(sendOutbox));
  expect(received()).toHaveLength(3);
  expect(await states()).toEqual(['sent', 'sent', 'sent']);
});

test('a process that is killed in mid-send leaves its report unknown, and nobody sends it again', async () => {
  const { folder, portal, core, call, states, received } = await openIceWorld();
  const plan = {
    folder,
    services: portal.services,
    identityProvider: portal.identity,
    user: RESEARCHER,
    now: NOON,
    report: REPORT,
  };
  const script = join(ROOT, 'tests/support/stalled-reporter.ts');
  const child = spawn(process.execPath, [script, JSON.stringify(plan)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  const [{ id, state }] = await call('ice.list');
  expect(state).toBe('sending');
  await expect(call('ice.discard', { id })).rejects.toMatchObject(failure('invalid-input', 'being sent'));

  child.kill('SIGKILL');
  await once(child, 'close');
  await sendOutbox(core);
  expect(await states()).toEqual(['unknown']);
  expect(received()).toHaveLength(1);
});

describe('whose report it is', () => {
  test('another account neither sees nor sends it, and it goes when its user returns', async () => {
    const { submit, line, call, core, received, states } = await openIceWorld();
    const { user } = await core.identity.session();
    line.all = nodeError('ENOTFOUND');
    const { id } = await submit();
    await call('identity.signOut', { everywhere: false });
    expect(await states()).toEqual([]);
    await expect(submit()).rejects.toMatchObject(failure('signed-out'));

    line.all = undefined;
    await call('identity.signIn', EDUCATOR);
    await sendOutbox(core);
    expect([await states(), await call('ice.listLocal'), received()]).toEqual([[], [], []]);
    for (const name of ['ice.send', 'ice.markSent', 'ice.discard', 'ice.adopt'])
      await expect(call(name, { id })).rejects.toMatchObject(failure('not-found'));
    await expect(submit(REPORT, id)).rejects.toMatchObject(failure('not-found'));

    await call('identity.signIn', RESEARCHER);
    await vi.waitFor(async () => expect(await states()).toEqual(['sent']), 10_000);
    expect(received()).toMatchObject([{ user_id: user.id }]);
  });

  test('a change of user in mid-send stops the outbox', async () => {
    const { submit, line, call, core, received } = await openIceWorld();
    line.all = nodeError('ENOTFOUND');
    await submit();
    await submit(another(1));
    line.all = undefined;
    line.post = (pass) => pass().finally(() => call('identity.signIn', EDUCATOR));
    await sendOutbox(core);
    await sendOutbox(core);
    expect(received()).toHaveLength(1);
  });

  test("the local profile's is kept until a portal user takes it as their own", async () => {
    const { submit, call, core, received, states } = await openIceWorld(null);
    const { id, state } = await submit();
    expect(state).toBe('kept');
    for (const name of ['ice.send', 'ice.adopt'])
      await expect(call(name, { id })).rejects.toMatchObject(failure('signed-out'));
    await call('identity.signIn', RESEARCHER);
    await sendOutbox(core);
    expect([await states(), received()]).toEqual([[], []]);
    expect((await call('ice.adopt', { id })).state).toBe('sent');
    expect(await call('ice.listLocal')).toEqual([]);
    expect(received()).toHaveLength(1);
  });
});

test('the CSV says what was not submitted, and that it is simulated', async () => {
  const { submit, call } = await openIceWorld(null);
  await expect(call('ice.export')).rejects.toMatchObject(failure('no-data'));
  await submit({ ...REPORT, snow: { value: 0.5, unit: 'ft' } });
  const { file } = await call('ice.export');
  expect(file.name).toBe('simulated_ice-reports_2026-07-15.csv');
  expect(readFileSync(file.path, 'utf8').split('\n')).toEqual([
    'time_utc,latitude,longitude,ice_thickness_m,ice_raw_value,ice_raw_unit,land_fast,snow_cover,snow_thickness_m,snow_raw_value,snow_raw_unit,status,reason,simulated',
    '2026-07-15T11:00:00Z,42.988,-86.257,0.1524,6,in,false,true,0.1524,0.5,ft,Not submitted,,true',
    '',
  ]);
});

test("the portal's words stay in their cell", async () => {
  const { submit, call, line } = await openIceWorld();
  line.post = async () => refusal(400, 'a,=1+1');
  await submit();
  expect(readFileSync((await call('ice.export')).file.path, 'utf8')).toContain(
    ',Refused,"The portal refused the request (HTTP 400: a,=1+1).",true',
  );
});

test.skipIf(lacksRecordings)(
  'the replay has no such service, which is explained, and the report stays',
  async () => {
    const replay = await startReplay();
    onTestFinished(() => replay.close());
    const { call } = (await openIceWorld()).reopen({ services: { api: replay.apiUrl } });
    await call('ice.submit', { report: REPORT });
    expect(await call('ice.list')).toMatchObject([
      { state: 'refused', reason: 'This portal does not take ice reports.' },
    ]);
  },
);
