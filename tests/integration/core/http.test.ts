import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createJsonGetter } from '#main/core/portal/http.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { QUICK_POLICY, SILENT_LOG } from '../../support/core.ts';
import { deadApiUrl } from '../../support/processes.ts';

const getterOf = (policy = {}, signal = new AbortController().signal) =>
  createJsonGetter({ fetch, policy: { ...QUICK_POLICY, ...policy }, log: SILENT_LOG, signal });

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
])('a lasting %i with %j is asked %i times', async (status, headers, count, message) => {
  const { origin, requests } = await mock((response) =>
    response.writeHead(status, headers).end('{"message":"No"}'),
  );
  await expect(getterOf()(origin)).rejects.toThrow(message);
  expect(requests).toHaveLength(count);
});

test('a refused connection names its cause', async () => {
  await expect(getterOf()(await deadApiUrl())).rejects.toThrow(/cannot be reached \(ECONNREFUSED\)/);
});

test.each([
  ['before the first byte', () => {}],
  ['in the middle', (response) => response.write('[')],
])('silence %s times out', async (_, answer) => {
  const { origin } = await mock(answer);
  await expect(getterOf({ firstByteTimeout: 100, idleTimeout: 100 })(origin)).rejects.toMatchObject({
    code: 'portal-timeout',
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

test('closing abandons a request in flight', async () => {
  const closing = new AbortController();
  const { origin } = await mock(() => closing.abort());
  await expect(getterOf({}, closing.signal)(origin)).rejects.toMatchObject({ name: 'AbortError' });
});
