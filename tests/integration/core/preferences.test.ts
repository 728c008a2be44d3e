import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { SeicheError } from '#shared/errors.ts';
import { formatPreferred } from '#main/core/preferences/format-preferred.ts';
import { openDemoWorld } from '../../support/core.ts';

async function openProfile() {
  const world = await openDemoWorld();
  await world.call('sync.now');
  await world.call('account.continueLocally');
  const seriesOf = async (standardName) =>
    (await world.call('platforms.get', { datasetId: 1 })).series.find(
      (each) => each.standardName === standardName,
    );
  return { ...world, seriesOf };
}

test('the chart, its export, the rose and the tray follow a chosen unit, and other files do not', async () => {
  const { call, core, seriesOf } = await openProfile();
  await call('preferences.update', { units: 'imperial', temperature: 'celsius' });
  await call('preferences.updateParameter', { name: 'wind_speed', unit: 'meters_per_second' });
  const [wind, air, direction] = await Promise.all(
    ['wind_speed', 'air_temperature', 'wind_from_direction'].map(seriesOf),
  );
  const request = { series: [wind, air].map(({ name }) => ({ datasetId: 1, name })), period: '24h' };
  await call('plot.fetch', request);

  const { lines, range } = await call('plot.read', { ...request, columns: 100 });
  expect(lines.map(({ series }) => series.units.imperial.symbol)).toEqual(['m/s', '°C']);
  const plotted = await call('plot.export', { series: request.series, range, hidden: [], units: 'imperial' });
  expect(new Set(readFileSync(plotted.file.path, 'utf8').match(/m\/s|kts|°[CF]/g))).toEqual(
    new Set(['m/s', '°C']),
  );
  const rose = await call('analysis.windRose', {
    datasetId: 1,
    name: direction.name,
    period: '24h',
    units: 'imperial',
  });
  expect(rose.unit).toBe('m/s');
  const [stored] = core.catalog.series(1, [air.name]);
  expect(formatPreferred(stored, 283.15, await core.preferences.read())).toBe('10.00 °C');

  const selection = { datasetId: 1, names: [wind.name, air.name], period: '24h' };
  const { file } = await call('export.csv', { ...selection, layout: 'wide', units: 'imperial' });
  expect(readFileSync(file.path, 'utf8').match(/m\/s|kts|°[CF]/g)).toEqual(['kts', '°F']);
});

test('an edit counts while it is being saved, and one that fails takes no other with it', async () => {
  const { call, core, seriesOf } = await openProfile();
  const refusal = Promise.withResolvers();
  vi.spyOn(await core.accounts.current(), 'saveUnitChoices').mockReturnValueOnce(refusal.promise);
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

  refusal.reject(new SeicheError('offline', 'No network.'));
  await expect(first).rejects.toThrow('No network.');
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
