import { expect, test } from 'vitest';
import { formatUtc, HOUR } from '#shared/time/time.ts';
import { REHEARSAL_NEST } from '#main/demo/account/announcements.ts';
import { openAccountWorld, refusal } from '../../../support/accounts.ts';
import { NOON } from '../../../support/core.ts';
import { EDUCATOR } from '../../../support/identity.ts';

const idsIn = async (call) => (await call('announcements.list')).map(({ id }) => id);

test('anyone sees announcements between their beginning and expiry, until acknowledged', async () => {
  const { call, core, api, world, reopen } = await openAccountWorld('anonymous');
  const row = (id, begin, end, more = {}) => ({
    announcement_id: id,
    announcement_title: 'Title',
    begin_time: formatUtc(NOON + begin * HOUR),
    expiration_time: formatUtc(NOON + end * HOUR),
    ...more,
  });
  const rows = [row(1, -1, 1, { link_url: 'javascript:alert(1)' }), row(2, 1, 3), row(3, -1, 3), {}];
  api.answer = () => Response.json(rows);
  await core.accounts.refresh();
  expect(api.calls.at(-1)).toMatchObject({ name: 'GET announcements', query: '?nestOrganizationId=282' });
  await call('announcements.acknowledge', { id: 3 });
  expect(await call('announcements.list')).toMatchObject([{ id: 1, link: null, delaySeconds: 999 }]);
  expect(api.calls.filter(({ name }) => name.startsWith('POST'))).toEqual([]);
  world.now += 2 * HOUR;
  expect(await idsIn(reopen({ fetch: null }).call)).toEqual([2]);
});

test("an acknowledgement holds at once, reaches the portal when it can, and is one user's", async () => {
  const { call, core, api, signIn, reopen } = await openAccountWorld('portal');
  api.answer = () => refusal(500, 'No');
  await call('announcements.acknowledge', { id: 1 });
  await core.accounts.refresh();
  expect(await idsIn(call)).toEqual([2]);
  api.answer = undefined;
  await core.accounts.refresh();

  const elsewhere = reopen({ folder: undefined });
  await elsewhere.core.accounts.refresh();
  expect(await idsIn(elsewhere.call)).toEqual([2]);
  await signIn(EDUCATOR);
  expect(await idsIn(call)).toEqual([1, 2]);
});

test('only the demo’s rehearsal nest has a pop-up within a quarter of an hour', async () => {
  const { reopen } = await openAccountWorld('anonymous');
  for (const [organizationId, soon] of [
    [34, 0],
    [REHEARSAL_NEST, 1],
  ]) {
    const { core, call } = reopen({ label: { organizationId } });
    await core.accounts.refresh();
    const delays = (await call('announcements.list')).map(({ delaySeconds }) => delaySeconds);
    expect(delays).toHaveLength(2 + soon);
    expect(delays.filter((delay) => delay <= 900)).toHaveLength(soon);
  }
});
