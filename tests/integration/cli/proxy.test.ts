import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { tempFolder } from '../../support/core.ts';
import { NO_PROXY_VARIABLES, OFFICE_HOST, startOfficeProxy } from '../../support/office-network.ts';
import { callServed, deadApiUrl, seiche, serve } from '../../support/processes.ts';

const LOGIN = 'LAKES\\ann:s3cr@t#/%';
// Only on Linux can a variable stand in for the system's store.
const STORE = process.platform === 'linux' ? 'SSL_CERT_FILE' : 'NODE_EXTRA_CA_CERTS';

async function setUp() {
  const portal = await startDemoPortal({ clock: Date.now });
  const proxy = await startOfficeProxy(portal.services.api, { login: LOGIN });
  onTestFinished(() => Promise.all([proxy.close(), portal.close()]));
  const folder = tempFolder();
  const store = join(folder, 'roots.pem');
  writeFileSync(store, proxy.root);
  const flagsFor = (origin = `https://${OFFICE_HOST}`) => [
    ...['--api-url', `${origin}/api`],
    ...['--data-dir', folder],
  ];
  const env = { ...NO_PROXY_VARIABLES, HTTPS_PROXY: `http://${LOGIN}@${proxy.place}`, [STORE]: store };
  return { portal, proxy, folder, flagsFor, env };
}

test("doctor goes through the proxy with the system's roots, and says so", async () => {
  const { proxy, flagsFor, env } = await setUp();
  const { code, stdout } = await seiche(['doctor', ...flagsFor()], env);
  expect(stdout).toMatch(
    new RegExp(`through the proxy http://${proxy.place}, from HTTPS_PROXY, with its`, 'i'),
  );
  expect(stdout).toMatch(/Certificates: [\d,]+ roots? of the system's/);
  expect(stdout).toMatch(/Platforms +ok/);
  expect(stdout).not.toMatch(/ann:|s3cr/);
  expect(code).toBe(0);
});

test('seiche serve goes through the proxy, for a plain http service too', async () => {
  const { proxy, flagsFor } = await setUp();
  // Windows takes the two spellings for one variable, and Node then passes on the one in capitals.
  const name = process.platform === 'win32' ? 'HTTP_PROXY' : 'http_proxy';
  const env = { ...NO_PROXY_VARIABLES, [name]: `${LOGIN}@${proxy.place}` };
  const { url, stop } = await serve(['serve', ...flagsFor(`http://${OFFICE_HOST}`)], env);
  onTestFinished(stop);
  expect(await callServed(url, 'sync.now')).toMatchObject({ failures: [] });
  expect(proxy.seen.paths).toContain('/api/v1/parameters');
});

test('loopback goes direct, even when Node is told to use the proxy', async () => {
  const { portal, flagsFor, env } = await setUp();
  const dead = new URL(await deadApiUrl()).origin;
  const changes = { HTTPS_PROXY: dead, HTTP_PROXY: dead, NODE_USE_ENV_PROXY: '1' };
  const flags = flagsFor(new URL(portal.services.api).origin);
  expect(await seiche(['sync', ...flags], { ...env, ...changes })).toMatchObject({ code: 0 });
});

test.each([
  ['a root that the system lacks', () => ({ [STORE]: undefined }), /does not trust its certificate/],
  [
    'a wrong password',
    ({ place }) => ({ HTTPS_PROXY: `http://ann:s3cret@${place}` }),
    /proxy asks for a valid user name and password/,
  ],
  [
    'a proxy that is down',
    async () => ({ HTTPS_PROXY: (await deadApiUrl()).replace('//', '//ann:s3cret@').replace('/api', '') }),
    /proxy does not answer/,
  ],
])('%s is named in words, with no password', async (_, changesFor, words) => {
  const { proxy, folder, flagsFor, env } = await setUp();
  const { code, stdout, stderr } = await seiche(['doctor', ...flagsFor()], {
    ...env,
    ...(await changesFor(proxy)),
  });
  expect(stdout + stderr).toMatch(words);
  expect(stdout + stderr + readFileSync(join(folder, 'logs/seiche.log'), 'utf8')).not.toContain('s3cr');
  expect(code).not.toBe(0);
});

test.each(['https', 'http'])('a refused password is not sent again, for an %s service', async (scheme) => {
  const { proxy, flagsFor, env } = await setUp();
  const changes = { HTTPS_PROXY: undefined, ALL_PROXY: `http://ann:s3cret@${proxy.place}` };
  const { stderr } = await seiche(['sync', ...flagsFor(`${scheme}://${OFFICE_HOST}`)], {
    ...env,
    ...changes,
  });
  expect(stderr).toMatch(/proxy asks for a valid user name and password/);
  // The first few requests leave together.
  expect(proxy.seen.logins.length).toBeLessThanOrEqual(4);
});

test('a slip in the variable is named, and nothing goes direct in its place', async () => {
  const flags = ['--api-url', `https://${OFFICE_HOST}/api`, '--data-dir', tempFolder()];
  const { stderr } = await seiche(['platforms', ...flags], {
    ...NO_PROXY_VARIABLES,
    HTTPS_PROXY: 'http://ann:s3cret@:x',
  });
  expect(stderr).toMatch(/The proxy in HTTPS_PROXY must be written as/i);
  expect(stderr).not.toContain('s3cr');
});
