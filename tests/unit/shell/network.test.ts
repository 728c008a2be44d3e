// The core's requests as the shell makes them, with a stand-in for Chromium.
import { EventEmitter } from 'node:events';
import { Readable } from 'node:stream';
import { app, net, utilityProcess } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '#shared/time/time.ts';
import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { parseProxy } from '#main/launch/proxy/proxy-settings.ts';
import { CoreSupervisor } from '#main/shell/core-host/core-supervisor.ts';
import { useNamedProxies } from '#main/shell/network/named-proxy.ts';
import { ProxyLogins } from '#main/shell/network/proxy-logins.ts';
import { createRelayedFetch } from '#main/shell/network/relayed-fetch.ts';
import { createRequestRelay } from '#main/shell/network/request-relay.ts';
import { SILENT_LOG } from '../../support/core.ts';

vi.mock('electron', () => ({
  app: { getPath: () => '', commandLine: { appendSwitch: vi.fn() } },
  net: { request: vi.fn() },
  utilityProcess: { fork: vi.fn() },
}));

const PROXY = { isProxy: true, host: 'proxy.test', port: 3128 };

/** `serve` is given each request once it has been sent. */
function setUp(serve, named = []) {
  net.request.mockImplementation(() => {
    const request = Object.assign(new EventEmitter(), {
      setHeader: vi.fn(),
      abort: vi.fn(() => request.emit('abort')),
      end: () => serve(request),
    });
    return request;
  });
  const logins = new ProxyLogins({ secrets: createMemorySecrets(), named, onChange: vi.fn() });
  const fetch = createRelayedFetch(createRequestRelay(logins));
  return { logins, get: (init = {}) => fetch('https://lake.test/file', init) };
}

const reply = (request, statusCode, headers = {}, parts = [Buffer.from('data')]) =>
  request.emit('response', Object.assign(Readable.from(parts), { statusCode, headers }));

test('no header spoils a reply, and each reads as it does in Node', async () => {
  const headers = { 'content-disposition': 'a–b 湖', 'bad name': '1', nul: '\0', 'set-cookie': ['a', 'b'] };
  const response = await setUp((request) => reply(request, 200, headers)).get();
  expect(Buffer.from(response.headers.get('content-disposition'), 'latin1').toString()).toBe('a–b 湖');
  expect(await response.text()).toBe('data');
});

test('a status with no body is an answer, and one that HTTP lacks is a failure', async () => {
  expect((await setUp((request) => reply(request, 204)).get()).status).toBe(204);
  await expect(setUp((request) => reply(request, 999)).get()).rejects.toThrow('status');
});

test('a redirect that is not to be followed is handed over', async () => {
  const { get } = setUp((request) => {
    request.emit('redirect', 302, 'GET', 'https://bay.test/', { location: ['https://bay.test/'] });
    request.emit('error', new Error('Redirect was cancelled'));
  });
  const response = await get({ redirect: 'manual' });
  expect([response.status, response.headers.get('location'), await response.text()]).toEqual([
    302,
    'https://bay.test/',
    '',
  ]);
});

test('a body that breaks off fails, and a request that is given up is ended', async () => {
  function* breaking() {
    yield Buffer.from('da');
    throw new Error('net::ERR_CONTENT_LENGTH_MISMATCH');
  }
  const response = await setUp((request) => reply(request, 200, {}, breaking())).get();
  await expect(response.text()).rejects.toThrow('MISMATCH');

  const controller = new AbortController();
  await expect(setUp(() => controller.abort()).get({ signal: controller.signal })).rejects.toThrow('closed');
});

test("a refused password rests, so that the user's account is not locked, and a typed one takes over", async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const offered = [];
  const challenge = (request) =>
    request.emit('login', PROXY, (_username, password) => {
      offered.push(password);
      if (password === 'right') reply(request, 200);
      else challenge(request);
    });
  const { get, logins } = setUp(challenge, [parseProxy('ann:old@proxy.test:3128', 'a test')]);
  for (const wait of [0, 0, HOUR]) {
    vi.advanceTimersByTime(wait);
    await expect(get()).rejects.toThrow('HTTP 407');
  }
  expect(logins.challenge).toEqual({ proxy: 'proxy.test:3128', wasRefused: true });

  await logins.give('proxy.test:3128', { username: 'ann', password: 'right' });
  expect([(await get()).status, logins.challenge, offered]).toEqual([200, null, ['old', 'old', 'right']]);
  expect(await logins.answerUpdater(PROXY)).toMatchObject({ password: 'right' });
  expect(await logins.answerUpdater(PROXY)).toBeNull();
});

test("a proxy's password goes to no server and no other proxy", async () => {
  const named = [parseProxy('ann:right@proxy.test:3128', 'a test')];
  const answer = vi.fn();
  const server = setUp((request) => {
    request.emit('login', { ...PROXY, isProxy: false }, answer);
    reply(request, 401);
  }, named);
  await server.get();
  const other = setUp((request) => request.emit('login', { ...PROXY, host: 'xy.test' }, answer), named);
  await expect(other.get()).rejects.toThrow('HTTP 407');
  expect(answer.mock.calls).toEqual([[]]);
  expect(other.logins.challenge).toEqual({ proxy: 'xy.test:3128', wasRefused: false });
});

test("Chromium is given the variables' proxy without its password", () => {
  useNamedProxies(
    { HTTPS_PROXY: 'ann:right@proxy.test:3128', NO_PROXY: '.lake.test,10.0.0.0/8' },
    SILENT_LOG,
  );
  expect(app.commandLine.appendSwitch.mock.calls).toEqual([
    ['proxy-server', 'https=http://proxy.test:3128'],
    ['proxy-bypass-list', 'lake.test;*.lake.test;10.0.0.0/8'],
  ]);
});

test("the core's fatal error is logged without its report, and does not throw in the shell", () => {
  const child = Object.assign(new EventEmitter(), { postMessage: vi.fn() });
  utilityProcess.fork.mockReturnValue(child);
  const log = { error: vi.fn() };
  new CoreSupervisor({ settings: {}, log, services: {} });
  child.emit('error', 'FatalError', 'Heap', '{"environmentVariables": {}}');
  expect(log.error.mock.calls).toEqual([['The core met a fatal error (FatalError at Heap).']]);
});
