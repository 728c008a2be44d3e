import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_TIME, DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { NOON, openDemoWorld } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';

const YEAR = 365.25 * DAY;
const REQUEST = { platformKeys: ['obs_1'], parameters: ['wind_speed'], from: '2026-06-01' };

/** The portal's clock is right, and the computer's is out by `computer.error`. */
async function open(error = 0, options = {}) {
  const computer = { error };
  let world = { now: NOON };
  const opened = await openDemoWorld({
    withArchive: true,
    clock: () => world.now + computer.error,
    ...options,
  });
  ({ world } = opened);
  await opened.call('sync.now');
  return { ...opened, computer };
}

async function fileOf(call, request = REQUEST) {
  const { state, values, path, shortfalls } = await download(call, request);
  return { state, values, shortfalls, name: path && basename(path) };
}

const rightFiles = new Map();
async function rightFile(later = 0, options = {}) {
  const key = JSON.stringify([later, options]);
  if (!rightFiles.has(key)) {
    const { call, world } = await open(0, options);
    world.now += later;
    rightFiles.set(key, await fileOf(call));
  }
  return rightFiles.get(key);
}

test.each([
  ['3 hours behind', -3 * HOUR],
  ['10 days behind', -10 * DAY],
  ['26 years behind', -26 * YEAR],
  ['3 hours ahead', 3 * HOUR],
  ['40 days ahead', 40 * DAY],
  ['10 years ahead', 10 * YEAR],
])(
  'a clock %s gives the whole file, holds nothing of the future, and is pointed out',
  async (words, error) => {
    const { call, core } = await open(error);
    expect(await fileOf(call)).toEqual({ ...(await rightFile()), state: 'done' });
    expect(await call('sync.status')).toMatchObject({
      syncedAt: NOON,
      clockOffset: -error,
      warnings: [expect.stringContaining(`clock is about ${words}`)],
    });
    expect((await call('platforms.get', { platformKey: 'obs_1' })).status).toBe('activated');

    const held = core.catalog
      .series('obs_1')
      .flatMap(({ seriesId }) => core.observations.heldRanges(seriesId, ALL_TIME));
    expect(Math.max(...held.map(({ checkedAt }) => checkedAt))).toBe(NOON);
    expect(Math.max(...held.filter(({ isEmpty }) => !isEmpty).map(({ end }) => end))).toBeLessThan(
      NOON + MINUTE,
    );
  },
);

test.each([-26 * YEAR, -10 * DAY, 10 * DAY])(
  'a clock that goes out by %i ms between two syncs does no harm',
  async (error) => {
    for (const withArchive of [true, false]) {
      const { call, computer, world } = await open(0, { withArchive });
      world.now += 5 * DAY;
      computer.error = error;
      expect(await fileOf(call)).toEqual(await rightFile(5 * DAY, { withArchive }));
    }
  },
);

test('a clock that starts from the same day at every boot does not make an old library look fresh', async () => {
  const { core, computer, world, reopen } = await open(-26 * YEAR);
  await core.close();
  world.now += 5 * DAY;
  computer.error -= 5 * DAY;
  expect(await reopen().core.syncer.sync({ force: false })).toMatchObject({ syncedAt: world.now });
});

test('once the clock is put right, the correction and the warning go', async () => {
  for (const error of [-10 * DAY, 10 * DAY]) {
    const { call, core, computer } = await open(error);
    computer.error = 0;
    expect([core.clock(), (await call('sync.status')).warnings]).toEqual([NOON, []]);
  }
});

test("neither a cached reply's date nor a sign-in page's is taken for the time", async () => {
  const [date, present] = [NOON - DAY, NOON].map((time) => new Date(time).toUTCString());
  let change = null;
  const { call, core } = await open(0, {
    fetch: async (url, init) => (change ?? ((reply) => reply))(await fetch(url, init)),
  });
  for (change of [
    ({ body }) => new Response(body, { headers: { 'content-type': 'application/json', date, age: '86400' } }),
    ({ body }) =>
      new Response(body, { headers: { 'content-type': 'application/json', date: present, age: '86400' } }),
    () => new Response('<html>', { headers: { 'content-type': 'text/html', date } }),
  ]) {
    await call('sync.now');
    expect(core.clock()).toBe(NOON);
  }
});

/** A `fetch` whose replies have this date, or none, at the paths that match. */
const redating = (paths, date) => async (url, init) => {
  const reply = await fetch(url, init);
  const headers = new Headers(reply.headers);
  if (paths.test(url)) headers.delete('date');
  if (paths.test(url) && date) headers.set('date', new Date(date).toUTCString());
  return new Response(reply.body, { status: reply.status, headers });
};

test.each([/./, /\/v1\/obs\?/])(
  'a date ten days old at %s shortens no file, now or after a restart',
  async (paths) => {
    const { call, core, reopen } = await open(0, {
      withArchive: false,
      fetch: redating(paths, NOON - 10 * DAY),
    });
    expect(await call('sync.status')).toMatchObject({ syncedAt: NOON, warnings: [] });
    const right = await rightFile(0, { withArchive: false });
    expect(await fileOf(call)).toEqual(right);
    await core.close();
    expect(await fileOf(reopen().call, { ...REQUEST, refresh: true })).toEqual(right);
  },
);

test('a reply with no date leaves the correction as it is', async () => {
  const { core } = await open(-10 * DAY, { fetch: redating(/obs-latest/, null) });
  expect(core.clock()).toBe(NOON);
});

test('offline, with a clock that has gone back, only a file of days known to be past is whole', async () => {
  const { call, core, computer, reopen } = await open();
  const [june, july] = ['2026-06-30', '2026-07-31'].map((to) => ({ ...REQUEST, to }));
  const [wholeJune, { values }] = [await fileOf(call, june), await fileOf(call)];
  await core.close();
  computer.error = -26 * YEAR;

  const offline = reopen({ fetch: null });
  expect(await fileOf(offline.call, june)).toEqual(wholeJune);
  expect(await fileOf(offline.call, july)).toMatchObject({
    state: 'incomplete',
    values,
    name: expect.stringContaining('_incomplete'),
    shortfalls: [expect.stringContaining('clock is wrong')],
  });
});
