import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { openDemoWorld } from './core.ts';
import { RESEARCHER } from './identity.ts';

/** Stands in for a keyring: a session outlives its core. */
function durableSecrets() {
  const { read, write, remove } = createMemorySecrets();
  const durable = async (secret) => (await secret) && { ...(await secret), isDurable: true };
  return { read: (key) => durable(read(key)), write: (key, text) => durable(write(key, text)), remove };
}

/**
 * A synced core on the demo, for an `anonymous`, `local` or `portal` user. A test may answer for the API through
 * `api.answer`, and reads `api.calls`.
 */
export async function openAccountWorld(kind, { secrets = durableSecrets(), ...options } = {}) {
  const api = { calls: [], answer: undefined };
  const spy = async (url, init) => {
    const path = new URL(url).pathname;
    if (!path.startsWith('/api/')) return fetch(url, init);
    const name = `${init?.method ?? 'GET'} ${path.replace('/api/v1/', '')}`;
    api.calls.push({ name, query: new URL(url).search, body: init?.body && JSON.parse(init.body) });
    return (await api.answer?.(name, () => fetch(url, init))) ?? fetch(url, init);
  };
  const demo = await openDemoWorld({ fetch: spy, secrets, isSimulated: true, ...options });
  const { core, call, portal } = demo;
  // SRP is slow, and has tests of its own.
  portal.identity.flow = 'password';
  const signIn = async (user = RESEARCHER) => {
    await call('identity.signIn', user);
    await core.accounts.refresh();
  };

  await call('sync.now');
  if (kind === 'local') await call('account.continueLocally');
  if (kind === 'portal') await signIn();
  const { name: seriesName, latest } = core.catalog
    .series('obs_1')
    .find(({ standardName }) => standardName === 'air_temperature');
  return { ...demo, api, signIn, air: { platformKey: 'obs_1', seriesName }, airNow: latest.value };
}

export const refusal = (status, message) => Response.json({ message }, { status });
