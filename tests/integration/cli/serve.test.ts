import { existsSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startWebServer } from '#main/cli/serve/web-server.ts';
import { readSettings } from '#main/cli/settings.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { tempFolder } from '../../support/core.ts';
import { makeFolder, removeFolder, ROOT } from '../../support/files.ts';
import { seiche, serve } from '../../support/processes.ts';

describe('seiche serve', () => {
  let server, folder;
  beforeAll(async () => {
    folder = makeFolder();
    server = await serve(['serve', '--demo', '--data-dir', folder]);
  });
  afterAll(async () => {
    await server.stop();
    removeFolder(folder);
  });

  /** Not `fetch`, which would tidy the path and refuse to set Host. */
  function ask(path, { body, ...options } = {}) {
    const { port, pathname } = new URL(server.url);
    return new Promise((resolve, reject) => {
      const target = {
        host: '127.0.0.1',
        port,
        path: path.replace('~/', pathname),
        method: body ? 'POST' : 'GET',
      };
      request({ ...target, ...options }, async (reply) =>
        resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
      )
        .on('error', reject)
        .end(body);
    });
  }
  const body = '{"name":"app.info"}';

  test('prints a loopback address with a secret, under which any route is the page', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    const { status, headers, body: page } = await ask('~/data-console/1');
    expect(status).toBe(200);
    expect(page).toContain(`<base href="${new URL(server.url).pathname}"`);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect((await ask('~//map?a=1')).headers.location).toBe(`${new URL(server.url).pathname}map?a=1`);
  });

  test('answers the contract', async () => {
    expect(JSON.parse((await ask('~/-/call', { body })).body)).toMatchObject({
      ok: true,
      value: { isSimulated: true },
    });
  });

  test.each([
    ['no secret', '/-/call', { body }, 404],
    ['a wrong secret', `/${'0'.repeat(32)}/-/call`, { body }, 404],
    ['another host', '~/-/call', { body, headers: { host: 'lake.example' } }, 403],
    ['another origin', '~/-/call', { body, headers: { origin: 'https://lake.example' } }, 403],
    ['a path out of the bundle', '~/assets/../../main/cli.cjs', {}, 404],
    ['a file that was never saved', '~/-/files/../../x', {}, 404],
    ['a call that is not JSON', '~/-/call', { body: '{' }, 400],
    ['an oversized call', '~/-/call', { body: ' ', headers: { 'content-length': 1 << 30 } }, 413],
  ])('refuses %s', async (_, path, options, status) => {
    expect((await ask(path, options)).status).toBe(status);
  });

  test('comes back on its port, where the browser has its drafts, or takes another', async () => {
    const settings = await readSettings({ dataDir: tempFolder(), offline: true });
    const start = () =>
      startWebServer({ settings, port: undefined, rendererFolder: join(ROOT, 'out/renderer') });
    const [first, second] = [await start(), await start()];
    await Promise.all([first.close(), second.close()]);
    const again = await start();
    await again.close();
    const [port, ...later] = [first, second, again].map(({ url }) => new URL(url).port);
    expect(later.map((each) => each === port)).toEqual([false, true]);
  });

  test('says when its port is taken', async () => {
    const { code, stderr } = await seiche([
      'serve',
      '--port',
      new URL(server.url).port,
      '--demo',
      '--data-dir',
      tempFolder(),
    ]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/it is in use/)]);
  });
});

describe('seiche with no command serves a browser, and says why,', () => {
  async function reasonGiven(env) {
    const { url, stop } = await serve(['--demo', '--data-dir', tempFolder()], env);
    expect((await fetch(url)).status).toBe(200);
    return (await stop()).stderr;
  }

  test.runIf(process.platform === 'linux')('when there is no display', async () => {
    expect(await reasonGiven({ DISPLAY: '', WAYLAND_DISPLAY: '' })).toMatch(
      /no display, so Seiche is serving/,
    );
  });

  test("when Electron's binary cannot be downloaded", async ({ skip }) => {
    skip(
      existsSync(join(ROOT, 'node_modules/electron/path.txt')),
      'Electron has already been downloaded here',
    );
    const requests = [];
    const mirror = await listenOnLoopback(
      createServer(({ url }, response) => (requests.push(url), response.writeHead(404).end())),
      0,
    );
    onTestFinished(mirror.close);
    const env = {
      DISPLAY: ':0',
      ELECTRON_MIRROR: `${mirror.origin}/`,
      ELECTRON_OVERRIDE_DIST_PATH: undefined,
      electron_config_cache: tempFolder(),
    };
    expect(await reasonGiven(env)).toMatch(/could not be downloaded.*404.*serving/);
    expect(requests[0]).toMatch(/electron-v45/);
  });

  test("when Electron's binary is missing", async () => {
    expect(await reasonGiven({ DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: tempFolder() })).toMatch(
      /binary is not at .*serving/,
    );
  });
});
