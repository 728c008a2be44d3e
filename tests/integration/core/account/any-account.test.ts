import { describe, expect, test } from 'vitest';
import { fetchFollowed } from '#core/app/keep-current.ts';
import { openAccountWorld } from '../../../support/accounts.ts';
import { NOON } from '../../../support/core.ts';
import { failure } from '../../../support/identity.ts';

describe.each(['local', 'portal'])('a %s account', (kind) => {
  test('keeps favorites in order, with nicknames, and reads them offline after a restart', async () => {
    const { call, core, events, reopen } = await openAccountWorld(kind);
    for (const platformKey of ['obs_5', 'obs_2', 'obs_5', 'obs_3'])
      await call('favorites.set', { platformKey, isFavorite: true });
    for (const platformKey of ['obs_3', 'obs_3'])
      await call('favorites.set', { platformKey, isFavorite: false });
    await call('favorites.rename', { platformKey: 'obs_2', nickname: " <b>Île</b> '; " });
    expect(events).toContainEqual({ type: 'changed', what: 'favorites' });
    await expect(call('favorites.rename', { platformKey: 'obs_3', nickname: 'x' })).rejects.toThrow(
      'not among',
    );
    await expect(call('favorites.set', { platformKey: 'obs_40404', isFavorite: true })).rejects.toThrow(
      'not found',
    );

    await core.accounts.refresh();
    const offline = reopen({ fetch: null });
    expect(await offline.call('account.get')).toMatchObject({ kind, problem: null });
    expect(await offline.call('favorites.details')).toEqual([
      { platformKey: 'obs_5', nickname: null, createdAt: NOON },
      { platformKey: 'obs_2', nickname: "<b>Île</b> ';", createdAt: NOON },
    ]);
  });

  test('keeps alerts unrounded, checks their rules, and syncs their platforms', async () => {
    const { call, core, air, world } = await openAccountWorld(kind);
    const alert = await call('alerts.create', { ...air, min: 0.008, max: 0.00002 + 300 });
    expect(alert).toMatchObject({ name: 'Air temperature Threshold', standardName: 'air_temperature' });
    await expect(call('alerts.create', air)).rejects.toThrow('At least one threshold value is required');
    await expect(call('alerts.create', { ...air, min: 2, max: 1 })).rejects.toThrow(
      'Max threshold cannot be less',
    );
    await expect(call('alerts.create', { ...air, seriesName: 'x', min: 1 })).rejects.toThrow('no parameter');
    const profiler = core.catalog
      .platforms()
      .flatMap(({ platformKey }) =>
        core.catalog.series(platformKey).map((series) => ({ platformKey, ...series })),
      )
      .find(({ profiling }) => profiling);
    await expect(
      call('alerts.create', { platformKey: profiler.platformKey, seriesName: profiler.name, min: 1 }),
    ).rejects.toThrow('single depth');

    await call('alerts.rename', { id: alert.id, name: 'Hot' });
    await core.accounts.refresh();
    expect(await call('alerts.list')).toEqual([
      { ...alert, isLocal: false, hasLocalTwin: false, name: 'Hot', min: 0.008, max: 300.00002 },
    ]);

    await fetchFollowed(core, { withRecords: false });
    world.now += 3_600_000;
    world.requests.length = 0;
    await fetchFollowed(core, { withRecords: false });
    expect(new Set(world.requests.map((url) => url.searchParams.get('obsDatasetId')))).toEqual(
      new Set(['1']),
    );

    await call('alerts.remove', { id: alert.id });
    await core.accounts.refresh();
    expect(await call('alerts.list')).toEqual([]);
    expect((await call('alerts.create', { ...air, min: 1 })).id).not.toBe(alert.id);
  });

  test('remembers detected events, what was notified and acknowledged, and each alert’s state', async () => {
    const { call, core, air, reopen } = await openAccountWorld(kind);
    const alert = await call('alerts.create', { ...air, max: 400 });
    const account = await core.accounts.current();
    account.alertStates.set(alert.id, { side: 'above' });
    for (const time of [NOON - 2, NOON - 1, NOON])
      account.events.record([
        { alert, crossings: [{ side: 'above', time, value: 401, endedAt: null, isNew: true }] },
      ]);
    const [newest, middle, oldest] = await call('alertEvents.active');
    expect(newest).toMatchObject({ alertId: alert.id, time: NOON, value: 401, threshold: 400 });
    account.events.markNotified([newest.id]);
    await call('alertEvents.acknowledge', { id: oldest.id });

    const restarted = await reopen().core.accounts.current();
    expect(restarted.events.unnotified()).toMatchObject([{ id: middle.id }]);
    expect(restarted.alertStates.get(alert.id)).toEqual({ side: 'above' });
    expect(await call('alertEvents.active')).toEqual([newest, middle]);

    await call('alertEvents.acknowledgeAll');
    await call('alerts.remove', { id: alert.id });
    expect(await call('alertEvents.active')).toEqual([]);
    expect(await call('alertEvents.history')).toHaveLength(3);
    expect(account.alertStates.get(alert.id)).toBeUndefined();
  });

  test('saves unit choices a part at a time', async () => {
    const { core, reopen } = await openAccountWorld(kind);
    const account = await core.accounts.current();
    const choices = {
      units: 'metric',
      temperature: 'fahrenheit',
      parameterUnits: { wind_speed: 'knots' },
      pinned: ['air_temperature', 'wind_speed'],
    };
    await Promise.all(
      Object.entries(choices).map(([name, value]) => account.saveUnitChoices(() => ({ [name]: value }))),
    );
    await core.accounts.refresh();
    expect((await reopen({ fetch: null }).core.accounts.current()).unitChoices()).toEqual(choices);
  });
});

test('an anonymous user can choose units but keep nothing, and leaving the local profile loses nothing', async () => {
  const { call, core, air, events } = await openAccountWorld('local');
  await call('favorites.set', { platformKey: 'obs_2', isFavorite: true });
  await (await core.accounts.current()).saveUnitChoices(() => ({ pinned: ['wind_speed'] }));
  await call('account.leaveLocal');
  expect(events.findLast(({ type }) => type === 'user-changed').account.kind).toBe('anonymous');

  const anonymous = await core.accounts.current();
  expect(await call('favorites.list')).toEqual([]);
  for (const refused of [
    () => call('favorites.set', { platformKey: 'obs_2', isFavorite: true }),
    () => call('alerts.create', { ...air, min: 1 }),
    () => call('account.copy'),
    () => call('account.saveNotifications', { platformSms: false }),
    () => anonymous.saveUnitChoices(() => ({ pinned: ['air_temperature'] })),
  ])
    await expect(refused()).rejects.toMatchObject(failure('signed-out'));
  await anonymous.saveUnitChoices(() => ({ units: 'imperial' }));

  await call('account.continueLocally');
  expect(await call('favorites.list')).toEqual(['obs_2']);
  expect((await core.accounts.current()).unitChoices()).toMatchObject({
    units: 'imperial',
    pinned: ['wind_speed'],
  });
});
