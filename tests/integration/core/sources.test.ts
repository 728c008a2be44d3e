// A source that the product knows nothing of, wired in by one option, beside GLOS.
import { basename, dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { erddapPageOf } from '#shared/domain/platforms.ts';
import { isCutOff } from '#shared/domain/sync-status.ts';
import { DAY, HOUR } from '#shared/time/time.ts';
import { fetchFollowed } from '#core/app/keep-current.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { captionsOf } from '#renderer/ui/sharing/image-captions.ts';
import { openAccountWorld } from '../../support/accounts.ts';
import { census, IN_JUNE, JUNE, openBuoy } from '../../support/buoy.ts';
import { download, findJob } from '../../support/downloads.ts';
import { readCsv, resourcesIn } from '../../support/files.ts';
import { GAUGE, tideGauges } from '../../support/tide-gauges.ts';

const TEMP = { platformKey: GAUGE, name: 'temp' };

async function openBoth() {
  const gauge = { since: JUNE, unit: 'celsius', value: 12, reach: vi.fn() };
  const app = openBuoy({}, { moreSources: [tideGauges(gauge)] });
  await app.call('sync.now');
  const find = async (key) =>
    (await app.call('platforms.list')).find(({ platformKey }) => platformKey === key);
  return { ...app, gauge, find };
}

test("its platform is on the map with its reading, in search, and stays through the others' syncs", async () => {
  const { call, core, find } = await openBoth();
  await core.syncer.sync({ force: true, sourceId: 'glos' });
  expect(await find(GAUGE)).toMatchObject({
    status: 'activated',
    headlines: { water: { latest: { value: 12 } } },
  });
  const [{ results }] = await call('search.library', { query: 'north pier', limit: 1 });
  expect(results).toMatchObject([{ platformKey: GAUGE }]);

  await core.syncer.sync({ force: true, sourceId: 'tides' });
  expect((await call('platforms.get', { platformKey: 'obs_1' })).series).toMatchObject([{ isListed: true }]);
});

test('it fills a chart once, and the chart lacks nothing', async () => {
  const { call, gauge } = await openBoth();
  const request = { series: [TEMP], period: IN_JUNE };
  await call('plot.fetch', request);
  gauge.reach.mockClear();
  await call('plot.fetch', request);
  expect(gauge.reach).not.toHaveBeenCalled();

  const { range } = await call('plot.read', { ...request, columns: 800 });
  const plotted = { series: [TEMP], range, hidden: [] };
  expect(await call('plot.statistics', plotted)).toMatchObject([{ count: 720, min: 12, max: 12 }]);
  expect(await call('plot.caveats', plotted)).toEqual({ notes: [], missing: null });
});

test('its readings set an alert off', async () => {
  const { call, core, buoy, gauge } = await openBoth();
  await call('account.continueLocally');
  await call('alerts.create', { platformKey: GAUGE, seriesName: 'temp', max: 17 });
  for (const value of [12, 20]) {
    gauge.value = value;
    buoy.now += HOUR;
    await call('sync.now');
    expect(await fetchFollowed(core, { withRecords: false })).toEqual([]);
    await checkAlerts(core);
  }
  expect(await call('alertEvents.history')).toMatchObject([{ platformKey: GAUGE, side: 'above' }]);
});

test('its files name it by its key and credit it, in every format, whatever unit it comes to send', async () => {
  const { call, gauge, buoy } = await openBoth();
  const request = { platformKeys: [GAUGE], layout: 'long', units: 'metric', ...IN_JUNE };
  await download(call, { ...request, to: '2022-06-10' });
  Object.assign(gauge, { unit: 'kelvin', value: 285.15 });
  buoy.now += DAY;
  await call('sync.now');

  const { path } = await download(call, request);
  expect(basename(path)).toBe('tides-north-pier_2022-06-01_2022-06-30_long.csv');
  expect(census(readCsv(path), 'platform', 'obs_dataset_id', 'value', 'unit')).toEqual({
    [`${GAUGE}  12 °C`]: 720,
  });
  expect(JSON.stringify(resourcesIn(dirname(path)))).toContain(
    'North Pier (tides:north pier). The Tide Office',
  );
  expect(resourcesIn(dirname(path))[0].sources).toEqual([
    { title: 'Tide Office', path: 'https://tides.invalid' },
  ]);
  for (const format of ['excel-csv', 'parquet', 'netcdf'])
    expect(await download(call, { ...request, format })).toMatchObject({ values: 720, shortfalls: [] });
});

test('it fails and goes stale by itself', async () => {
  const { call, buoy, gauge, find, core } = await openBoth();
  gauge.reach.mockImplementation(() => {
    throw new SeicheError('unreachable', 'The tide office cannot be reached.');
  });
  buoy.now += 30 * DAY;
  expect(await call('sync.now')).toMatchObject({
    syncedAt: buoy.now - 30 * DAY,
    failures: [{ source: 'tides', code: 'unreachable' }],
  });
  expect(isCutOff(core.syncer.status())).toBe(false);
  // Each is judged as of its own last sync.
  expect([(await find(GAUGE)).status, (await find('obs_1')).status]).toEqual(['activated', 'unavailable']);
  expect(core.storage.catalogReader.syncedAt('tides latest')).toBe(buoy.now - 30 * DAY);
});

test("one source's ban holds up only its own downloads", async () => {
  const { call, core } = await openBoth();
  core.storage.bans.add('glos', 'Blocked.');
  const { id } = await call('downloads.start', { ...BLANK_REQUEST, platformKeys: ['obs_1'], ...IN_JUNE });
  expect(await download(call, { platformKeys: [GAUGE], ...IN_JUNE })).toMatchObject({ values: 720 });
  expect(await findJob(call, id)).toMatchObject({ state: 'queued' });
});

test('screens credit it, and do not ask the portal about it', async () => {
  const { call } = await openBoth();
  const info = await call('app.info');
  expect(captionsOf('Pier', [], { ...info, isSimulated: false }, ['tides']).credit).toMatch(
    /^Data: Tide Office · /,
  );
  expect(erddapPageOf(info.sources.tides, GAUGE)).toBeNull();
  expect(erddapPageOf(info.sources.glos, 'obs_1')).toMatch(/\/tabledap\/obs_1\.html$/);
  expect(await call('platforms.about', { platformKey: GAUGE })).toEqual({ summary: null, problem: null });
});

test("the others' kept platforms are fetched while it is down", async () => {
  const { call, core, gauge } = await openBoth();
  for (const platformKey of [GAUGE, 'obs_1']) core.storage.profile.setKept(platformKey, true);
  gauge.reach.mockImplementation(() => {
    throw new SeicheError('unreachable', 'The tide office cannot be reached.');
  });
  await call('sync.now');
  expect(await fetchFollowed(core, { withRecords: true })).toEqual([]);
  expect(JSON.stringify(await call('library.list'))).toContain('obs_1');
});

test.each(['blocked', 'unreachable'])(
  "a job of both sources writes GLOS's file when it is %s",
  async (code) => {
    const { call, gauge } = await openBoth();
    gauge.reach.mockImplementation(() => {
      throw new SeicheError(code, 'The tide office says no.');
    });
    const { items } = await download(call, { platformKeys: [GAUGE, 'obs_1'], ...IN_JUNE });
    expect(items).toMatchObject([
      { state: 'incomplete', shortfalls: [expect.stringContaining('says no')] },
      { state: 'done', files: [expect.any(String)] },
    ]);
  },
);

test("a lake's download has it only when asked, and its command says so", async () => {
  const { call } = await openBoth();
  const request = { ...BLANK_REQUEST, lake: 'erie', ...IN_JUNE };
  expect((await call('downloads.preview', request)).command).not.toContain('--source');
  expect(await call('downloads.parameters', request)).not.toContainEqual(
    expect.objectContaining({ name: 'sea_surface_temperature' }),
  );
  const job = await download(call, { ...request, sources: ['tides'] });
  expect(job).toMatchObject({
    items: [{ platformKey: GAUGE }],
    command: expect.stringContaining('--source tides'),
  });
});

test('turned off, it is hidden and breaks nothing, and turned on again it has its values', async () => {
  const { call, folder, gauge } = await openBoth();
  await call('account.continueLocally');
  await call('alerts.create', { platformKey: GAUGE, seriesName: 'temp', max: 17 });
  await call('library.keep', { platformKey: GAUGE, isKept: true });
  await download(call, { platformKeys: [GAUGE], ...IN_JUNE });

  const off = openBuoy({}, { folder });
  await off.call('sync.now');
  await checkAlerts(off.core);
  expect(await fetchFollowed(off.core, { withRecords: true })).toEqual([]);
  expect(await off.call('platforms.list')).toMatchObject([{ platformKey: 'obs_1' }]);
  expect(await off.call('library.list')).toEqual([]);
  expect(JSON.stringify(await off.call('search.library', { query: 'north pier', limit: 5 }))).not.toContain(
    GAUGE,
  );
  await expect(off.call('platforms.get', { platformKey: GAUGE })).rejects.toThrow(/turned off/);

  const on = openBuoy({}, { folder, fetch: null, moreSources: [tideGauges(gauge)] });
  expect((await on.call('library.list'))[0].values).toBeGreaterThanOrEqual(720);
});

test('signed in, its favorites and alerts work, and the portal never hears of them', async () => {
  const gauge = { since: JUNE, unit: 'celsius', value: 12, reach() {} };
  const { call, core, api, world, air } = await openAccountWorld('portal', {
    moreSources: [tideGauges(gauge)],
  });
  await call('favorites.set', { platformKey: GAUGE, isFavorite: true });
  await call('favorites.rename', { platformKey: GAUGE, nickname: 'Home' });
  const { id } = await call('alerts.create', { platformKey: GAUGE, seriesName: 'temp', max: 17 });
  const atPortal = await call('alerts.create', { ...air, max: 330 });
  for (const value of [12, 20]) {
    gauge.value = value;
    world.now += HOUR;
    await call('sync.now');
    await core.accounts.refresh();
    await checkAlerts(core);
  }
  expect(await call('favorites.details')).toContainEqual(
    expect.objectContaining({ platformKey: GAUGE, nickname: 'Home' }),
  );
  expect(await call('alertEvents.active')).toContainEqual(
    expect.objectContaining({ platformKey: GAUGE, side: 'above' }),
  );

  await call('alertEvents.acknowledgeAll');
  await call('alerts.remove', { id, isLocal: false });
  const left = (await call('alerts.list')).map((alert) => alert.id);
  expect([left.includes(id), left.includes(atPortal.id)]).toEqual([false, true]);
  expect(JSON.stringify(api.calls)).not.toMatch(
    new RegExp(`tides|Home|obs-alerts/${id}|"obs_alert_id":${id}`),
  );
});
