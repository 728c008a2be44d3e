import { beforeEach, describe, expect, test } from 'vitest';
import { DAY, formatUtcDay, HOUR } from '#shared/time/time.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { openDemoWorld, openTestCore } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';
import { readCsv } from '../../support/files.ts';
import { recordedFiles, serveGlerl } from '../../support/glerl.ts';
import { lacksRecordings, NO_RECORDINGS } from '../../support/replay.ts';

const ICE = { platformKey: 'glerl:erie', name: 'sea_ice_area_fraction' };
const TEMPERATURE = { platformKey: 'glerl:erie', name: 'sea_surface_temperature' };

describe('on the recordings', () => {
  beforeEach(({ skip }) => skip(lacksRecordings, NO_RECORDINGS));

  async function open({ now = Date.UTC(2024, 3, 26, 12), down = [] } = {}) {
    const server = await serveGlerl(recordedFiles());
    for (const host of down) server.down.add(host);
    const world = { now };
    const { core, call } = openTestCore({
      services: { api: `${server.services.glerl}/api`, ...server.services },
      clock: () => world.now,
      // The server's own date would correct the test's clock.
      fetch: async (...request) => {
        const reply = await fetch(...request);
        return new Response(reply.body, { status: reply.status });
      },
    });
    const sync = () => core.syncer.sync({ force: true, sourceId: 'glerl' });
    const status = await sync();
    const ice = async (from, to, more = {}) => {
      const request = { platformKeys: [ICE.platformKey], parameters: [ICE.name], layout: 'long', from, to };
      const job = await download(call, { ...request, ...more });
      return { ...job, values: job.path ? readCsv(job.path).map(({ value }) => Number(value)) : [] };
    };
    return { ...server, world, core, call, sync, status, ice };
  }

  test('ice goes by winters, and the one that no file has is named', async () => {
    const { call, ice } = await open();
    await call('analysis.fetchRecord', ICE);
    const years = await call('analysis.years', { ...ICE, year: 2014 });
    expect(years.years).toEqual([...Array.from({ length: 48 }, (_, i) => 1973 + i), 2022, 2023, 2024]);
    expect(formatUtcDay(years.start)).toBe('2013-11-01');
    const day = (Date.UTC(2014, 2, 6) - years.start) / DAY;
    expect(['means', 'previous', 'most', 'counts', 'higher'].map((column) => years[column][day])).toEqual([
      96.1, 66.5, 100, 41, 1,
    ]);
    expect(years.shortDays).toBe(0);
    expect((await ice('2021-01-01', '2021-02-01')).notes.join()).toMatch(
      /no ice cover for 2020–21, which does not/,
    );
  });

  test('each file is fetched once for all who need it, until it is old', async () => {
    const { call, asked, world } = await open();
    const fetchAll = () =>
      Promise.all(
        [ICE, TEMPERATURE, { ...ICE, platformKey: 'glerl:superior' }].map((each) =>
          call('analysis.fetchRecord', each),
        ),
      );
    await fetchAll();
    await fetchAll();
    expect(asked).toEqual([...new Set(asked)]);
    asked.length = 0;
    world.now += 7 * HOUR;
    await fetchAll();
    expect(asked.filter((name) => /txt|g2022/.test(name))).toEqual([]);
    expect(asked).toContain('g2023_2024_ice.dat');
  });

  test("a new winter's absent file is no failure, and no zero", async () => {
    const { call, status, ice, files, world } = await open({ now: Date.UTC(2024, 10, 20) });
    expect(status.failures).toEqual([]);
    const { series } = await call('platforms.get', { platformKey: ICE.platformKey });
    expect(formatUtcDay(series.find(({ name }) => name === ICE.name).latest.time)).toBe('2024-04-25');
    expect(await ice('2024-11-01', '2024-11-19')).toMatchObject({ values: [], shortfalls: [] });

    files['g2024_2025_ice.dat'] =
      'Year Day Sup. Mich. Huron Erie Ont. St.Clr GL Total\n2024 320 1 2 3 4.5 5 6 7\n';
    world.now += DAY;
    expect((await ice('2024-11-01', '2024-11-19')).values).toEqual([4.5]);
  });

  test('a file that the server lacks is a note, unless days of it are asked for by date', async () => {
    const { call, ice } = await open();
    const huron = { platformKeys: ['glerl:huron'] };
    const whole = await ice(null, null, { ...huron, parameters: null });
    expect(whole).toMatchObject({ shortfalls: [], values: { length: 514 } });
    expect(whole.notes.join()).toMatch(/surface temperature of Lake Huron.*ice history of Lake Huron/);
    expect((await ice('2014-03-06', null, huron)).shortfalls).toEqual([expect.stringMatching(/ice history/)]);
    expect((await ice('2014-03-06', '2014-03-06')).notes).toEqual([]);

    // Nor are the days missing that have yet to be published.
    const range = { start: Date.UTC(2024, 0), end: Date.UTC(2025, 0) };
    await call('analysis.fetchRecord', TEMPERATURE);
    expect(await call('plot.caveats', { series: [TEMPERATURE], range, hidden: [] })).toMatchObject({
      missing: null,
    });
  });

  test('a lake is active while its last day is a few days old', async () => {
    const { core, world, sync } = await open({ now: Date.UTC(2024, 3, 28, 12) });
    expect(core.catalog.platform('glerl:erie').status).toBe('activated');
    world.now += 3 * DAY;
    await sync();
    expect(core.catalog.platform('glerl:erie').status).toBe('unavailable');
  });

  test('without the history, season files still come, and earlier days are told as missing', async () => {
    const { ice, down } = await open({ down: ['www'] });
    expect(await ice('2023-02-01', '2023-02-03')).toMatchObject({ values: { length: 3 }, shortfalls: [] });
    expect((await ice('2014-03-06', '2014-03-06')).shortfalls.join()).toMatch(
      /Missing 2014-03-06.*GLERL archive/,
    );
    down.clear();
    expect((await ice('2014-03-06', '2014-03-06')).values).toEqual([96.1]);
  });

  test('without the other host, the history still comes', async () => {
    const { ice, status } = await open({ down: ['apps'] });
    expect(status.failures).toMatchObject([{ source: 'glerl', message: /GLERL server/ }]);
    expect(await ice('2014-03-06', '2014-03-06')).toMatchObject({ values: [96.1], shortfalls: [] });
  });

  test('a corrected value replaces the old, and a file that is gone, spoiled or cut wipes nothing', async () => {
    const { ice, files } = await open();
    const again = () => ice('2014-03-06', '2014-03-06', { refresh: true });
    await again();
    const corrected = (files['eri.txt'] = files['eri.txt'].replace(/^(Mar-06.*)96\.1/m, '$195.0'));
    expect((await again()).values).toEqual([95]);
    for (const text of ['Down for maintenance', corrected.slice(0, 9000), undefined]) {
      if (text) files['eri.txt'] = text;
      else delete files['eri.txt'];
      expect(await again()).toMatchObject({
        values: [95],
        shortfalls: { 0: expect.stringMatching(/ice history of Lake Erie/) },
      });
    }
  });
});

test("the demo's lake has its records, and an alert hears of a day that came late", async () => {
  const { call, world, core } = await openDemoWorld({ sources: ['glerl', 'glerlHistory'] });
  await call('sync.now');
  const { ice, temperature, level } = await call('analysis.lake', { lake: 'erie' });
  expect([ice.platform.status, ice.series.isDaily, level]).toEqual(['activated', true, null]);
  expect(formatUtcDay(temperature.series.latest.time)).toBe(formatUtcDay(world.now - DAY));
  expect((await call('analysis.lake', { lake: 'st-clair' })).temperature).toBeNull();

  await call('account.continueLocally');
  await call('alerts.create', {
    platformKey: TEMPERATURE.platformKey,
    seriesName: TEMPERATURE.name,
    max: temperature.series.latest.value - 1,
  });
  await checkAlerts(core);
  expect(await call('alertEvents.history')).toMatchObject([
    { time: temperature.series.latest.time, side: 'above' },
  ]);
});
