import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { fractionOf, isEnded } from '#shared/domain/jobs.ts';
import { lockOf } from '#core/features/downloads/jobs.ts';
import { importFiles } from '#core/features/imports/import-files.ts';
import { COLLECTION } from '#main/demo/datasets/collection.ts';
import { bytesOf } from '#main/demo/datasets/files.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { openDemoWorld, openTestCore, QUICK_POLICY, tempFolder } from '../../support/core.ts';
import { download, findJob, jobWhen, pathsOf } from '../../support/downloads.ts';

const SIZE = 40_000;
const PART = 10_000;

const ended = (call, id) => jobWhen(call, id, (job) => isEnded(job) && job.progress === null);
const start = async (call, id = 'a', names = null) => (await call('downloads.startFiles', { id, names })).id;

/** Answers as an object store does, but sends at most `most` bytes, and then drops the line or does `then`. */
function send(file, request, response, { most = Infinity, then = () => response.destroy() } = {}) {
  const isPart = file.allowsRanges && request.headers.range && request.headers['if-range'] === file.etag;
  const first = isPart ? Number(/\d+/.exec(request.headers.range)[0]) : 0;
  const rest = file.bytes.subarray(first);
  response.writeHead(isPart ? 206 : 200, {
    etag: file.etag,
    'content-length': rest.length,
    ...(isPart && { 'content-range': `bytes ${first}-${file.bytes.length - 1}/${file.bytes.length}` }),
  });
  if (rest.length <= most) response.end(rest);
  else response.write(rest.subarray(0, most), () => setTimeout(then, 20));
}

const hang = (file, request, response) => send(file, request, response, { most: PART, then() {} });

/** A portal with one dataset of one file. `file.script` answers the first requests for it, in turn. */
async function openFileWorld(changes = {}, options = {}) {
  const file = {
    bytes: randomBytes(SIZE),
    listedSize: SIZE,
    etag: '"1"',
    allowsRanges: true,
    script: [],
    otherwise: send,
    ranges: [],
    isNetworkDown: false,
    ...changes,
  };
  const server = createServer((request, response) => {
    if (request.url.includes('/item/')) return response.end('{"_source":{"title":"A","dataset_id_i":1}}');
    if (!request.url.includes('/files'))
      return response.end(JSON.stringify({ files: [{ filename: 'a.bin', size_bytes: file.listedSize }] }));
    file.ranges.push(request.headers.range ?? null);
    (file.script.shift() ?? file.otherwise)(file, request, response);
  });
  const { origin, close } = await listenOnLoopback(server, 0);
  onTestFinished(close);
  const folder = tempFolder();
  const open = () =>
    openTestCore({
      folder,
      services: { api: origin, geoportal: origin },
      fetch: (url, init) => (file.isNetworkDown ? Promise.reject(new Error('down')) : fetch(url, init)),
      ...options,
    });
  const out = join(folder, 'Seiche');
  const expectSaved = (job) => {
    expect(job.state).toBe('done');
    expect(readdirSync(out)).toEqual(['a.bin']);
    expect(readFileSync(join(out, 'a.bin')).equals(file.bytes)).toBe(true);
  };
  return { file, out, open, expectSaved, ...open() };
}

async function startAndHang(call) {
  const id = await start(call);
  await vi.waitUntil(async () => (await findJob(call, id)).progress?.fraction > 0.24, { timeout: 20_000 });
  return id;
}

describe("a dataset's files", () => {
  it.each(['ranges', 'whole', 'signed'])('arrive whole from the demo, delivered as %s', async (delivery) => {
    const { call, host } = await openDemoWorld();
    const { id, files } = COLLECTION.findLast((each) => each.delivery === delivery && each.files[0]?.table);
    const job = await ended(call, await start(call, id));
    expect(pathsOf(job).map((path) => readFileSync(path, 'utf8'))).toEqual(
      files.map((file) => String(bytesOf(file))),
    );
    expect(host.notify.mock.lastCall[0].title).toBe('Download finished');
  });

  it('stay in the folder whatever their names, each in a file of its own, and carry no credentials', async () => {
    const sent = vi.fn(fetch);
    const { call, folder } = await openDemoWorld({ fetch: sent });
    const { id, files } = COLLECTION.find(({ title }) => title.includes('Awkward'));
    const job = await ended(call, await start(call, id));
    expect(job.state).toBe('done');
    expect(readdirSync(job.folder).sort()).toEqual(job.items.flatMap((item) => item.files).sort());
    expect(pathsOf(job).map((path) => readFileSync(path))).toEqual(files.map(bytesOf));
    expect(existsSync(join(folder, 'outside.csv'))).toBe(false);
    expect(Object.keys(sent.mock.lastCall[1].headers)).toEqual(['user-agent', 'accept', 'accept-encoding']);
    await expect(start(call, id, ['unlisted.csv'])).rejects.toThrow('no longer lists');
  });

  it('never replace or write through what is there, and are not saved twice', async ({ skip }) => {
    const { call, out, folder } = await openFileWorld();
    mkdirSync(out);
    writeFileSync(join(out, 'a.bin'), Buffer.alloc(SIZE));
    try {
      symlinkSync(join(folder, 'elsewhere'), join(out, 'a_2.bin'), 'junction');
    } catch (error) {
      skip(error.code === 'ENOTSUP', 'Wine cannot make a junction');
      throw error;
    }
    expect((await ended(call, await start(call))).items[0].files).toEqual(['a_3.bin']);
    expect((await ended(call, await start(call))).items[0]).toMatchObject({
      files: ['a_3.bin'],
      notes: ['The folder already had this file.'],
    });
    expect(readFileSync(join(out, 'a.bin')).equals(Buffer.alloc(SIZE))).toBe(true);
    expect(readdirSync(out)).toHaveLength(3);
    expect(existsSync(join(folder, 'elsewhere'))).toBe(false);
  });

  it.each([
    ['goes on by Range', {}],
    ['starts again where the server has no ranges', { allowsRanges: false }],
    ['starts again when the file has changed', { etag: '"2"', bytes: randomBytes(SIZE) }],
  ])('after a pause, %s', async (_, changes) => {
    const { call, file, out, expectSaved } = await openFileWorld({ script: [hang] });
    const id = await startAndHang(call);
    await call('downloads.control', { id, action: 'pause' });
    expect(fractionOf(await findJob(call, id))).toBeCloseTo(PART / SIZE, 2);
    expect(readdirSync(out)).toEqual([expect.stringMatching(/^\.seiche-.*\.download$/)]);

    Object.assign(file, changes);
    await call('downloads.control', { id, action: 'resume' });
    expectSaved(await ended(call, id));
    expect(file.ranges).toEqual([null, `bytes=${PART}-`]);
  });

  it('go on by Range after a restart, and through a redirect', async () => {
    const redirect = (_, __, response) => response.writeHead(302, { location: '/files/signed' }).end();
    const { call, core, file, open, expectSaved } = await openFileWorld({ script: [hang, redirect] });
    const id = await startAndHang(call);
    await core.close();
    // A process that ends gives up its locks at once; a core in this one takes a moment.
    await vi.waitUntil(() => lockOf(core, id).isFree(), { timeout: 20_000 });
    expectSaved(await ended(open().call, id));
    expect(file.ranges).toEqual([null, `bytes=${PART}-`, `bytes=${PART}-`]);
  });

  it('outlast any number of cuts that each gain something, and a stall', async () => {
    const otherwise = (file, request, response) => send(file, request, response, { most: 3000 });
    const httpPolicy = { ...QUICK_POLICY, idleTimeout: 200 };
    const { call, expectSaved } = await openFileWorld({ script: [hang], otherwise }, { httpPolicy });
    expectSaved(await ended(call, await start(call)));
  });

  it.each([
    ['another part', 206, { 'content-range': `bytes 5-${SIZE - 1}/${SIZE}` }],
    ['a part of another version', 206, { 'content-range': `bytes ${PART}-${SIZE - 1}/${SIZE}`, etag: '"2"' }],
    ['no part', 416, {}],
  ])('start again when a Range gets %s', async (_, status, headers) => {
    const wrong = (_, __, response) => response.writeHead(status, headers).end(Buffer.alloc(SIZE - PART));
    const { call, expectSaved } = await openFileWorld({ script: [hang, wrong] });
    const id = await startAndHang(call);
    for (const action of ['pause', 'resume']) await call('downloads.control', { id, action });
    expectSaved(await ended(call, id));
  });

  it('are fetched again if they have left the folder by the time their job goes on', async () => {
    const { call, out, expectSaved } = await openFileWorld();
    const { id } = await ended(call, await start(call));
    rmSync(out, { recursive: true });
    await call('downloads.control', { id, action: 'retry' });
    expectSaved(await ended(call, id));
  });

  it('wait for a lost network', async () => {
    const { call, file, expectSaved } = await openFileWorld();
    await call('datasets.files', { id: 'a' });
    file.isNetworkDown = true;
    const id = await start(call);
    await jobWhen(call, id, ({ progress }) => progress?.activity === 'Waiting for the network');
    file.isNetworkDown = false;
    expectSaved(await ended(call, id));
  });

  it("let another source's download go first while they wait", async () => {
    const { call, core, file, expectSaved } = await openFileWorld();
    const path = join(tempFolder(), 'dock.csv');
    writeFileSync(path, 'time,x\n2024-06-01T00:00:00Z,1');
    await importFiles(core, { name: 'Dock' }, [{ path, name: 'dock.csv', choices: {} }]);
    await call('datasets.files', { id: 'a' });
    file.isNetworkDown = true;
    const id = await start(call);
    core.storage.profile.setDownloadFolder(tempFolder());
    expect(await download(call, { platformKeys: ['mine:Dock'] })).toMatchObject({ state: 'done', values: 1 });
    file.isNetworkDown = false;
    expectSaved(await ended(call, id));
  });

  it('wait out a captive portal, and go on from what had come', async () => {
    let isCaptive = false;
    const page = () => new Response('<html>Guest Wi-Fi', { headers: { 'content-type': 'text/html' } });
    const cut = (...exchange) => ((isCaptive = true), send(...exchange, { most: PART }));
    const { call, file, expectSaved } = await openFileWorld(
      { script: [cut] },
      { fetch: async (url, init) => (isCaptive ? page() : fetch(url, init)) },
    );
    const id = await start(call);
    await jobWhen(call, id, ({ progress }) => progress?.activity === 'Waiting for the network');
    isCaptive = false;
    expectSaved(await ended(call, id));
    expect(file.ranges).toEqual([null, `bytes=${PART}-`]);
  });

  it('do not go on from a sign-in page that had no label', async () => {
    const page = (_, __, response) => response.writeHead(200, { etag: '"1"' }).end('<html>Guest Wi-Fi');
    const { call, expectSaved } = await openFileWorld({ script: [page] });
    expectSaved(await ended(call, await start(call)));
  });

  it('are given up when each try brings only a few bytes', async () => {
    const otherwise = (...exchange) => send(...exchange, { most: 7 });
    const { call, file } = await openFileWorld({ otherwise });
    expect([(await ended(call, await start(call))).state, file.ranges.length]).toEqual(['incomplete', 7]);
  });

  it('may be compressed on the way, of no listed size, or replaced since they were listed', async () => {
    const otherwise = ({ bytes }, _, response) =>
      response.setHeader('content-encoding', 'gzip').end(gzipSync(bytes));
    for (const changes of [{ otherwise }, { listedSize: null }, { listedSize: 7 }]) {
      const { call, file, expectSaved } = await openFileWorld(changes);
      await call('datasets.files', { id: 'a' });
      file.listedSize = SIZE;
      expectSaved(await ended(call, await start(call)));
    }
  });

  const unmeasured = (size) => (_, __, response) => response.writeHead(200).end(Buffer.alloc(size));
  it.each([
    [/lists 7 bytes, but the file server has 40,000/, { listedSize: 7 }],
    [/sent more than the file's 40,000 bytes/, { otherwise: unmeasured(SIZE + 1) }],
    [/cut short/, { otherwise: unmeasured(SIZE - 1) }],
    [/refused the request \(HTTP 403/, { otherwise: (_, __, response) => response.writeHead(403).end() }],
    [
      /cannot be reached/,
      { otherwise: (_, { url }, response) => response.writeHead(302, { location: url }).end() },
    ],
    [
      /a web page/,
      {
        listedSize: null,
        otherwise: (_, __, response) => response.setHeader('content-type', 'text/html').end('Wi-Fi'),
      },
    ],
  ])('get no name when they fail: %s', async (told, changes) => {
    const { call, out } = await openFileWorld(changes);
    const job = await ended(call, await start(call));
    expect(job).toMatchObject({
      state: 'incomplete',
      items: [{ shortfalls: [expect.stringMatching(told)] }],
    });
    expect(existsSync(join(out, 'a.bin'))).toBe(false);
    await call('downloads.clearHistory');
    expect(readdirSync(out)).toEqual([]);
  });

  it('leave no part behind when their job is pushed out of the history', async () => {
    const script = [hang, (_, __, response) => response.writeHead(403).end()];
    const { call, core, out, expectSaved } = await openFileWorld({ script });
    const id = await startAndHang(call);
    for (const action of ['pause', 'resume']) await call('downloads.control', { id, action });
    const failed = await ended(call, id);
    expect(readdirSync(out)).toEqual([expect.stringMatching(/^\.seiche-/)]);
    for (let count = 0; count < 200; count++) core.storage.jobs.add({ ...failed, state: 'done', items: [] });
    expectSaved(await ended(call, await start(call)));
  });

  it("leave nothing when cancelled, can be retried, and are not held up by the archive's ban", async () => {
    const { call, core, out, expectSaved } = await openFileWorld({ script: [hang] });
    core.storage.bans.add('glos', 'Blocked.');
    const id = await startAndHang(call);
    await call('downloads.control', { id, action: 'cancel' });
    expect(readdirSync(out)).toEqual([]);
    await call('downloads.control', { id, action: 'retry' });
    expectSaved(await ended(call, id));
  });

  it('share the list with jobs that an earlier release stored', async () => {
    const { call, core } = await openFileWorld();
    const item = {
      platformKey: 'obs_1',
      platform: 'T-1',
      state: 'done',
      files: ['t.csv'],
      values: 3,
      shortfalls: [],
      notes: [],
      isRefreshing: false,
    };
    core.storage.databases[1]
      .prepare("INSERT INTO jobs VALUES (1, 'Tiny', ?, 'out', 'seiche download T-1', 'app', 'done', 0, ?, 0)")
      .run(JSON.stringify(BLANK_REQUEST), JSON.stringify([item]));
    await ended(call, await start(call));
    expect((await call('downloads.list')).jobs).toMatchObject([
      { title: 'A' },
      { title: 'Tiny', command: 'seiche download T-1', request: BLANK_REQUEST, items: [item] },
    ]);
  });
});
