import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { HttpClient } from '#core/base/http/http-client.ts';
import { Waits } from '#core/base/waits.ts';
import { fetchFiles } from '#core/features/datasets/catalog-client.ts';
import { keptImage } from '#core/library/images.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { NOON, openTestCore, QUICK_POLICY, SILENT_LOG, tinyPortal } from '../../support/core.ts';
import { deadApiUrl } from '../../support/processes.ts';

function getterOf(policy = {}, signal = new AbortController().signal, send = fetch) {
  let http;
  const open = (apiUrl) =>
    new HttpClient({
      fetch: send,
      policy: { ...QUICK_POLICY, ...policy },
      log: SILENT_LOG,
      waits: new Waits(() => {}),
      signal,
      apiUrl,
    });
  return (url) => (http ??= open(new URL(url).origin)).getJson(new URL(url).href);
}

async function mock(answer) {
  const requests = [];
  const server = createServer((request, response) => answer(response, requests.push(request)));
  const { origin, close } = await listenOnLoopback(server, 0);
  onTestFinished(close);
  return { origin, requests };
}

test('a passing failure is retried, under an honest name', async () => {
  const { origin, requests } = await mock((response, count) =>
    response.writeHead([503, 429][count - 1] ?? 200).end('\ufeff[1]'),
  );
  expect((await getterOf()(origin)).body).toEqual([1]);
  expect(requests.map(({ headers }) => headers['user-agent'])).toEqual(
    Array(3).fill(expect.stringMatching(/^Seiche\/\d/)),
  );
});

test.each([
  [500, {}, 3, /had an error \(HTTP 500: No\)/],
  [403, {}, 1, /refused the request \(HTTP 403: No\)/],
  [429, { 'retry-after': '600' }, 1, /busy/],
  [
    503,
    { date: 'Wed, 15 Jul 2026 12:00:00 GMT', 'retry-after': 'Wed, 15 Jul 2026 12:10:00 GMT' },
    1,
    /error/,
  ],
])('a lasting %i with %j is asked %i times', async (status, headers, count, message) => {
  const { origin, requests } = await mock((response) =>
    response.writeHead(status, headers).end('{"message":"No"}'),
  );
  await expect(getterOf()(origin)).rejects.toThrow(message);
  expect(requests).toHaveLength(count);
});

test('a refused connection keeps its code out of the message', async () => {
  await expect(getterOf()(await deadApiUrl())).rejects.toMatchObject({
    message: 'The portal cannot be reached.',
    networkCause: 'ECONNREFUSED',
  });
});

test.each([
  ['before the first byte', () => {}],
  ['in the middle', (response) => response.write('[')],
])('silence %s times out', async (_, answer) => {
  const { origin } = await mock(answer);
  await expect(getterOf({ firstByteTimeout: 100, idleTimeout: 100 })(origin)).rejects.toMatchObject({
    code: 'timeout',
  });
});

test('a slow reply that keeps coming does not', async () => {
  const { origin } = await mock(async (response) => {
    for (let i = 0; i < 25; i++) await sleep(100, response.write(' '));
    response.end('[]');
  });
  expect((await getterOf({ idleTimeout: 2000 })(origin)).body).toEqual([]);
});

test('a reply is refused once it unpacks past the limit', async () => {
  const { origin } = await mock((response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(8 << 20, ' '))),
  );
  await expect(getterOf({ maxBytes: 1 << 20 })(origin)).rejects.toThrow(/over the limit of 1 MB/);
});

test('at most four requests are open at once', async () => {
  let [open, most] = [0, 0];
  const { origin } = await mock(async (response) => {
    most = Math.max(most, ++open);
    await sleep(100);
    open--;
    response.end('[]');
  });
  const get = getterOf();
  await Promise.all(Array.from({ length: 12 }, () => get(origin)));
  expect(most).toSatisfy((count) => count > 1 && count <= 4);
});

test("point forecasts, logos and lists of files wait for the same four turns as the API's other reads", async () => {
  const portal = tinyPortal({ parameters: [{ parameter_name: 'wind', standard_name: 'wind_speed' }] });
  portal.replies['parameter-configurations'] = [{ standard_name: 'wind_speed', canonical_unit_id: 'knots' }];
  const asked = [];
  const { core, call } = openTestCore({
    fetch: (url) => (asked.push(url), portal.fetch(url)),
    clock: () => NOON,
  });
  await call('sync.now');
  asked.length = 0;

  const busy = Promise.withResolvers();
  for (let turn = 0; turn < 4; turn++) void core.http.inTurn(() => busy.promise);
  const waiting = Promise.allSettled([
    core.portal.latest(core.clock),
    call('analysis.forecast', { platformKey: 'obs_1', name: 'wind' }),
    keptImage(core, core.label.services.api, ['logo.png']),
    fetchFiles(core, 1),
  ]);
  await expect.poll(() => core.http.inTurn.pendingCount).toBe(4);
  expect(asked).toEqual([]);
  busy.resolve();
  await waiting;
  expect(asked).toHaveLength(4);
});

test('closing abandons a request in flight', async () => {
  const closing = new AbortController();
  const { origin } = await mock(() => closing.abort());
  await expect(getterOf({}, closing.signal)(origin)).rejects.toMatchObject({ name: 'AbortError' });
});
