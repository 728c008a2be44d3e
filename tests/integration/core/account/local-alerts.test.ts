// The local profile's alerts, while a portal user is signed in.
import { expect, test } from 'vitest';
import { MINUTE } from '#shared/time/time.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { openAccountWorld } from '../../../support/accounts.ts';

/** Judges the latest readings, ten minutes on. Gives how many notices follow. */
async function round({ world, call, core }) {
  world.now += 10 * MINUTE;
  await call('sync.now');
  await core.accounts.refresh();
  await checkAlerts(core);
  return (await call('desktop.takeNotices', { language: 'en-CA' })).length;
}

test('local alerts are watched and managed while signed in, apart from those of the account', async () => {
  const app = await openAccountWorld('local');
  const { call, air, signIn } = app;
  const local = await call('alerts.create', { ...air, name: 'Local', max: 200 });
  await signIn();
  await call('account.declineCopy');
  await call('alerts.create', { ...air, name: 'Portal', max: 201 });
  expect(await round(app)).toBe(2);
  await call('alerts.rename', { id: local.id, isLocal: true, name: 'Mine' });
  expect(await call('alerts.list')).toMatchObject([
    { name: 'Portal', isLocal: false, hasLocalTwin: false },
    { name: 'Mine', isLocal: true },
  ]);
  await call('alertEvents.acknowledgeAll');
  expect(await call('alertEvents.active')).toEqual([]);

  await call('identity.signOut', {});
  expect(await round(app)).toBe(0);
  expect(await call('alerts.list')).toMatchObject([{ name: 'Mine' }]);
  expect(await call('alertEvents.history')).toMatchObject([{ alertName: 'Local' }]);
  await signIn();
  await call('alerts.remove', { id: local.id, isLocal: true });
  expect(await call('alerts.list')).toMatchObject([{ name: 'Portal' }]);
});

test('a copied alert is one alert, through signing out and in and until it is removed', async () => {
  const app = await openAccountWorld('local');
  const { call, air, signIn } = app;
  await call('alerts.create', { ...air, max: 200 });
  await signIn();
  await call('account.copy');
  const counts = [await round(app)];
  await call('identity.signOut', {});
  counts.push(await round(app));
  await signIn();
  counts.push(await round(app));
  expect(counts).toEqual([1, 0, 0]);
  const [copy, ...others] = await call('alerts.list');
  expect([copy.hasLocalTwin, others]).toEqual([true, []]);
  await call('alerts.remove', copy);
  expect(await call('alerts.list')).toEqual([]);
});

test('the alerts of a local profile that was left are neither shown nor watched', async () => {
  const app = await openAccountWorld('local');
  await app.call('alerts.create', { ...app.air, max: 200 });
  await app.call('account.leaveLocal');
  await app.signIn();
  expect([await round(app), await app.call('alerts.list')]).toEqual([0, []]);
});
