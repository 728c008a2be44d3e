import { expect, test } from 'vitest';
import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { openAccountWorld, refusal } from '../../../support/accounts.ts';
import { openTestCore } from '../../../support/core.ts';
import { EDUCATOR, failure, RESEARCHER } from '../../../support/identity.ts';
import { lacksRecordings, NO_RECORDINGS, startReplay } from '../../../support/replay.ts';

const favorite = (call, platformKey) => call('favorites.set', { platformKey, isFavorite: true });
const sent = (api, name) => api.calls.filter((each) => each.name === name).map(({ body }) => body);
const cached = ({ storage }, user) =>
  ['profile', 'favorites', 'alerts', 'announcements'].filter(
    (name) => storage.accounts.read(`portal:${user.id}`, name) !== undefined,
  );

test('a default profile is made from local choices, and only for "no such user"', async () => {
  const { call, core, api, signIn } = await openAccountWorld('anonymous');
  await (await core.accounts.current()).saveUnitChoices(() => ({ units: 'metric' }));
  for (const status of [500, 403]) {
    api.answer = (name) => (name === 'GET user' ? refusal(status, 'No') : undefined);
    await signIn();
    expect(sent(api, 'POST user')).toEqual([]);
    expect(await call('account.notifications')).toBeNull();
  }
  api.answer = undefined;
  await core.accounts.refresh();
  expect(sent(api, 'POST user')).toEqual([
    {
      unit_preference: 'metric',
      temp_preference: 'celsius',
      unit_preferences: [],
      platform_alert_email_notifications: true,
      platform_alert_sms_notifications: true,
      obs_alert_email_notifications: true,
      obs_alert_sms_notifications: true,
      obs_alert_notification_frequency: 86400,
      display_ads: true,
    },
  ]);
  await call('account.saveNotifications', { observationSms: false, frequency: 'weekly' });
  expect(sent(api, 'PUT user')).toMatchObject([
    { obs_alert_sms_notifications: false, obs_alert_notification_frequency: 604800 },
  ]);
  expect(await call('account.notifications')).toMatchObject({ observationSms: false, platformSms: true });
});

test.each([
  ['en-US', 'imperial', 'fahrenheit'],
  ['fr-CA', 'metric', 'celsius'],
])('with no units chosen, a new profile has those of a page in %s', async (language, units, temperature) => {
  const { call, api, signIn } = await openAccountWorld('anonymous');
  await call('account.setLanguage', { language });
  await signIn();
  expect(sent(api, 'POST user')).toMatchObject([{ unit_preference: units, temp_preference: temperature }]);
});

test('unit preferences that come as an object go back as one, and a failed save changes nothing', async () => {
  const { call, core, api } = await openAccountWorld('portal');
  const unit_preferences = { wind_speed: { value: 'knots', pinned: true }, air_pressure: 'inhg', odd: null };
  const profile = { user_id: 4, unit_preference: 'metric', display_ads: false, unit_preferences, extra: 1 };
  api.answer = (name) => (name.endsWith(' user') ? Response.json(profile) : undefined);
  await core.accounts.refresh();
  const account = await core.accounts.current();
  expect(await call('account.get')).toMatchObject({ showsAds: false });
  await account.saveUnitChoices(() => ({ pinned: [] }));
  expect(sent(api, 'PUT user')[0].unit_preferences).toEqual({
    wind_speed: { name: 'wind_speed', value: 'knots', pinned: false },
    air_pressure: 'inhg',
    odd: null,
  });

  const before = account.unitChoices();
  api.answer = (name) => (name === 'PUT user' ? refusal(500, 'No') : undefined);
  await expect(account.saveUnitChoices(() => ({ units: 'imperial' }))).rejects.toMatchObject(
    failure('server-failed'),
  );
  expect(account.unitChoices()).toEqual(before);
});

test('a pin is added to the profile as the portal has it, though none is cached', async () => {
  const { call, api, signIn } = await openAccountWorld('portal');
  await call('preferences.updateParameter', { name: 'air_temperature', isPinned: true, unit: 'kelvin' });
  await call('identity.signOut', {});
  api.answer = (name) => (name === 'GET user' ? refusal(500, 'No') : undefined);
  await signIn();
  await call('account.get');
  api.answer = undefined;
  await call('preferences.updateParameter', { name: 'wind_speed', isPinned: true });
  expect(await call('preferences.get')).toMatchObject({
    pinned: ['air_temperature', 'wind_speed'],
    parameterUnits: { air_temperature: 'kelvin' },
  });
});

test('a save sends back all that it does not change as it came', async () => {
  const { call, api } = await openAccountWorld('portal');
  const entries = [
    { name: 'a', value: { id: 'x' }, pinned: false },
    { name: 'b', value: 'y', pinned: true, label: 'B' },
    7,
  ];
  const body = {
    unit_preference: 'imperial',
    temp_preference: 'rankine',
    obs_alert_sms_notifications: null,
    obs_alert_notification_frequency: 3600,
    extra: 1,
    unit_preferences: entries,
  };
  api.answer = (name) => (name.endsWith(' user') ? Response.json({ ...body, user_id: 4 }) : undefined);
  await call('preferences.update', { units: 'metric' });
  await call('account.saveNotifications', { platformSms: false });
  await call('preferences.updateParameter', { name: 'a', isPinned: true });
  expect(sent(api, 'PUT user')).toEqual([
    { ...body, unit_preference: 'metric' },
    { ...body, platform_alert_sms_notifications: false },
    { ...body, unit_preferences: [entries[1], { ...entries[0], pinned: true }, 7] },
  ]);
});

test("one user's data is never the next one's, and leaves at sign-out", async () => {
  const { call, core, air, events, signIn } = await openAccountWorld('portal');
  const { user } = (await call('account.get')).session;
  await favorite(call, 'obs_2');
  await call('alerts.create', { ...air, max: 0 });
  await core.accounts.refresh();
  expect(await call('alertEvents.active')).toHaveLength(1);
  expect(cached(core, user)).toHaveLength(4);
  const first = await core.accounts.current();

  await signIn(EDUCATOR);
  for (const list of ['favorites.list', 'alerts.list', 'alertEvents.history'])
    expect(await call(list)).toEqual([]);
  expect(cached(core, user)).toEqual([]);
  await expect(first.addFavorite('obs_3', null)).rejects.toMatchObject(failure('user-changed'));

  await signIn(RESEARCHER);
  expect(await call('favorites.list')).toEqual(['obs_2']);
  expect(await call('alertEvents.active')).toHaveLength(1);
  expect((await core.accounts.current()).events.unnotified()).toEqual([]);
  await call('identity.updateAttribute', { name: 'givenName', value: 'Test' });
  await call('identity.signOut', {});
  expect(cached(core, user)).toEqual([]);
  expect(
    events.filter(({ type }) => type === 'user-changed').map(({ account }) => account.session.user?.username),
  ).toEqual(['researcher', 'educator', 'researcher', undefined]);
});

test('a reply that comes after sign-out is not kept, nor is the copy of a session with no keyring', async () => {
  const { call, core, api, signIn, reopen } = await openAccountWorld('portal', {
    secrets: createMemorySecrets(),
  });
  const { user } = (await call('account.get')).session;
  await favorite(call, 'obs_2');
  api.answer = async (name, pass) => {
    const reply = await pass();
    if (name === 'GET obs-dataset-favorites') await call('identity.signOut', {});
    return reply;
  };
  await core.accounts.refresh();
  expect(cached(core, user)).toEqual([]);

  api.answer = undefined;
  await signIn();
  expect(cached(core, user)).toHaveLength(4);
  await core.close();
  expect(cached(reopen({ fetch: null }).core, user)).toEqual([]);
});

test('a failed, empty or unreadable reply wipes nothing', async () => {
  const { call, core, air, api, reopen } = await openAccountWorld('portal');
  await favorite(call, 'obs_2');
  await call('alerts.create', { ...air, max: 0 });
  await core.accounts.refresh();
  const lists = [
    'favorites.list',
    'alerts.list',
    'alertEvents.active',
    'announcements.list',
    'account.notifications',
  ];
  const everything = () => Promise.all(lists.map((list) => call(list)));
  const before = await everything();
  for (const reply of [
    () => refusal(500, 'No'),
    () => new Response(''),
    () => Response.json({}),
    () => Response.json([]),
    () => Response.json([{ obs_alert_id: '?' }]),
  ]) {
    api.answer = reply;
    await core.accounts.refresh();
    expect(await everything()).toEqual(before);
    expect((await call('account.get')).problem).not.toBeNull();
  }
  await expect(favorite(reopen({ fetch: null }).call, 'obs_3')).rejects.toMatchObject(failure('offline'));
  expect(await everything()).toEqual(before);

  api.answer = undefined;
  await core.accounts.refresh();
  api.answer = (name) => (name === 'GET obs-dataset-favorites' ? Response.json([]) : undefined);
  for (const favorites of [['obs_2'], []]) {
    await core.accounts.refresh();
    expect(await call('favorites.list')).toEqual(favorites);
  }
});

test('"Signature verification failed" counts as signed out until the portal takes the token again', async () => {
  const { call, core, api } = await openAccountWorld('portal');
  await favorite(call, 'obs_2');
  api.answer = (name) =>
    name === 'GET obs-dataset-favorites' ? refusal(200, 'Signature verification failed') : undefined;
  await core.accounts.refresh();
  expect(await call('account.get')).toMatchObject({
    kind: 'anonymous',
    problem: expect.stringMatching(/Signature/),
  });
  expect(await call('favorites.list')).toEqual([]);
  api.answer = undefined;
  await core.accounts.refresh();
  expect(await call('favorites.list')).toEqual(['obs_2']);
});

test('copying resumes after a lost reply without duplicates, and each user answers for themselves', async () => {
  const { call, core, air, api, signIn } = await openAccountWorld('local');
  for (const platformKey of ['obs_2', 'obs_3', 'obs_4']) await favorite(call, platformKey);
  await call('favorites.rename', { platformKey: 'obs_3', nickname: 'Home' });
  for (const max of [400, 401]) await call('alerts.create', { ...air, max });

  await signIn(EDUCATOR);
  await call('account.declineCopy');
  await signIn();
  await favorite(call, 'obs_2');
  expect(await call('account.copyOffer')).toMatchObject({ favorites: 2, alerts: 2 });
  api.answer = async (name, pass) =>
    name === 'POST obs-alerts' ? (await pass()) && refusal(504, 'No') : undefined;
  await expect(call('account.copy')).rejects.toMatchObject(failure('server-failed'));
  expect(await call('account.copyOffer')).toMatchObject({ favorites: 0, alerts: 2 });

  api.answer = undefined;
  await Promise.all([call('account.copy'), call('account.copy')]);
  await core.accounts.refresh();
  expect(await call('favorites.details')).toMatchObject([
    { platformKey: 'obs_2' },
    { nickname: 'Home' },
    { platformKey: 'obs_4' },
  ]);
  expect(await call('alerts.list')).toMatchObject([{ max: 400 }, { max: 401 }]);
  expect(await call('account.copyOffer')).toBeNull();

  await signIn(EDUCATOR);
  expect(await call('account.copyOffer')).toBeNull();
  await call('identity.signOut', {});
  expect(await call('favorites.list')).toEqual(['obs_2', 'obs_3', 'obs_4']);
});

test("the demo's accounts outlive it", async ({ onTestFinished }) => {
  const { call, folder, clock } = await openAccountWorld('portal');
  await favorite(call, 'obs_2');
  const { services, identity, close } = await startDemoPortal({ clock, folder });
  onTestFinished(close);
  const elsewhere = openTestCore({ services, clock, identityProvider: { ...identity, flow: 'password' } });
  await elsewhere.call('identity.signIn', RESEARCHER);
  await elsewhere.core.accounts.refresh();
  expect(await elsewhere.call('favorites.list')).toEqual(['obs_2']);
});

test('the recorded portal has no account routes, which signs nobody out', async ({
  skip,
  onTestFinished,
}) => {
  skip(lacksRecordings, NO_RECORDINGS);
  const replay = await startReplay();
  onTestFinished(() => replay.close());
  const demo = await startDemoPortal({ clock: Date.now });
  onTestFinished(demo.close);
  const { call, core } = openTestCore({
    apiUrl: replay.apiUrl,
    identityProvider: { ...demo.identity, flow: 'password' },
  });
  await call('identity.signIn', RESEARCHER);
  await core.accounts.refresh();
  expect(await call('account.get')).toMatchObject({
    kind: 'portal',
    problem: 'This portal does not serve your profile.',
  });
  expect(await call('announcements.list')).toEqual([]);
  expect((await call('sync.now')).failures).toEqual([]);
});
