import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { openDemoWorld, openTestCore, QUICK_SOURCE_POLICY } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';

const BULK = { access: { priority: 'bulk', signal: new AbortController().signal } };

/** A client of a server that answers as `answer` does. */
function connect(answer, { policy = {} } = {}) {
  const fetch = vi.fn(async (url) => answer(new URL(url).pathname));
  const made = {};
  const opened = openTestCore({
    services: { api: 'http://portal.invalid/api', coops: 'http://gauges.invalid' },
    fetch,
    sourcePolicy: { ...QUICK_SOURCE_POLICY, ...policy },
    moreSources: [(context) => void (made.client = context.connect('coops'))],
  });
  return { ...opened, fetch, client: made.client };
}

const inOrder =
  (...replies) =>
  () =>
    (replies.length > 1 ? replies.shift() : replies[0])();
const status =
  (code, body = '', headers = {}) =>
  () =>
    new Response(body, { status: code, headers });

test('gzip is unpacked, an absent file is null, and a cut reply is asked for again', async () => {
  const packed = gzipSync('a,b\n'.repeat(100));
  const { client } = connect(
    inOrder(status(200, packed.subarray(0, 20)), status(200, packed), status(404, '<html>')),
  );
  expect(await client.text('/year.txt.gz')).toHaveLength(400);
  expect(await client.json('/none')).toBeNull();
});

test.each([
  ['a sign-in page', status(200, '<html>Guest Wi-Fi</html>'), 'unreachable'],
  ['a redirect', status(302, '', { location: 'http://elsewhere.invalid/' }), 'unreachable'],
  ['a small file that unpacks past the limit', status(200, gzipSync(Buffer.alloc(5000))), 'too-large'],
])('%s is no data', async (_, reply, code) => {
  const { client, fetch } = connect(reply, { policy: { maxBytes: 1000 } });
  await expect(client.text('/a')).rejects.toMatchObject({ code });
  expect(fetch).toHaveBeenCalledWith(
    'http://gauges.invalid/a',
    expect.objectContaining({ redirect: 'manual' }),
  );
});

test("few go at once and apart, and a screen's goes before a download's", async () => {
  const seen = { paths: [], flying: 0, most: 0 };
  const answer = async (path) => {
    seen.paths.push(path);
    seen.most = Math.max(seen.most, ++seen.flying);
    await sleep(40);
    seen.flying--;
    return new Response('ok');
  };
  const { client } = connect(answer, { policy: { gap: 10 } });
  const all = [...['/1', '/2', '/3', '/4'].map((path) => client.text(path, BULK)), client.text('/screen')];
  expect(seen.paths).toEqual([]);
  await Promise.all(all);
  expect(seen.paths).toEqual(['/1', '/screen', '/2', '/3', '/4']);
  expect(seen.most).toBeLessThanOrEqual(2);
});

test('a request that is cancelled in the queue is never sent, and holds no place', async () => {
  const { client, fetch } = connect(status(200, 'ok'), { policy: { concurrency: 1 } });
  const controller = new AbortController();
  const first = client.text('/1');
  const cancelled = client.text('/2', { access: { priority: 'bulk', signal: controller.signal } });
  controller.abort();
  await expect(cancelled).rejects.toThrow();
  expect([await first, await client.text('/3')]).toEqual(['ok', 'ok']);
  expect(fetch).toHaveBeenCalledTimes(2);
});

test.each([403, 429])('one %i is waited out, and three leave the server alone for minutes', async (code) => {
  const { client, fetch, core } = connect(inOrder(status(code), status(200, 'ok'), status(code)));
  expect(await client.text('/a', BULK)).toBe('ok');
  await expect(client.text('/b', BULK)).rejects.toThrow(/turning away/);
  await expect(client.text('/c', BULK)).rejects.toThrow(/left alone for another/);
  expect(fetch).toHaveBeenCalledTimes(5);
  expect(core.storage.bans.all().size).toBe(0);
});

test('a ban holds until the user lifts it', async () => {
  const { client, fetch, call } = connect(inOrder(status(403, 'Your address is banned.'), status(200, 'ok')));
  for (const path of ['/a', '/b']) await expect(client.text(path)).rejects.toMatchObject({ code: 'blocked' });
  expect(fetch).toHaveBeenCalledTimes(1);
  await call('archive.unblock');
  expect(await client.text('/a')).toBe('ok');
});

test("another server is refused while the first one's values are held, and GLOS and the library stay", async () => {
  const { call, reopen, portal } = await openDemoWorld({ sources: ['coops'] });
  await call('sync.now');
  const { platformKey } = (await call('platforms.list')).find(({ id }) => id.startsWith('coops:'));
  const { values } = await download(call, {
    platformKeys: [platformKey],
    from: '2026-07-01',
    to: '2026-07-02',
  });

  const moved = 'http://moved.invalid';
  const second = reopen({
    services: { ...portal.services, coops: moved },
    fetch: (url, init) => fetch(url.replace(moved, portal.services.coops), init),
  });
  expect(await second.call('sync.now')).toMatchObject({
    failures: [{ source: 'coops', message: expect.stringContaining(`cannot take values from ${moved}`) }],
  });
  expect(await second.call('library.list')).toMatchObject([{ platformKey, values }]);

  await second.call('library.remove', { platformKey });
  expect(await second.call('sync.now')).toMatchObject({ failures: [] });
});
