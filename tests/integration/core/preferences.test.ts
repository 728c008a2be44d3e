import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openAccountWorld, refusal } from '../../support/accounts.ts';

async function openProfile(kind = 'local') {
  const world = await openAccountWorld(kind);
  const seriesOf = async (standardName) =>
    (await world.call('platforms.get', { platformKey: 'obs_1' })).series.find(
      (each) => each.standardName === standardName,
    );
  return { ...world, seriesOf };
}

test('the chart, its export and the rose follow a chosen unit, and other files do not', async () => {
  const { call, seriesOf } = await openProfile();
  await call('preferences.update', { units: 'imperial', temperature: 'celsius' });
  await call('preferences.updateParameter', { name: 'wind_speed', unit: 'meters_per_second' });
  const [wind, air, direction] = await Promise.all(
    ['wind_speed', 'air_temperature', 'wind_from_direction'].map(seriesOf),
  );
  const request = { series: [wind, air].map(({ name }) => ({ platformKey: 'obs_1', name })), period: '24h' };
  await call('plot.fetch', request);

  const { lines, range } = await call('plot.read', { ...request, columns: 100 });
  expect(lines.map(({ series }) => series.units.imperial.symbol)).toEqual(['m/s', '°C']);
  const plotted = await call('plot.export', { series: request.series, range, hidden: [], units: 'imperial' });
  expect(new Set(readFileSync(plotted.file.path, 'utf8').match(/m\/s|kts|°[CF]/g))).toEqual(
    new Set(['m/s', '°C']),
  );
  const rose = await call('analysis.windRose', {
    platformKey: 'obs_1',
    name: direction.name,
    period: '24h',
    units: 'imperial',
  });
  expect(rose.unit).toBe('m/s');

  const selection = { series: request.series, span: '24h', hidden: [] };
  const { file } = await call('export.csv', { ...selection, layout: 'wide', units: 'imperial' });
  expect(readFileSync(file.path, 'utf8').match(/m\/s|kts|°[CF]/g)).toEqual(['kts', '°F']);
});

test('an edit counts while the portal is saving it, and one that fails takes no other with it', async () => {
  const { call, api, seriesOf } = await openProfile('portal');
  const reply = Promise.withResolvers();
  const replies = [reply.promise];
  api.answer = (name) => (name === 'PUT user' ? replies.shift() : undefined);
  const first = call('preferences.updateParameter', {
    name: 'wind_speed',
    unit: 'meters_per_second',
    isPinned: true,
  });
  const second = call('preferences.updateParameter', { name: 'air_temperature', isPinned: true });
  await expect
    .poll(async () => (await call('preferences.get')).pinned)
    .toEqual(['wind_speed', 'air_temperature']);
  expect((await seriesOf('wind_speed')).units.metric.symbol).toBe('m/s');

  reply.resolve(refusal(400, 'Not today'));
  await expect(first).rejects.toThrow();
  await second;
  expect((await call('preferences.get')).pinned).toEqual(['air_temperature']);
  expect((await seriesOf('wind_speed')).units.metric.symbol).toBe('kts');
});

test('a unit that a parameter does not offer is refused, and so is a pin with no account', async () => {
  const { call } = await openProfile();
  await expect(call('preferences.updateParameter', { name: 'wind_speed', unit: 'feet' })).rejects.toThrow(
    '"wind_speed" cannot be shown in "feet".',
  );
  await expect(call('preferences.update', { timeZone: 'Lake/Erie' })).rejects.toThrow('expected a time zone');
  await call('account.leaveLocal');
  await expect(call('preferences.updateParameter', { name: 'wind_speed', isPinned: true })).rejects.toThrow(
    'Sign in',
  );
});
