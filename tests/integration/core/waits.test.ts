import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { isEnded } from '#shared/domain/jobs.ts';
import { DAY, MINUTE } from '#shared/time/time.ts';
import { keepCurrent } from '#core/app/keep-current.ts';
import { openDemoWorld, QUICK_ARCHIVE_POLICY, QUICK_POLICY } from '../../support/core.ts';
import { download, jobWhen, windowOf } from '../../support/downloads.ts';
import { GAUGE, tideGauges } from '../../support/tide-gauges.ts';

// A pause that the archive asks for is noted, and passes at once.
const pauses = vi.hoisted(() => []);
vi.mock('node:timers/promises', async (original) => {
  const timers = await original();
  const setTimeout = (length, ...rest) =>
    length >= 60_000 ? Promise.resolve(void pauses.push(length)) : timers.setTimeout(length, ...rest);
  return { ...timers, setTimeout };
});
vi.mock('#core/base/http/pause.ts', async (original) => ({
  ...(await original()),
  Pause: class {
    begin() {}
    throwIfPaused() {}
  },
}));

const SUMMER = { parameters: ['wind_speed'], from: '2025-06-01', to: '2025-08-31' };

async function open(options = {}) {
  const opened = await openDemoWorld({ withArchive: true, ...options });
  await opened.call('sync.now');
  return opened;
}

const valuesOf = ({ items }) => items.map(({ state, values }) => [state, values]);

describe('behind a captive portal', () => {
  const wrongName = new TypeError('fetch failed', {
    cause: Object.assign(new Error('altnames'), { code: 'ERR_TLS_CERT_ALTNAME_INVALID' }),
  });

  test.each(['web-page', 'sign-in-redirect', 'sign-in-required', 'sign-in-refusal', 'certificate'])(
    'a job waits out a %s, says so, and loses no platform',
    async (kind) => {
      const request = { ...BLANK_REQUEST, ...SUMMER, platformKeys: ['obs_1', 'obs_2'] };
      let [isCaptive, windows] = [false, 0];
      const { call, world } = await open({
        fetch: (url, init) => {
          if (windowOf(new URL(url)) && ++windows === 2) isCaptive = true;
          if (windows > 0 && kind !== 'certificate') world.fault = isCaptive ? kind : undefined;
          return isCaptive && kind === 'certificate' ? Promise.reject(wrongName) : fetch(url, init);
        },
      });
      const { id } = await call('downloads.start', request);
      await jobWhen(call, id, ({ progress }) => progress?.activity === 'Waiting for the network');
      await vi.waitUntil(
        async () => /^Waiting for the network.*may need a sign-in/.test((await call('sync.status')).waits[0]),
        { interval: 1, timeout: 20_000 },
      );
      expect((await call('sync.now')).failures).toMatchObject([
        { code: 'unreachable', message: expect.stringMatching(/^[^_]*may need a sign-in\.$/) },
      ]);

      isCaptive = false;
      const job = await jobWhen(call, id, isEnded);
      const undisturbed = await download((await open()).call, request);
      expect([job.state, valuesOf(job)]).toEqual(['done', valuesOf(undisturbed)]);
      expect((await call('sync.status')).waits).toEqual([]);
    },
  );

  test('a job waits out a network that answers nothing', async () => {
    const { call, world, core } = await open({
      httpPolicy: { ...QUICK_POLICY },
      archivePolicy: { ...QUICK_ARCHIVE_POLICY, retries: 0 },
    });
    const allow = (firstByteTimeout) => {
      for (const policy of [core.http.policy, core.archivePolicy])
        Object.assign(policy, { firstByteTimeout });
    };
    allow(20);
    world.fault = 'silence';
    const { id } = await call('downloads.start', { ...BLANK_REQUEST, ...SUMMER, platformKeys: ['obs_1'] });
    await jobWhen(call, id, ({ progress }) => progress?.activity === 'Waiting for the network');
    allow(MINUTE);
    world.fault = undefined;
    expect(await jobWhen(call, id, isEnded)).toMatchObject({ state: 'done' });
  });

  test('a sign-in just after a refusal loses no platform', async () => {
    const { call, world } = await open();
    const checks = () => world.requests.filter(({ pathname }) => pathname.endsWith('-configurations')).length;
    world.requests.length = 0;
    Object.defineProperty(world, 'fault', { get: () => (checks() < 2 ? 'sign-in-refusal' : undefined) });
    expect(await download(call, { ...SUMMER, platformKeys: ['obs_1'] })).toMatchObject({ state: 'done' });
    expect(checks()).toBe(2);
  });

  test("the archive's own refusal, as a web page, is not waited out", async () => {
    const { call, world } = await open();
    Object.assign(world, { fault: 'sign-in-refusal', faultyPath: /erddap/ });
    expect(await download(call, { ...SUMMER, platformKeys: ['obs_1'] })).toMatchObject({
      state: 'incomplete',
      shortfalls: [expect.stringContaining('archive refused')],
    });
  });
});

test.for([
  [3, 'done'],
  [Infinity, 'incomplete'],
])(
  'a job of two sources, with one out of reach for %d tries, gives it the state %s',
  async ([tries, state]) => {
    const gauge = { since: Date.UTC(2025, 5), unit: 'celsius', value: 12, reach: vi.fn() };
    const { call } = await open({ moreSources: [tideGauges(gauge)] });
    let failures = 0;
    gauge.reach.mockImplementation(() => {
      if (failures++ < tries) throw new SeicheError('unreachable', 'The Tide Office cannot be reached.');
    });
    const days = { from: '2025-06-01', to: '2025-06-02' };
    const { items } = await download(call, { ...days, platformKeys: [GAUGE, 'obs_1'] });
    expect(items.map((item) => item.state)).toEqual([state, 'done']);
  },
);

test("a job that waits for its source lets another source's go first, and goes on when it is back", async () => {
  const gauge = { since: Date.UTC(2025, 5), unit: 'celsius', value: 12, reach: vi.fn() };
  const { call } = await open({ moreSources: [tideGauges(gauge)] });
  gauge.reach.mockImplementation(() => {
    throw new SeicheError('unreachable', 'The Tide Office cannot be reached.');
  });
  const days = { from: '2025-06-01', to: '2025-06-02' };
  const { id } = await call('downloads.start', { ...BLANK_REQUEST, ...days, platformKeys: [GAUGE] });
  expect(await download(call, { ...days, platformKeys: ['obs_1'] })).toMatchObject({ state: 'done' });
  gauge.reach.mockReset();
  expect(valuesOf(await jobWhen(call, id, isEnded))).toEqual([['done', 48]]);
});

test('an archive that answers windows over 15 days with "Wait a minute" is asked for smaller ones', async () => {
  const request = { ...SUMMER, platformKeys: ['obs_1', 'obs_2'] };
  const undisturbed = await download((await open()).call, request);
  const { call, world } = await open();
  const isLong = (url) => windowOf(url)?.end - windowOf(url)?.start > 15 * DAY;
  Object.defineProperty(world, 'fault', {
    get: () => (isLong(world.requests.at(-1)) ? 'wait-a-minute' : undefined),
  });

  const job = await download(call, request);
  expect([job.state, valuesOf(job)]).toEqual(['done', valuesOf(undisturbed)]);
  // The second platform starts with what the first one learned.
  expect([world.requests.filter(isLong).length, pauses]).toEqual([1, [MINUTE]]);
});

test("while one platform's replies trickle, sync, other charts and other alerts go on", async () => {
  const { call, core, world } = await open();
  await call('account.continueLocally');
  for (const platformKey of ['obs_1', 'obs_2'])
    await call('alerts.create', { platformKey, seriesName: 'wind_speed', min: 59 });
  const isStuck = (url) => url.searchParams.get('obsDatasetId') === '1';
  Object.defineProperty(world, 'fault', {
    get: () => (isStuck(world.requests.at(-1)) ? 'trickle' : undefined),
  });
  keepCurrent(core);
  await vi.waitUntil(() => world.requests.some(isStuck), { timeout: 20_000 });

  const chart = { platformKey: 'obs_3', period: '24h' };
  expect(await call('observations.fetch', { ...chart, names: ['wind_speed'] })).toEqual({
    warnings: [],
  });
  expect((await call('sync.now')).failures).toEqual([]);
  await vi.waitUntil(async () => (await call('alertEvents.history')).length === 2, { timeout: 15_000 });
});

test("a write says that it waits for another process's, and then goes through", async () => {
  const [other, told] = [{}, []];
  const { call, folder } = await open({
    emit: ({ status }) => {
      told.push(...(status?.waits ?? []));
      if (told.length > 0) other.database.close();
    },
  });
  other.database = new Sqlite(join(folder, 'library.sqlite')).exec('BEGIN IMMEDIATE');
  expect((await call('sync.now')).failures).toEqual([]);
  expect(told).toEqual(['Waiting for another Seiche to finish writing to the data folder.']);
});
