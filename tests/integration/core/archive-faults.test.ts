import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { DAY } from '#shared/time/time.ts';
import { openTestCore, QUICK_ARCHIVE_POLICY } from '../../support/core.ts';
import { download, findJob, jobWhen, pathsOf, windowOf } from '../../support/downloads.ts';
import { expectWholeRecord } from '../../support/east-superior.ts';
import {
  cacheReplies,
  lacksRecordings,
  NO_RECORDINGS,
  readRecordedText,
  startReplay,
} from '../../support/replay.ts';

const WHOLE = { platformKeys: ['obs_9004'], from: '2002-01-01', to: '2023-12-31' };
const cached = cacheReplies();
let replay, fault, windows;

beforeAll(async () => {
  if (lacksRecordings) return;
  replay = await startReplay({
    intercept: async (request) => {
      const window = windowOf(request.url);
      const spoiled = window
        ? await fault?.({ ...request, window, count: windows.push(window), answer: () => cached(request) })
        : undefined;
      return spoiled ?? cached(request);
    },
  });
});
afterAll(() => replay?.close());
beforeEach(({ skip }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  fault = () => undefined;
  windows = [];
});

async function open(options = {}) {
  const opened = openTestCore({ apiUrl: replay.apiUrl, erddapUrl: replay.erddapUrl, ...options });
  await opened.call('sync.now');
  return opened;
}

const erddapError = (status, message) => ({
  status,
  headers: {},
  body: `Error {\n    code=${status};\n    message=${JSON.stringify(message)};\n}\n`,
});
const recorded = (status, name) => ({ status, headers: {}, body: readRecordedText(`erddap/errors/${name}`) });
const everyThird = (spoil) => (request) => (request.count % 3 === 0 ? spoil(request) : undefined);
const withBody =
  (change) =>
  ({ answer }) =>
    answer().status === 200 ? { ...answer(), body: change(answer().body.toString()) } : undefined;
const withRows = (change) =>
  withBody((body) => {
    const { table } = JSON.parse(body);
    return JSON.stringify({ table: { ...table, rows: change(table.rows, table.columnTypes) } });
  });
const BAN = erddapError(
  403,
  "Forbidden: Your IP address is on this ERDDAP's request blacklist. Please email admin@lake.example.",
);

// Each fetches all 22 years, so these belong to `npm run soak`.
describe.runIf(process.env.SOAK)('45004 arrives whole through', () => {
  test.each([
    [
      'a 200 cut between rows',
      everyThird(withBody((body) => body.slice(0, body.indexOf('],[', body.length / 2) + 1))),
    ],
    ['a 200 that ends in an error', everyThird(withBody((body) => `${body.slice(0, 5000)}Error {`))],
    ['resets', everyThird(({ response }) => (response.write('{"table":', () => response.destroy()), false))],
    ['stalls', ({ response, count }) => (count === 3 ? (response.write('{'), false) : undefined)],
    [
      'a 413 for more than 200 days',
      ({ window }) =>
        window.end - window.start > 200 * DAY
          ? erddapError(413, 'Your query produced too much data.')
          : undefined,
    ],
    [
      'a 504 for more than 30 days',
      ({ window }) =>
        window.end - window.start > 30 * DAY
          ? { status: 504, headers: {}, body: '<h1>Gateway Time-out</h1>' }
          : undefined,
    ],
    [
      'a 429 or a 408',
      everyThird(({ count }) =>
        erddapError(count % 2 ? 429 : 408, 'Please make just one request at a time.'),
      ),
    ],
    [
      "proxies' pages",
      everyThird(
        ({ count }) =>
          [
            recorded(502, '502_nginx.html'),
            recorded(503, '503_maintenance.html'),
            recorded(404, '404_nginx.html'),
            recorded(500, '500_apache.html'),
            recorded(200, '502_nginx.html'),
          ][(count / 3) % 5],
      ),
    ],
    ['a dataset unloaded for a moment', everyThird(() => recorded(404, '404_unknown_dataset.txt'))],
    [
      'a column that is unknown once',
      ({ count }) => (count === 4 ? recorded(400, '400_unknown_variable.txt') : undefined),
    ],
    ['unsorted and repeated rows', withRows((rows) => [...rows.toReversed(), ...rows.slice(0, 500)])],
    [
      'sentinels',
      withRows((rows, types) =>
        rows.map((row, r) =>
          row.map((cell, c) => cell ?? (types[c] === 'double' ? [-999, -9999.9, -999999][r % 3] : 9)),
        ),
      ),
    ],
  ])('%s', async (_, spoil) => {
    fault = spoil;
    const { call } = await open({ archivePolicy: { ...QUICK_ARCHIVE_POLICY, idleTimeout: 2000 } });
    const { state, path } = await download(call, WHOLE);
    expect(state).toBe('done');
    await expectWholeRecord(replay, [path]);
  });
});

test.runIf(process.env.SOAK)('windows grow, never overlap, and are not asked for twice', async () => {
  const { call } = await open();
  await download(call, WHOLE);
  expect(windows.length).toBeLessThan(30);
  expect(windows.every((window, index) => index === 0 || window.start === windows[index - 1].end)).toBe(true);

  windows = [];
  await download(call, { ...WHOLE, from: '2010-05-01', parameters: ['wind_speed'] });
  expect(windows).toEqual([]);
});

test('a slow first byte is waited for, longer than a silence within a reply', async () => {
  fault = () => sleep(1500);
  const { call } = await open({ archivePolicy: { ...QUICK_ARCHIVE_POLICY, idleTimeout: 1000 } });
  expect(await download(call, { ...WHOLE, from: '2010-07-01', to: '2010-07-02' })).toMatchObject({
    state: 'done',
  });
  expect(windows).toHaveLength(1);
});

test('a February with no rows is no data, and no failure', async () => {
  const { call } = await open();
  expect(await download(call, { ...WHOLE, from: '2003-02-01', to: '2003-02-28' })).toMatchObject({
    state: 'done',
    files: [],
    notes: ['No data in this range.'],
  });
});

test.runIf(process.env.SOAK).each([
  ['an unknown dataset', () => recorded(404, '404_unknown_dataset.txt'), /does not have this dataset/],
  ['a bad query', () => recorded(400, '400_unknown_variable.txt'), /Unrecognized variable/],
  ['a proxy that is down', () => recorded(502, '502_nginx.html'), /HTTP 502/],
])(
  '%s that lasts gives no file and says what is missing, and a retry goes on from there',
  async (_, reply, message) => {
    fault = ({ window }) => (window.start > Date.UTC(2015, 0) ? reply() : undefined);
    const { call } = await open();
    const { id, state, shortfalls, folder } = await download(call, WHOLE);
    expect([state, readdirSync(folder)]).toEqual(['incomplete', []]);
    expect(shortfalls[0]).toMatch(/^Missing 201\d-\d\d-\d\d to 2023-12-31/);
    expect(shortfalls[0]).toMatch(message);

    [fault, windows] = [() => undefined, []];
    await call('downloads.control', { id, action: 'retry' });
    await expectWholeRecord(replay, pathsOf(await jobWhen(call, id, (job) => job.state === 'done')));
    expect(windows[0].start).toBeGreaterThan(Date.UTC(2015, 0));
  },
);

test('after a blacklist 403 nothing more is sent, even after a restart, until the user says to go on', async () => {
  fault = ({ count }) => (count === 3 ? BAN : undefined);
  const first = await open();
  const { id } = await first.call('downloads.start', {
    ...BLANK_REQUEST,
    ...WHOLE,
    platformKeys: ['obs_9004', 'obs_139'],
  });
  await vi.waitUntil(() => first.host.notify.mock.calls.length, { timeout: 30_000 });
  expect((await first.call('downloads.list')).ban).toContain('admin@lake.example');
  await first.core.close();

  const requests = [];
  const { call } = await open({
    folder: first.folder,
    fetch: (url, init) => (requests.push(url), fetch(url, init)),
  });
  await expect(
    call('observations.fetch', { platformKey: 'obs_9004', period: { from: '2020-01-01', to: '2020-12-31' } }),
  ).rejects.toThrow(/blocked/);
  expect(await findJob(call, id)).toMatchObject({ state: 'queued' });
  expect([windows.length, requests.filter((url) => url.includes('erddap'))]).toEqual([3, []]);

  await call('archive.unblock');
  await expectWholeRecord(replay, pathsOf(await jobWhen(call, id, (job) => job.state === 'done')));
});

describe('a job', () => {
  /** Holds the fifth window until the test lets it go. */
  function holdFifthWindow() {
    const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
    fault = ({ count }) => (count === 5 ? (reached.resolve(), released.promise) : undefined);
    return { reached: reached.promise, release: () => released.resolve(undefined) };
  }

  test('pauses and resumes, with the taskbar and a notification following it', async () => {
    const hold = holdFifthWindow();
    const { call, host } = await open();
    const { id } = await call('downloads.start', { ...BLANK_REQUEST, ...WHOLE });
    await hold.reached;
    expect((await jobWhen(call, id, (job) => job.progress.fraction > 0.1)).progress.activity).toBe(
      'Fetching 45004',
    );
    await expect(call('library.remove', { platformKey: 'obs_9004' })).rejects.toThrow(/A download is using/);

    await call('downloads.control', { id, action: 'pause' });
    expect(await findJob(call, id)).toMatchObject({ state: 'paused', progress: null });
    expect(host.showActivity).toHaveBeenLastCalledWith(null);

    await call('downloads.control', { id, action: 'resume' });
    await expectWholeRecord(replay, pathsOf(await jobWhen(call, id, (job) => job.state === 'done')));
    expect(windows[5].start).toBeGreaterThanOrEqual(windows[3].start);
    expect(host.notify.mock.calls).toEqual([
      [
        {
          title: 'Download finished',
          body: 'East Superior: 1,347,353 values in 1 file.',
          route: '/downloads',
        },
      ],
    ]);
  });

  test('cancelled while writing leaves nothing in the folder, and the next one starts', async () => {
    const { call, folder } = await open();
    const { id } = await call('downloads.start', { ...BLANK_REQUEST, ...WHOLE, layout: 'long' });
    const next = await call('downloads.start', { ...BLANK_REQUEST, platformKeys: ['obs_139'] });
    await jobWhen(call, id, (job) => job.progress?.activity === 'Writing 45004');
    expect(await findJob(call, next.id)).toMatchObject({ state: 'queued' });
    await call('downloads.control', { id, action: 'cancel' });

    await jobWhen(call, next.id, (job) => job.state === 'done');
    expect(readdirSync(join(folder, 'Seiche')).sort()).toEqual([
      expect.stringMatching(/^SPOT-1360/),
      'datapackage.json',
    ]);
    await call('downloads.clearHistory');
    expect((await call('downloads.list')).jobs).toEqual([]);
  });

  test('goes on by itself after Seiche quits', async () => {
    const hold = holdFifthWindow();
    const first = await open();
    const { id } = await first.call('downloads.start', { ...BLANK_REQUEST, ...WHOLE });
    await hold.reached;
    await first.core.close();
    await sleep(100);

    const { call } = await open({ folder: first.folder });
    await expectWholeRecord(replay, pathsOf(await jobWhen(call, id, (job) => job.state === 'done')));
    expect(windows[5].start).toBeGreaterThanOrEqual(windows[3].start);
  });

  test('waits out a lost network', async () => {
    let isDown = false;
    fault = ({ count }) => void (isDown ||= count === 4);
    const { call, folder } = await open({
      fetch: (url, init) =>
        isDown ? Promise.reject(new Error('net::ERR_INTERNET_DISCONNECTED')) : fetch(url, init),
    });
    const { id } = await call('downloads.start', { ...BLANK_REQUEST, ...WHOLE });
    await jobWhen(call, id, (job) => job.progress?.activity === 'Waiting for the network');
    expect(existsSync(join(folder, 'Seiche/datapackage.json'))).toBe(false);
    isDown = false;
    await expectWholeRecord(replay, pathsOf(await jobWhen(call, id, (job) => job.state === 'done')));
  });

  test("gives way to a chart, another process's too", async () => {
    const hold = holdFifthWindow();
    const app = await open();
    const requests = [];
    const watched = await open({
      lockFolder: app.core.lockFolder,
      fetch: (url, init) => (requests.push(url), fetch(url, init)),
    });
    const { id } = await app.call('downloads.start', { ...BLANK_REQUEST, ...WHOLE });
    await hold.reached;

    const july = {
      platformKey: 'obs_9004',
      names: ['wind_speed'],
      period: { from: '2022-07-01', to: '2022-07-02' },
    };
    const chart = watched.call('observations.fetch', july);
    await sleep(300);
    expect(requests.filter((url) => url.includes('erddap'))).toEqual([]);
    hold.release();
    await chart;
    expect(windows.findIndex(({ start }) => start === Date.UTC(2022, 6, 1))).toBeLessThanOrEqual(6);
    expect((await watched.call('observations.read', july))[0].values.length).toBeGreaterThan(40);
    // Windows cannot remove a folder in which a job still holds a lock.
    await app.call('downloads.control', { id, action: 'cancel' });
    await jobWhen(app.call, id, ({ progress }) => progress === null);
  });
});
