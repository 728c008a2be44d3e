import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { FORECAST_FIELDS, FRAME_REACH, FRAME_STEP, sampleGrid } from '#shared/domain/forecast.ts';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { examine } from '#core/features/doctor/examine.ts';
import { FORECAST_POLICY } from '#core/features/forecast/forecasts.ts';
import { loadLabel } from '#core/model/label/load-label.ts';
import { CELL } from '#main/demo/forecast/sheet.ts';
import { terrainOf } from '#main/demo/forecast/terrain.ts';
import { windAt } from '#main/demo/forecast/wind.ts';
import { NOON, openDemoWorld, openTestCore } from '../../support/core.ts';

const ERIE = [-81.2, 42.2];
const SUPERIOR = [-87.7, 48.1];
const [NOAA, CANADA, GLOS] = [
  'NOAA lake models',
  'Environment and Climate Change Canada',
  'GLOS forecast files',
];
/** The basemap joins these to the lakes, and the models leave them out. */
const RIVERS = Object.values({
  stMarys: [-84.35, 46.45, -84, 46.6],
  stClairAndDetroit: [-83.25, 42.05, -82.3, 43],
  niagara: [-79.1, 42.9, -78.8, 43.2],
  stLawrence: [-76.1, 44, -75, 45],
});
const LAST_FRAME = NOON + FRAME_REACH.ahead * FRAME_STEP;
const requestOf = (changes) => ({ field: 'temperature', lake: 'erie', time: NOON, ...changes });
const labelWith = (changes) => ({ forecast: { ...loadLabel().forecast, ...changes } });
const status = (code, headers = {}) => new Response('', { status: code, headers });

/** The demo, behind a `wire` whose `intercept` may answer a request in its place. */
async function setUp({ policy = {}, ...options } = {}) {
  const wire = { intercept: undefined, urls: [], inits: [] };
  const demo = await openDemoWorld({
    forecastPolicy: { ...FORECAST_POLICY, pause: 0, patience: MINUTE, ...policy },
    fetch: async (url, init) => {
      wire.urls.push(url);
      wire.inits.push(init);
      return (await wire.intercept?.(url, init)) ?? fetch(url, init);
    },
    ...options,
  });
  return {
    ...demo,
    wire,
    frame: (changes?) => demo.call('forecast.frame', requestOf(changes)),
    /** The run and the hour of each request for a model's values. */
    filesAsked: () =>
      wire.urls
        .filter((url) => url.includes('?temp'))
        .map((url) => url.match(/t\d\dz\.\d+|f\d{3}/g).join(' ')),
    reopen: (changes) =>
      openTestCore({ folder: demo.folder, services: demo.portal.services, clock: demo.clock, ...changes }),
  };
}

describe('a frame', () => {
  test.for(FORECAST_FIELDS)("of %s reaches the basemap's shore all around the lakes", async (field) => {
    const { frame } = await setUp();
    const { grid, ...rest } = await frame({ field, lake: null });
    expect(rest).toEqual({
      validTime: NOON,
      sources: [field === 'wind' ? CANADA : NOAA],
      sourceKeys: [field === 'wind' ? 'geomet' : 'ofs'],
      note: null,
    });
    expect(grid.flow === null).toBe(field === 'temperature');

    const spanOf = (ring) => Math.max(...ring.map(([x]) => x)) - Math.min(...ring.map(([x]) => x));
    const isRiver = ([x, y]) =>
      RIVERS.some(([west, south, east, north]) => x > west && x < east && y > south && y < north);
    const shore = JSON.parse(readFileSync('resources/basemap/water.json', 'utf8'))
      .features.map(({ geometry }) => geometry.coordinates[0])
      .filter(
        (ring) => spanOf(ring) > 3.5 && ring.every(([x, y]) => x > -93 && x < -75 && y > 41 && y < 49.1),
      )
      .flat()
      .filter((point) => !isRiver(point));
    expect(shore.length).toBeGreaterThan(10_000);
    expect(shore.filter((point) => !sampleGrid(grid, ...point))).toEqual([]);
  });

  test('of one lake holds that lake alone, and agrees with the frame of all', async () => {
    const { frame } = await setUp();
    const [one, all] = [await frame({ lake: 'michigan' }), await frame({ lake: null })];
    expect(sampleGrid(one.grid, -87, 44).value).toBeCloseTo(sampleGrid(all.grid, -87, 44).value, 3);
    expect(sampleGrid(one.grid, -82.7, 45.25)).toBeNull();
  });

  test('of wind has the speed and the heading that the service meant', async () => {
    const { frame, wire } = await setUp();
    const { value, toward } = sampleGrid((await frame({ field: 'wind' })).grid, ...ERIE);
    const [u, v] = windAt(NOON)(...ERIE);
    expect(value).toBeCloseTo(Math.hypot(u, v), 1);
    expect(toward).toBeCloseTo(((Math.atan2(u, v) * 180) / Math.PI + 360) % 360, 0);
    expect(wire.inits.map(({ cache }) => cache)).toEqual(['default', 'default']);
  });

  test("of one lake's wind leaves out its neighbors", async () => {
    const { frame } = await setUp();
    const [erie, huron] = [await frame({ field: 'wind' }), await frame({ field: 'wind', lake: 'huron' })];
    expect([sampleGrid(erie.grid, -82.68, 42.45), sampleGrid(huron.grid, -79.7, 43.3)]).toEqual([null, null]);
  });

  test('is credited as simulated in the demo', async () => {
    const { frame } = await setUp({ isSimulated: true });
    expect((await frame()).sources).toEqual(['Simulated']);
  });

  test('of Lake St. Clair has wind only', async () => {
    const { frame } = await setUp();
    await expect(frame({ lake: 'st-clair' })).rejects.toThrow('This forecast does not cover Lake St. Clair.');
    expect(sampleGrid((await frame({ lake: 'st-clair', field: 'wind' })).grid, -82.7, 42.4)).not.toBeNull();
  });

  test('is fetched once for all who ask, and once for Michigan and Huron', async () => {
    const { frame, filesAsked } = await setUp();
    await Promise.all([frame({ lake: null }), frame({ lake: null })]);
    await frame({ lake: 'huron' });
    expect(filesAsked()).toHaveLength(4);
  });
});

describe("NOAA's runs", () => {
  test('the future comes from the newest published run, and the past from the last one before it', async () => {
    const { frame, filesAsked, wire } = await setUp();
    await frame({ time: NOON + DAY });
    await frame({ time: NOON - 14 * HOUR });
    expect(filesAsked()).toEqual(['t06z.20260715 f030', 't18z.20260714 f004']);
    expect(wire.urls).toHaveLength(4);
    expect(wire.urls.at(-1)).toMatch(/\.dods\?temp%5B0%5D%5B0%5D%5B0:5:350%5D%5B0:5:970%5D$/);
  });

  test('a late run is stepped over, and fetched once it is there', async () => {
    const { frame, filesAsked, wire, world } = await setUp();
    wire.intercept = (url) => (url.includes('t06z.20260715') ? status(404) : undefined);
    expect(await frame()).toMatchObject({ sources: [NOAA], note: null });
    wire.intercept = undefined;
    await frame();
    world.now += 31 * MINUTE;
    await frame();
    expect(filesAsked()).toEqual(['t00z.20260715 f012', 't06z.20260715 f006']);
  });

  test('a frame is fetched again for each newer run that covers it, and then never', async () => {
    const { frame, filesAsked, world } = await setUp();
    for (const hours of [0, 2, 3, 9, 200]) {
      world.now = NOON + hours * HOUR;
      await frame({ time: NOON + 2 * HOUR });
    }
    expect(filesAsked()).toEqual(['t06z.20260715 f008', 't12z.20260715 f002']);
  });
});

describe('fallback', () => {
  test('is lake by lake, and the files agree with the model', async () => {
    const { frame, world } = await setUp();
    Object.assign(world, { fault: 'server-error', faultyPath: /LEOFS/ });
    const mixed = await frame({ lake: null });
    expect(mixed).toMatchObject({ sources: [NOAA, GLOS], note: null });
    expect(world.requests.filter(({ pathname }) => pathname.endsWith('.pbf'))).toHaveLength(1);

    Object.assign(world, { fault: undefined, now: NOON + HOUR });
    const mended = await frame({ lake: null });
    expect(mended.sources).toEqual([NOAA]);
    expect(
      Math.abs(sampleGrid(mixed.grid, ...ERIE).value - sampleGrid(mended.grid, ...ERIE).value),
    ).toBeLessThan(0.6);
  });

  test("follows the label's order", async () => {
    const { frame, wire } = await setUp({ label: labelWith({ temperature: ['forecastFiles', 'ofs'] }) });
    expect((await frame()).sources).toEqual([GLOS]);
    expect(wire.urls).toEqual([expect.stringMatching(/\/2026\/07\/15\/12\/leofs-temp\.pbf$/)]);
  });

  test('finds files in folders with no zeros', async () => {
    const { frame, wire } = await setUp({ label: labelWith({ temperature: ['forecastFiles'] }) });
    wire.intercept = (url) =>
      url.includes('/7/15/8/') ? fetch(url.replace('/7/15/8/', '/07/15/08/')) : status(403);
    expect((await frame({ time: NOON - 4 * HOUR })).sources).toEqual([GLOS]);
    expect(wire.urls[0]).toContain('/07/15/08/');
  });

  test("takes a direction from the images only with the label's bounds, at the contours' speed", async () => {
    const model = (await (await setUp()).frame({ field: 'current' })).grid;
    const { west, south, width, height } = terrainOf('leofs');
    const leofs = [west, south, west + (width - 1) * CELL, south + (height - 1) * CELL];
    const label = labelWith({ current: ['forecastFiles'], imageBounds: { leofs } });
    const { frame, world } = await setUp({ label });
    const { grid } = await frame({ field: 'current' });
    const fast = [...model.values.keys()].filter((cell) => model.values[cell] > 0.2);
    const gap = (cell) =>
      Math.hypot(grid.flow.u[cell] - model.flow.u[cell], grid.flow.v[cell] - model.flow.v[cell]);
    expect(fast.filter((cell) => gap(cell) < 0.07).length / fast.length).toBeGreaterThan(0.95);

    const note = 'The forecast gives speed but no direction.';
    expect(await frame({ field: 'current', lake: 'ontario' })).toMatchObject({ grid: { flow: null }, note });
    Object.assign(world, { fault: 'cut-cleanly', faultyPath: /png$/ });
    expect(await frame({ field: 'current', time: NOON + 2 * HOUR })).toMatchObject({
      grid: { flow: null },
      note,
    });
  });

  test('names the lakes that no source has', async () => {
    const { frame, world } = await setUp();
    Object.assign(world, { fault: 'server-error', faultyPath: /l[eo]ofs/ });
    const { grid, note } = await frame({ lake: null });
    expect(note).toBe('No forecast is available for Lakes Erie and Ontario.');
    expect([sampleGrid(grid, ...ERIE), sampleGrid(grid, ...SUPERIOR)]).toEqual([null, expect.anything()]);
  });
});

describe.for([
  ['temperature', 'ofs', 'NOAA server'],
  ['wind', 'geomet', 'GeoMet server'],
  ['current', 'forecastFiles', 'forecast store'],
])('when %s cannot be had from %s', ([field, source, service]) => {
  test.for([
    ['server-error', ' had an error (HTTP 500).'],
    ['web-page', ' sent a web page instead of data.'],
    ['cut-cleanly', ' sent a reply that cannot be read.'],
    ['cut-abruptly', "'s reply was cut short."],
  ])('%s is named', async ([fault, told]) => {
    const { frame, world } = await setUp({ label: labelWith({ [field]: [source] }) });
    world.fault = fault;
    await expect(frame({ field })).rejects.toThrow(`The ${service}${told}`);
  });
});

describe('a service in trouble', () => {
  const windOnly = { label: labelWith({ wind: ['geomet'] }) };
  const runAsked = (url) => Date.parse(new URL(url).searchParams.get('DIM_REFERENCE_TIME'));

  test('is rested, for as long as it asks, and then tried again', async () => {
    const { frame, wire, world } = await setUp(windOnly);
    wire.intercept = () => status(429, { 'retry-after': '900' });
    for (const minutes of [0, 1, 14]) {
      world.now = NOON + minutes * MINUTE;
      await expect(frame({ field: 'wind', time: NOON + minutes * FRAME_STEP })).rejects.toThrow(/HTTP 429/);
    }
    expect(wire.urls).toHaveLength(1);
    wire.intercept = undefined;
    world.now += 2 * MINUTE;
    expect((await frame({ field: 'wind' })).sources).toEqual([CANADA]);
  });

  test("GeoMet's XML error is not taken for an image", async () => {
    const { frame, wire } = await setUp(windOnly);
    wire.intercept = (url) => fetch(url.replace('RDPS', 'GONE'));
    await expect(frame({ field: 'wind' })).rejects.toThrow(
      'The GeoMet server reported an error (NoSuchCoverage).',
    );
  });

  test('an hour that GeoMet lacks is asked for once of each run, and does not rest the service', async () => {
    const { frame, wire } = await setUp(windOnly);
    for (const lake of ['erie', 'huron'])
      await expect(frame({ field: 'wind', lake, time: NOON - 9 * DAY })).rejects.toThrow(
        /No forecast is published/,
      );
    expect(wire.urls.map(runAsked)).toEqual([NOON - 9 * DAY, NOON - 9 * DAY - 6 * HOUR]);
    expect((await frame({ field: 'wind' })).validTime).toBe(NOON);
  });

  test("an hour before GeoMet's newest run comes from the run that has it", async () => {
    const { frame, wire } = await setUp(windOnly);
    const time = NOON - 14 * HOUR;
    expect(await frame({ field: 'wind', time })).toMatchObject({ validTime: time, note: null });
    expect(wire.urls.map(runAsked)).toEqual([NOON - 18 * HOUR, NOON - 18 * HOUR]);
  });

  test('speed and direction both come from the run before one that is half published', async () => {
    const { frame, wire } = await setUp(windOnly);
    const [late, earlier] = [NOON - 6 * HOUR, NOON - 12 * HOUR];
    wire.intercept = (url) =>
      url.includes('WindDir') && runAsked(url) === late ? fetch(url.replace(/Z$/, 'x')) : undefined;
    expect(await frame({ field: 'wind' })).toMatchObject({ validTime: NOON, sources: [CANADA] });
    expect(wire.urls.map(runAsked)).toEqual([late, late, earlier, earlier]);
  });

  test('an endless reply is cut off', async () => {
    const { frame, wire } = await setUp(windOnly);
    wire.intercept = () =>
      new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20)) }));
    await expect(frame({ field: 'wind' })).rejects.toThrow(/over the limit of 16 MB/);
  });

  test('does not cost a saved frame, which says its age', async () => {
    const { frame, world } = await setUp();
    const saved = await frame({ time: NOON + DAY });
    Object.assign(world, { now: NOON + 7 * HOUR, fault: 'server-error', faultyPath: /thredds/ });
    const kept = await frame({ time: NOON + DAY });
    expect(kept).toEqual({ ...saved, note: 'The forecast was saved 7 hours ago and is not yet updated.' });
  });

  test('does not hold up a saved frame by stalling', async () => {
    const { frame, world } = await setUp({ policy: { patience: 20 } });
    await frame();
    Object.assign(world, { now: NOON + 7 * HOUR, fault: 'stall' });
    const start = performance.now();
    expect((await frame()).note).toMatch(/not yet updated/);
    expect(performance.now() - start).toBeLessThan(5000);
  });
});

describe('the cache', () => {
  test('serves offline, days later and under another address, with the true time', async () => {
    const { frame, reopen, world } = await setUp();
    const saved = await frame();
    await frame({ time: NOON + 4 * HOUR });
    const { call } = reopen({ fetch: null, services: { api: 'http://a.invalid', ofs: 'http://b.invalid' } });
    expect(await call('forecast.frame', requestOf())).toEqual(saved);

    world.now += 5 * DAY;
    expect(await call('forecast.frame', requestOf({ time: world.now }))).toMatchObject({
      validTime: NOON + 4 * HOUR,
      note: 'Seiche is offline, so this is the nearest saved forecast.',
    });
    await expect(call('forecast.frame', requestOf({ lake: 'huron' }))).rejects.toMatchObject({
      code: 'offline',
    });
  });

  test('stands in when every source is down', async () => {
    const { frame, world } = await setUp();
    await frame();
    world.fault = 'server-error';
    expect(await frame({ time: NOON + DAY })).toMatchObject({
      validTime: NOON,
      note: 'That time is unavailable, so this is the nearest saved forecast.',
    });
  });

  test('replaces a damaged file', async () => {
    const { frame, folder, filesAsked } = await setUp();
    const saved = await frame();
    const [name] = readdirSync(join(folder, 'forecasts'));
    writeFileSync(join(folder, 'forecasts', name), 'not a forecast');
    expect([await frame(), await frame(), filesAsked().length]).toEqual([saved, saved, 2]);
  });
});

test('services with no address are off, and nothing is asked', async () => {
  const fetch = vi.fn();
  const { call } = openTestCore({ fetch, clock: () => NOON });
  await expect(call('forecast.frame', requestOf())).rejects.toThrow(
    'No service is set up for this forecast.',
  );
  await call('forecast.prefetch', requestOf());
  expect(fetch).not.toHaveBeenCalled();
});

describe('prefetching', () => {
  const leads = (asked) => asked.map((file) => Number(file.slice(-3)));

  test("saves each frame up to the slider's end", async () => {
    const { call, reopen, filesAsked, core } = await setUp();
    await call('forecast.prefetch', requestOf({ time: LAST_FRAME - 2 * FRAME_STEP }));
    await vi.waitUntil(() => filesAsked().length === 3, 20_000);
    await core.forecasts.idle();
    expect(leads(filesAsked())).toEqual([54, 56, 58]);
    const last = await reopen({ fetch: null }).call('forecast.frame', requestOf({ time: LAST_FRAME }));
    expect(last).toMatchObject({ validTime: LAST_FRAME, note: null });
  });

  test("waits for the user's frame, and a later wish replaces it", async () => {
    const { core, frame, filesAsked } = await setUp();
    await Promise.all([
      frame({ time: NOON + DAY }),
      core.forecasts.prefetch(requestOf()),
      core.forecasts.prefetch(requestOf({ time: LAST_FRAME })),
    ]);
    expect(leads(filesAsked())).toEqual([30, 58]);
  });

  test('gives up when nothing can be had', async () => {
    const { core, wire } = await setUp();
    wire.intercept = () => status(404);
    await core.forecasts.prefetch(requestOf());
    expect(wire.urls).toHaveLength(4 + 2);
  });

  test('pauses between frames, and stops when the core closes', async () => {
    const { core, filesAsked } = await setUp({ policy: { pause: HOUR } });
    const prefetching = core.forecasts.prefetch(requestOf()).catch(core.report);
    await vi.waitUntil(() => filesAsked().length > 0, 20_000);
    await core.forecasts.idle();
    await core.close();
    await prefetching;
    expect(filesAsked()).toHaveLength(1);
  });
});

test('the doctor tries each forecast service, and saves nothing', async () => {
  const { core, wire, folder } = await setUp({ label: labelWith({ wind: [] }) });
  wire.intercept = (url) => (/t06z|pbf$/.test(url) ? status(404) : undefined);
  const findings = Object.fromEntries(
    (await examine(core)).map(({ subject, ...finding }) => [subject, finding]),
  );
  expect(findings).toMatchObject({
    'NOAA lake models': {
      verdict: 'differs',
      details: [expect.stringMatching(/cells of Lake Erie's temperature/), expect.stringMatching(/is late/)],
    },
    'GeoMet wind': { verdict: 'off' },
    'Forecast files': { verdict: 'failed', details: [expect.stringMatching(/does not have/)] },
  });
  expect(readdirSync(folder)).not.toContain('forecasts');
});
