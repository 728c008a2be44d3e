import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { NEEDS_PORTAL_ACCOUNT } from '#shared/domain/account/groups.ts';
import { DemoGroups } from '#main/demo/groups/groups-file.ts';
import { openAccountWorld, refusal } from '../../support/accounts.ts';
import { openTestCore } from '../../support/core.ts';
import { EDUCATOR } from '../../support/identity.ts';
import { lacksRecordings, startReplay } from '../../support/replay.ts';

/** The researcher is an admin of the first, and the educator is not in it. */
const STATION = { groupId: 901 };
const BASICS = { name: 'Pier Watch', description: 'We <b>count</b> gulls & terns.', url: 'example.org/pier' };
const SETTINGS = { name: BASICS.name, html: '<p>Gulls</p>' };
const GIF = Buffer.from('GIF89a').toString('base64');

/** The researcher, and the educator at another computer. */
async function openTwoUsers() {
  const admin = await openAccountWorld('portal');
  const { portal, clock } = admin;
  const other = openTestCore({ services: portal.services, identityProvider: portal.identity, clock });
  await other.call('identity.signIn', EDUCATOR);
  const memberNamed = async (name, group = STATION) => {
    await admin.call('groups.refresh', group);
    return (await admin.call('groups.members', group)).find((member) => member.name === name);
  };
  return { admin, other, memberNamed };
}

const groupOf = async ({ call }, { groupId }) => (await call('groups.list')).find(({ id }) => id === groupId);
const roleOf = async ({ call }, group) => {
  await call('groups.refresh', group);
  return (await call('groups.memberships')).find(({ groupId }) => groupId === group.groupId)?.role;
};

test('the portal lets only an admin manage a group, and only a member see who is in it', async () => {
  const { admin, other, memberNamed } = await openTwoUsers();
  const { memberId } = await memberNamed('Demo Technician');
  const adminsOnly = {
    'groups.update': SETTINGS,
    'groups.addImage': { name: 'a.gif', base64: GIF },
    'groups.requestVerification': { answers: null },
    'groups.invite': { email: 'new@example.org', role: 'admin' },
    'groups.setRole': { memberId, role: 'admin' },
    'groups.removeMember': { memberId },
    'groups.recoverMember': { memberId, role: 'member' },
  };
  const expectRefusals = async () => {
    for (const [name, input] of Object.entries(adminsOnly))
      await expect(other.call(name, { ...STATION, ...input }), name).rejects.toThrow(/Only an admin/);
  };
  const members = () => other.core.identity.request('GET', '/v1/organizations/901/user-organizations');

  await expectRefusals();
  expect(await other.call('groups.join', STATION)).toEqual({ isSent: true });
  expect(await other.call('groups.join', STATION)).toEqual({ isSent: false });
  await expect(members()).rejects.toThrow(/Only the members/);
  const request = await memberNamed('Demo Educator');
  await expect(other.call('groups.setRole', request)).rejects.toThrow(/Only an admin/);

  await admin.call('groups.setRole', { ...request, role: 'contributor' });
  expect(await roleOf(other, STATION)).toBe('contributor');
  expect(await other.call('groups.members', STATION)).toHaveLength(6);
  await expectRefusals();

  await admin.call('groups.removeMember', request);
  await expect(members()).rejects.toThrow(/Only the members/);
  expect(await roleOf(other, STATION)).toBeUndefined();
  expect(await other.call('groups.members', STATION)).toBeNull();
  expect(await memberNamed('Demo Educator')).toMatchObject({ state: 'archived', role: 'contributor' });
});

test('a request reaches the admin after a sync, and can be declined or withdrawn', async () => {
  const { admin, other } = await openTwoUsers();
  const requests = async () => {
    await admin.core.accounts.refreshGroups();
    return admin.call('groups.joinRequests');
  };
  await other.call('groups.join', STATION);
  expect(await roleOf(other, STATION)).toBeNull();
  const [request] = await requests();
  expect(request).toMatchObject({ ...STATION, name: 'Demo Educator', state: 'pending', role: 'member' });
  await admin.call('groups.answerRequest', { ...request, isAccepted: false });
  expect(await roleOf(other, STATION)).toBeUndefined();

  await other.call('groups.join', STATION);
  await other.call('groups.leave', { ...STATION, successorId: null });
  expect(await requests()).toEqual([]);
});

test('a screen that is out of date cannot undo an answer, or hand over to someone who has left', async () => {
  const { admin, other, memberNamed } = await openTwoUsers();
  await other.call('groups.join', STATION);
  const request = await memberNamed('Demo Educator');
  const answer = (isAccepted) => admin.call('groups.answerRequest', { ...request, isAccepted });
  await Promise.all([answer(true), expect(answer(false)).rejects.toThrow(/already been answered/)]);
  await admin.call('groups.setRole', { ...request, role: 'contributor' });
  await expect(answer(true)).rejects.toThrow(/already been answered/);
  expect(await roleOf(other, STATION)).toBe('contributor');

  await other.call('groups.leave', { ...STATION, successorId: null });
  const handOver = admin.call('groups.leave', { ...STATION, successorId: request.memberId });
  await expect(handOver).rejects.toThrow(/no longer a member/);
  expect(await roleOf(admin, STATION)).toBe('admin');
});

test('a lost reply makes neither a group nor an image twice, and a description that was cut is never sent back', async () => {
  const world = await openAccountWorld('portal');
  const { call, api, core } = world;
  api.answer = async (name, real) =>
    name === 'POST organizations' ? (await real()) && refusal(504, 'Timed out') : undefined;
  await expect(call('groups.create', BASICS)).rejects.toThrow(/Timed out/);
  const group = await call('groups.create', BASICS);
  expect(await groupOf(world, group)).toMatchObject({ name: BASICS.name });
  expect(api.calls.filter(({ name }) => name === 'POST organizations')).toHaveLength(1);

  const add = (name) => call('groups.addImage', { ...group, name, base64: btoa(`GIF89a\0\0\0\0${name}`) });
  const failOnce = (hasArrived) => {
    api.answer = async (name, real) => {
      if (!/^POST .*media$/.test(name)) return undefined;
      api.answer = undefined;
      if (hasArrived) await real();
      return refusal(504, 'Timed out');
    };
  };
  for (const name of ['never arrived', 'arrived']) {
    failOnce(name === 'arrived');
    await expect(add(name)).rejects.toThrow(/Timed out/);
  }
  for (const name of ['another', 'never arrived', 'arrived']) await add(name);
  const images = (await groupOf(world, group)).imageIds.map(async (imageId) =>
    Buffer.from((await call('groups.image', { ...group, imageId })).bytes).toString('latin1', 10),
  );
  expect(await Promise.all(images)).toEqual(['arrived', 'another', 'never arrived']);

  const description = `<p>Gulls</p><img src="data:image/png;base64,${'A'.repeat(100_000)}"><p>Terns</p>`;
  await core.identity.request('PUT', `/v1/organizations/${group.groupId}`, { ...BASICS, description });
  await call('groups.refresh', group);
  const rename = call('groups.update', { ...group, ...SETTINGS });
  await expect(rename).rejects.toThrow(/too long/);
});

test('a new group has its text, images, invitations and verification, and is never left without an admin', async () => {
  const { admin, other, memberNamed } = await openTwoUsers();
  const { call, core, folder } = admin;
  const group = await call('groups.create', BASICS);
  await expect(call('groups.create', { ...BASICS, name: 'PIER WATCH' })).rejects.toThrow(/has that name/);
  const addImage = (base64) => call('groups.addImage', { ...group, name: 'a.gif', base64 });
  await expect(addImage(btoa('<svg/>'))).rejects.toThrow('a.gif is not a PNG, JPEG or GIF image.');
  await expect(addImage('A'.repeat(4_000_004))).rejects.toThrow(/too large/);
  for (let count = 0; count < 10; count++) await addImage(GIF);
  await expect(addImage(GIF)).rejects.toThrow(/at most 10 images/);
  await call('groups.requestVerification', { ...group, answers: null });
  const created = await groupOf(admin, group);
  expect(created).toMatchObject({
    html: '<p>We &lt;b&gt;count&lt;/b&gt; gulls &amp; terns.</p>',
    url: 'https://example.org/pier',
    verification: 'requested',
  });
  expect(await call('groups.image', { ...group, imageId: created.imageIds[9] })).toMatchObject({
    type: 'image/gif',
  });
  expect(core.storage.search.find(['group'], 'terns', 5).hits).toMatchObject([{ title: 'Pier Watch' }]);
  expect(new DemoGroups(folder).all.at(-1).name).toBe('Pier Watch');

  await call('groups.invite', { ...group, email: 'later@example.org', role: 'admin' });
  expect(await memberNamed('later@example.org', group)).toMatchObject({ state: 'invited' });
  const self = await memberNamed('Demo Researcher', group);
  await expect(call('groups.leave', { ...group, successorId: null })).rejects.toThrow(/Pick a new admin/);
  await expect(call('groups.removeMember', self)).rejects.toThrow(/at least one admin/);
  await expect(call('groups.setRole', { ...self, role: 'member' })).rejects.toThrow(/at least one admin/);

  await call('groups.invite', { ...group, email: 'Educator@Example.org', role: 'member' });
  await call('groups.leave', { ...group, successorId: (await memberNamed('Demo Educator', group)).memberId });
  expect([await roleOf(admin, group), await roleOf(other, group)]).toEqual([undefined, 'admin']);
});

test('groups outlast bad replies and the network, and members are never on disk or shown to the next user', async () => {
  const world = await openAccountWorld('portal');
  const { call, api, reopen, folder, signIn } = world;
  await call('groups.refresh', { groupId: null });
  await call('groups.refresh', STATION);
  const { html, imageIds } = await groupOf(world, STATION);
  const image = { ...STATION, imageId: imageIds[0] };
  await call('groups.image', image);
  const read = ({ call }) => Promise.all([call('groups.list'), call('groups.memberships')]);
  const seen = await read(world);
  expect(seen.map(({ length }) => length)).toEqual([9, 2]);

  for (const reply of [() => Response.json([]), () => refusal(403, 'Missing Authentication Token')]) {
    api.answer = reply;
    expect((await call('groups.refresh', STATION)).problem).toMatch(/empty list|does not offer groups/);
    expect(await read(world)).toEqual(seen);
    expect(await call('groups.members', STATION)).toHaveLength(5);
  }
  api.answer = undefined;

  const offline = reopen({ fetch: null });
  expect((await offline.call('groups.refresh', STATION)).problem).toMatch(/offline/i);
  expect(await read(offline)).toEqual(seen);
  expect(await offline.call('groups.image', image)).toMatchObject({ type: 'image/png' });
  for (const file of readdirSync(folder).filter((name) => name.includes('.sqlite')))
    expect(readFileSync(join(folder, file)).includes('technician@'), file).toBe(false);

  await call('groups.update', { ...STATION, name: 'Renamed', html });
  expect(await groupOf(world, STATION)).toMatchObject({ name: 'Renamed', html });

  await call('identity.signOut', { everywhere: false });
  expect(await call('groups.memberships')).toEqual([]);
  await signIn(EDUCATOR);
  await call('groups.refresh', STATION);
  expect(await call('groups.members', STATION)).toBeNull();
  expect(await call('groups.memberships')).toMatchObject([{ groupId: 902, role: 'contributor' }]);
});

test('a portal that says only what its specification promises is enough', async () => {
  const world = await openAccountWorld('portal');
  world.api.answer = async (name, real) => {
    if (/^GET organizations\/\d+$/.test(name)) return refusal(403, 'Missing Authentication Token');
    if (name === 'POST organizations') return Response.json({ name: (await (await real()).json()).name });
    if (name !== 'GET organizations') return undefined;
    const rows = (await (await real()).json()).map(({ organization_id, name }) => ({
      organization_id,
      name,
    }));
    return Response.json([
      ...rows,
      { name: 7 },
      { organization_id: 5, name: 'Odd', url: 'javascript:alert(1)' },
    ]);
  };
  const group = await world.call('groups.create', BASICS);
  await world.call('groups.requestVerification', { ...group, answers: null });
  expect(await world.call('groups.refresh', group)).toEqual({ problem: null });
  expect(await groupOf(world, group)).toMatchObject({ name: 'Pier Watch', verification: 'requested' });
  expect(await groupOf(world, { groupId: 5 })).toMatchObject({ url: null });
});

test('a local profile can browse, and is told that the rest needs a portal account', async () => {
  const { call } = await openAccountWorld('local');
  expect(await call('groups.refresh', { groupId: null })).toEqual({ problem: null });
  await expect(call('groups.join', STATION)).rejects.toThrow(NEEDS_PORTAL_ACCOUNT);
  await expect(call('groups.create', BASICS)).rejects.toThrow(NEEDS_PORTAL_ACCOUNT);
});

test.skipIf(lacksRecordings)('the replay has no groups and says so, but dates its platforms', async () => {
  const replay = await startReplay();
  onTestFinished(replay.close);
  const { call } = openTestCore({ apiUrl: replay.apiUrl });
  expect(await call('groups.refresh', STATION)).toEqual({ problem: 'This portal does not offer groups.' });
  expect(await call('groups.list')).toEqual([]);
  expect(await call('sync.now')).toMatchObject({ failures: [] });
  expect(new Date((await call('groups.platformDates')).obs_3).getUTCFullYear()).toBe(2021);
});

test("a group's address is understood as typed, questioned if it is none, and can be changed", async () => {
  const world = await openAccountWorld('portal');
  const save = (url) => world.call('groups.update', { ...STATION, ...SETTINGS, url });
  for (const url of ['not a url', 'pier', 'me@example.org', 'ftp://example.org', 'example..org', 'http://']) {
    await expect(save(url), url).rejects.toThrow('Enter a web address');
    await expect(world.call('groups.create', { ...BASICS, url }), url).rejects.toThrow('Enter a web address');
  }
  for (const [typed, url] of [
    [' www.Example.org ', 'https://www.Example.org'],
    ['example.org:8443/a?b=c:d', 'https://example.org:8443/a?b=c:d'],
    ['http://érié.ca/', 'http://érié.ca/'],
    ['', null],
  ]) {
    await save(typed);
    expect(await groupOf(world, STATION)).toMatchObject({ url });
  }

  world.api.answer = (name) => (name === 'PUT organizations/901' ? Response.json({}) : undefined);
  await expect(save('example.org')).rejects.toThrow('kept the old address');
});
