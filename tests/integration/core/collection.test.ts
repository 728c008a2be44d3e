import { expect, test } from 'vitest';
import { DAY, formatUtcDay, HOUR, SECOND } from '#shared/time/time.ts';
import { NOON, openTestCore, seriesReply, tinyPortal } from '../../support/core.ts';

const series = [{ platformKey: 'obs_1', name: 'air_temperature' }];

/** A platform whose every collection status has two readings, the last at `endedAt`. */
async function openCollections(endedAt) {
  const { replies, fetch } = tinyPortal();
  const world = { now: NOON, asked: [] };
  const { call } = openTestCore({
    clock: () => world.now,
    fetch: (url) => {
      if (new URL(url).pathname.endsWith('/v2/obs')) world.asked.push(new URL(url).searchParams);
      return fetch(url);
    },
  });
  await call('sync.now');
  const timestamps = [endedAt - HOUR, endedAt].map((time) => time / SECOND);
  replies['obs-latest'] = seriesReply({ 1: [{ timestamp: timestamps[1], value: 281, qartod: 1 }] });
  replies.obs = { timestamps, parameter_obs: { 1: { values: [280, 281] } } };
  return {
    world,
    async open(collectionStatus, period = '24h') {
      await call('platforms.collection', { platformKey: 'obs_1', collectionStatus });
      await call('plot.fetch', { collectionStatus, series, period });
    },
    async valuesOf(collectionStatus) {
      const { lines } = await call('plot.read', { collectionStatus, series, period: '24h', columns: 800 });
      return [...lines[0].trace.values];
    },
  };
}

test('a test that ended years ago opens on its last day, with one request', async () => {
  const endedAt = NOON - 800 * DAY;
  const { open, valuesOf, world } = await openCollections(endedAt);
  await open('testing');
  expect(world.asked.map((query) => query.get('startDate'))).toEqual([formatUtcDay(endedAt - DAY)]);
  expect(await valuesOf('testing')).toEqual([280, 281]);
});

test('opening one status does not empty the chart of another', async () => {
  const { open, valuesOf } = await openCollections(NOON);
  await open('testing');
  await open('inactive');
  expect(await valuesOf('testing')).toEqual([280, 281]);
});

test('a later sync asks again only for the days that can still change', async () => {
  const { open, world } = await openCollections(NOON);
  const period = { from: formatUtcDay(NOON - 100 * DAY), to: formatUtcDay(NOON) };
  await open('testing', period);
  expect(world.asked.splice(0)).toHaveLength(4);
  world.now += HOUR;
  await open('testing', period);
  expect(world.asked).toHaveLength(1);
});
