import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { toFailure } from '#shared/domain/errors.ts';
import { HOUR, MINUTE } from '#shared/time/time.ts';
import { openLog, traceOf } from '#core/base/log.ts';
import { json } from '#main/demo/reply.ts';
import { EDUCATOR, failure, openIdentityWorld, RESEARCHER, serveReplies } from '../../../support/identity.ts';

async function signedIn() {
  const opened = await openIdentityWorld();
  const heard = [];
  opened.identity.onChange((session) => heard.push(session));
  await opened.identity.signIn(RESEARCHER);
  return { ...opened, heard, me: () => opened.identity.request('GET', '/me') };
}

/** Holds up a server's replies until they are let go. */
function gate() {
  const [reached, opened] = [Promise.withResolvers(), Promise.withResolvers()];
  const hold = () => {
    reached.resolve();
    return opened.promise;
  };
  return { hold, reached: reached.promise, letGo: opened.resolve };
}

test('sends any method with a JSON body, and takes an empty reply', async () => {
  const { identity, world } = await signedIn();
  world.api = () => ({ status: 204 });
  expect(await identity.request('PATCH', '/v1/user?a=1', { name: 'é' })).toBeNull();
  expect(world.apiCalls).toMatchObject([
    { method: 'PATCH', body: '{"name":"é"}', headers: { 'content-type': 'application/json' } },
  ]);
});

test('an expired token is refreshed once, however many calls wait', async () => {
  const { me, world, refreshes } = await signedIn();
  world.now += HOUR;
  expect(await Promise.all(Array.from({ length: 12 }, me))).toEqual(Array(12).fill(RESEARCHER.username));
  expect([refreshes(), world.apiCalls.length]).toEqual([1, 12]);
});

test('a 401 refreshes and retries once', async () => {
  const { me, world, refreshes, identity } = await signedIn();
  await me();
  const first = world.apiCalls[0].headers.authorization;
  world.api = ({ headers }) => (headers.authorization === first ? json({}, 401) : undefined);
  await Promise.all(Array.from({ length: 12 }, me));
  expect(refreshes()).toBe(1);

  world.api = () => json({}, 401);
  world.apiCalls = [];
  await expect(me()).rejects.toMatchObject(failure('token-rejected'));
  expect([refreshes(), world.apiCalls.length]).toEqual([2, 2]);
  expect((await identity.session()).user).not.toBeNull();
});

test('only a refused refresh ends the session', async () => {
  const { me, world, heard, secrets } = await signedIn();
  world.now += HOUR;
  const throttled = json({ __type: 'TooManyRequestsException', message: 'Slow down' }, 400);
  for (const trouble of ['hang up', json({}, 503), throttled, { status: 403, body: '<html>' }, json({})]) {
    world.provider = () => trouble;
    await expect(me()).rejects.toMatchObject({
      code: expect.stringMatching(/^(unreachable|server-failed|bad-reply|identity-)/),
    });
  }
  expect(heard).toHaveLength(1);
  world.provider = undefined;
  await me();

  world.now += 31 * 24 * HOUR;
  await expect(me()).rejects.toMatchObject(failure('signed-out', 'session has ended'));
  expect(heard.slice(1)).toMatchObject([{ user: null, hasExpired: true }]);
  expect(await secrets.read('demo')).toBeNull();
});

test('a captive portal is no network, and ends no session', async () => {
  const { me, world, heard } = await signedIn();
  const page = { type: 'text/html', body: '<html>Guest Wi-Fi</html>' };
  for (const status of [200, 302, 401, 511]) {
    world.provider = world.api = () => ({ ...page, status, headers: { location: '/guest-wifi' } });
    // First with a token that is still good, and then with one that has to be renewed.
    for (const later of [0, HOUR]) {
      world.now += later;
      await expect(me()).rejects.toMatchObject(failure('unreachable', 'may need a sign-in'));
    }
    world.provider = world.api = undefined;
    await me();
  }
  expect(heard).toHaveLength(1);
});

test('neither an unknown route nor a bad signature is a sign-out', async () => {
  const { me, world, heard, refreshes, folder } = await signedIn();
  world.api = () => json({ message: 'Missing Authentication Token' }, 403);
  await expect(me()).rejects.toMatchObject({
    code: 'refused',
    status: 403,
    reason: 'Missing Authentication Token',
  });
  for (const status of [200, 403, 500]) {
    world.api = () => json({ message: 'Signature verification failed' }, status);
    await expect(me()).rejects.toMatchObject(failure('token-rejected', 'Signature verification failed'));
  }
  expect(readFileSync(join(folder, 'logs/seiche.log'), 'utf8')).toMatch(
    /WARN.*Signature verification failed/,
  );
  expect([heard.length, refreshes()]).toEqual([1, 0]);
});

test.each([
  ['GET', 3],
  ['PUT', 3],
  ['POST', 1],
  ['PATCH', 1],
])('a failing %s is sent %i times', async (method, times) => {
  const { identity, world } = await signedIn();
  for (const trouble of [json({}, 502), 'hang up']) {
    world.api = () => trouble;
    world.apiCalls = [];
    await expect(identity.request(method, '/me')).rejects.toThrow('The portal');
    expect(world.apiCalls).toHaveLength(times);
  }
});

test('no redirect or path takes a token away from the API', async () => {
  const { me, identity, world } = await signedIn();
  const elsewhere = vi.fn(() => json({}));
  const location = await serveReplies(elsewhere);
  for (const status of [302, 307]) {
    world.api = () => ({ status, headers: { location } });
    await expect(me()).rejects.toThrow(`HTTP ${status}`);
  }
  for (const path of ['/../identity', 'x', location]) {
    await expect(identity.request('GET', path)).rejects.toMatchObject(failure('invalid-input'));
  }
  world.provider = world.api;
  world.now += HOUR;
  await expect(me()).rejects.toThrow('sign-in service');
  expect(elsewhere).not.toHaveBeenCalled();
});

test('a reply for the previous user is discarded', async () => {
  const { me, identity, world } = await signedIn();
  const { hold, reached, letGo } = gate();
  world.api = hold;
  const late = me().catch(toFailure);
  await reached;
  await identity.signIn(EDUCATOR);
  letGo();
  expect(await late).toMatchObject(failure('user-changed'));
  expect(await me()).toBe('educator@example.org');
});

test.each(['refresh', 'sign-in'])('a %s that ends after sign-out brings nobody back', async (work) => {
  const { me, identity, world, open } = await signedIn();
  const { hold, reached, letGo } = gate();
  world.provider = ({ body }) => (body.includes('_AUTH') ? hold() : json({}));
  world.now += HOUR;
  const late = (work === 'refresh' ? me() : identity.signIn(EDUCATOR)).catch(toFailure);
  await reached;
  await identity.signOut({ everywhere: false });
  letGo();
  expect((await late).code).toMatch(/user-changed|canceled/);
  expect((await open().session()).user).toBeNull();
});

test('each library has its own session', async () => {
  const { open, provider } = await signedIn();
  const live = (path) => open({ isSimulated: false, apiUrl: `${provider.endpoint}/${path}` });
  expect((await live('a').session()).user).toBeNull();
  await live('a').signIn(EDUCATOR);
  expect((await live('b').session()).user).toBeNull();
  expect((await live('a').session()).user.familyName).toBe('Educator');
  expect((await open().session()).user.familyName).toBe('Researcher');
});

test('a locked keyring is tried again later', async () => {
  const { open, secrets, world } = await signedIn();
  const read = vi.fn(secrets.read).mockRejectedValueOnce(new Error('Locked'));
  const identity = open({ secrets: { ...secrets, read } });
  expect([(await identity.session()).user, (await identity.session()).user]).toEqual([null, null]);
  world.now += MINUTE;
  expect((await identity.session()).user.familyName).toBe('Researcher');
});

test('no token comes out or reaches the disk, even when servers quote it', async () => {
  const { me, identity, world, heard, folder, secrets } = await signedIn();
  const { tokens } = JSON.parse((await secrets.read('demo')).text);
  const seen = [heard, toFailure(new Error(tokens.id))];
  for (const status of [200, 403]) {
    world.api = ({ headers }) => json({ message: `Bad header: ${headers.authorization}` }, status);
    seen.push(await me().catch(traceOf));
  }
  world.provider = ({ body }) => json({ __type: 'InvalidParameterException', message: body }, 400);
  seen.push(await identity.reloadUser().catch(traceOf));
  await identity.signOut({ everywhere: false });
  openLog(folder, Date.now).error(traceOf(new Error(`Slipped: ${tokens.refresh}`)));

  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const everything =
    JSON.stringify(seen) + files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'));
  expect(everything).toContain('Slipped: [hidden]');
  for (const token of [tokens.id, tokens.access, tokens.refresh])
    expect(everything).not.toContain(token.slice(-40));
});

test('an app client that rotates refresh tokens is renewed by its own call, until a token is reused', async () => {
  const { me, world, pool, identity } = await signedIn();
  const offered = [];
  world.provider = ({ headers, body }) => {
    if (!headers['x-amz-target'].endsWith('.GetTokensFromRefreshToken'))
      return json({ __type: 'UnsupportedOperationException', message: 'No rotation here.' }, 400);
    if (offered.push(JSON.parse(body).RefreshToken) > 1)
      return json({ __type: 'RefreshTokenReuseException', message: 'Reused.' }, 400);
    const { id, access } = pool.renew(pool.holderOf(offered[0], 'refresh', world.now), world.now);
    return json({ AuthenticationResult: { IdToken: id, AccessToken: access, RefreshToken: 'next' } });
  };
  world.now += HOUR;
  expect(await me()).toBe(RESEARCHER.username);
  world.now += HOUR;
  await expect(me()).rejects.toMatchObject(failure('signed-out'));
  expect([offered[1], (await identity.session()).hasExpired]).toEqual(['next', true]);
});

test.each(['InitiateAuth', 'GetTokensFromRefreshToken'])(
  'a pool that remembers devices has this one confirmed, and named in each %s',
  async (renewal) => {
    const { identity, world, pool, open } = await openIdentityWorld();
    const NewDeviceMetadata = { DeviceKey: 'local_0a1b', DeviceGroupKey: '-group' };
    let confirmed;
    const refuse = (kind) => json({ __type: `${kind}Exception`, message: 'No.' }, 400);
    const grant = ({ id, access, refresh }, more) =>
      json({ AuthenticationResult: { IdToken: id, AccessToken: access, RefreshToken: refresh, ...more } });
    world.provider = ({ headers, body }) => {
      const [call, input] = [headers['x-amz-target'].split('.')[1], JSON.parse(body)];
      if (call === 'GetUser') return undefined;
      if (call === 'ConfirmDevice') {
        confirmed = input;
        return json({});
      }
      const {
        PASSWORD,
        REFRESH_TOKEN = input.RefreshToken,
        DEVICE_KEY = input.DeviceKey,
      } = input.AuthParameters ?? {};
      if (PASSWORD)
        return grant(pool.signIn(pool.find(RESEARCHER.username), world.now), { NewDeviceMetadata });
      if (call !== renewal) return refuse('UnsupportedOperation');
      if (!confirmed || DEVICE_KEY !== confirmed.DeviceKey) return refuse('NotAuthorized');
      return grant(pool.renew(pool.holderOf(REFRESH_TOKEN, 'refresh', world.now), world.now));
    };
    await identity.signIn(RESEARCHER);
    expect(confirmed).toMatchObject({
      DeviceKey: NewDeviceMetadata.DeviceKey,
      DeviceSecretVerifierConfig: { PasswordVerifier: expect.any(String), Salt: expect.any(String) },
    });
    for (const start of [() => identity, open]) {
      world.now += HOUR;
      expect(await start().request('GET', '/me')).toBe(RESEARCHER.username);
    }
  },
);

test('a device that cannot be confirmed is signed in all the same', async () => {
  const { identity, world, pool } = await openIdentityWorld();
  const { id, access, refresh } = pool.signIn(pool.find(RESEARCHER.username), world.now);
  const NewDeviceMetadata = { DeviceKey: 'local_0a1b', DeviceGroupKey: '-group' };
  const AuthenticationResult = { IdToken: id, AccessToken: access, RefreshToken: refresh, NewDeviceMetadata };
  world.provider = ({ body }) => (body.includes('PASSWORD') ? json({ AuthenticationResult }) : undefined);
  expect((await identity.signIn(RESEARCHER)).user.email).toBe(RESEARCHER.username);
});

test('a challenge that lacks its numbers is a bad reply', async () => {
  const { identity, world } = await openIdentityWorld({ flow: 'srp' });
  world.provider = () => json({ ChallengeName: 'PASSWORD_VERIFIER' });
  await expect(identity.signIn(RESEARCHER)).rejects.toMatchObject(failure('bad-reply'));
});
