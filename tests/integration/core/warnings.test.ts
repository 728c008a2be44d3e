import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import towns from '#resources/basemap/towns.json' with { type: 'json' };
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { examine } from '#core/features/doctor/examine.ts';
import { readAlerts } from '#core/features/warnings/read-alerts.ts';
import { prevailingSpeed } from '#main/demo/conditions.ts';
import { readSettings } from '#main/cli/settings.ts';
import { openDemoWorld, openTestCore } from '../../support/core.ts';
import { lacksRecordings } from '../../support/replay.ts';
import { recordedAlerts, recordedZones, serveWarnings } from '../../support/warnings.ts';

const ISSUED = Date.parse('2025-12-15T21:55Z');
const iso = (hours) => new Date(ISSUED + hours * HOUR).toISOString();
const town = (name, postal) => towns.find((each) => each.name === name && each.postal === postal);
const CLEVELAND = town('Cleveland', 'OH');

const box = (west, south, east, north) => ({
  type: 'Polygon',
  coordinates: [
    [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
      [west, south],
    ],
  ],
});
const OFF_CLEVELAND = box(-82, 41.51, -81.5, 41.7);

const alert = (id, { zones = ['LEZ146'], geometry = null, ...properties } = {}) => ({
  geometry,
  properties: {
    id,
    status: 'Actual',
    messageType: 'Alert',
    event: 'Gale Warning',
    severity: 'Moderate',
    geocode: { UGC: zones },
    sent: iso(0),
    onset: iso(10),
    expires: iso(6),
    ends: iso(20),
    ...properties,
  },
});
const after = (identifier) => [{ identifier }];

async function openService(alerts, zones = { LEZ146: OFF_CLEVELAND }) {
  const service = await serveWarnings(alerts, zones);
  onTestFinished(service.close);
  const world = { now: ISSUED };
  const options = { services: { api: `${service.url}/api`, nws: service.url }, clock: () => world.now };
  const opened = openTestCore(options);
  const settled = (name, input?) =>
    vi.waitFor(
      async () => {
        const report = await opened.call(name, input);
        expect(report.isPlacing).toBe(false);
        return report;
      },
      { timeout: 20_000 },
    );
  const at = ({ longitude, latitude }) => settled('warnings.list', { at: { longitude, latitude } });
  return { ...opened, service, world, options, settled, at };
}

const idsOf = ({ warnings }) => warnings.map(({ id }) => id);

describe.skipIf(lacksRecordings)('the recorded warnings', () => {
  test('of 2025-12-15 show for the right zones and hours', async () => {
    const alerts = recordedAlerts('2025-12-15');
    const { at, settled, service, world } = await openService(alerts, recordedZones());
    const short = (time) => new Date(time).toISOString().slice(8, 16);
    const shown = async (place) =>
      (await at(place)).warnings.map(
        ({ event, areaIds, onset, end }) => `${event} ${areaIds} ${short(onset)} ${short(end)}`,
      );

    expect(await shown(CLEVELAND)).toEqual(['Small Craft Advisory LEZ146 15T20:01 16T09:00']);
    expect(service.asked.slice(1).every((url) => url.includes('/LEZ'))).toBe(true);
    expect(await shown({ longitude: -87.58, latitude: 41.95 })).toEqual([
      'Small Craft Advisory LMZ741 15T21:52 15T22:00',
      'Small Craft Advisory LMZ741 16T16:00 17T09:00',
    ]);
    const midSuperior = { longitude: -87.5, latitude: 47.7 };
    expect(await shown(midSuperior)).toEqual(['Gale Warning LSZ266 16T15:00 17T12:00']);
    // The open water off Cleveland had none, and Toronto's is not the service's.
    expect(await shown({ longitude: -81.9, latitude: 41.7 })).toEqual([]);
    expect(await at(town('Toronto', 'ON'))).toMatchObject({ warnings: [], isNearCanada: true });

    const map = await settled('warnings.map');
    expect(map).toMatchObject({ skipped: 0, problem: null });
    expect(
      Object.fromEntries(map.warnings.map((each) => [each.id, [each.areaIds, each.onset, each.end]])),
    ).toEqual(
      Object.fromEntries(
        alerts.map(({ properties: { id, geocode, onset, ends } }) => [
          id,
          [geocode.UGC, Date.parse(onset), Date.parse(ends)],
        ]),
      ),
    );
    expect([Object.keys(map.outlines).length, service.asked.length]).toEqual([89, 90]);

    // Every message has expired by now, and the gale has yet to peak.
    world.now = Date.parse('2025-12-17T00:00Z');
    expect(await shown(CLEVELAND)).toEqual([]);
    expect(await shown(midSuperior)).toHaveLength(1);
    expect(service.asked).toHaveLength(91);
  });

  test('reach towns on islands, up harbors and along the rivers', async () => {
    const zones = recordedZones();
    const { at } = await openService([alert('all', { zones: Object.keys(zones) })], zones);
    const zonesAt = async (name, postal) => (await at(town(name, postal))).warnings[0].areaIds;
    expect(await zonesAt('Muskegon', 'MI')).toEqual(['LMZ847']);
    expect(await zonesAt('Washington Island', 'WI')).toContain('LMZ541');
    expect(await zonesAt('Drummond Island', 'MI')).toContain('LSZ322');
    expect(await zonesAt('Detroit', 'MI')).toContain('LCZ423');
    expect(await zonesAt('Ogdensburg', 'NY')).toContain('SLZ024');
  });

  test("of 2026-07-15 leave out California's beaches", () => {
    const { records, rejections } = readAlerts({ features: recordedAlerts('2026-07-15') });
    expect([records.length, rejections]).toEqual([12, []]);
  });
});

test('updates, cancellations and tests leave only what stands, in any order', async () => {
  const features = [
    alert('old'),
    alert('new', { messageType: 'Update', references: after('old') }),
    alert('called off'),
    alert('cancel', { messageType: 'Cancel', references: after('called off'), onset: null, ends: null }),
    alert('shrunk', { zones: ['LEZ145', 'LEZ146'] }),
    alert('part', { messageType: 'Cancel', references: after('shrunk'), zones: ['LEZ145'] }),
    alert('raised', { messageType: 'Update', parameters: { VTEC: ['/O.UPG.KCLE.GL.A.0001/'] } }),
    alert('drill', { status: 'Test', messageType: 'Cancel', references: after('new') }),
    alert('exercise', { status: 'Exercise' }),
    alert('snow', { event: 'Winter Storm Warning', zones: ['OHZ011'] }),
  ];
  await fc.assert(
    fc.property(fc.shuffledSubarray(features, { minLength: features.length }), (shuffled) => {
      const { records, rejections } = readAlerts({ features: shuffled });
      expect(records.map(({ id, zones }) => `${id} ${zones}`).sort()).toEqual([
        'new LEZ146',
        'shrunk LEZ146',
      ]);
      expect(rejections).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('whatever one field of an alert holds, the others are read', async () => {
  const field = fc.constantFrom(...Object.keys(alert('').properties), 'references', 'parameters', 'headline');
  await fc.assert(
    fc.property(field, fc.jsonValue(), fc.jsonValue(), (name, value, geometry) => {
      const { records } = readAlerts({
        features: [alert('odd', { [name]: value, geometry }), alert('good')],
      });
      expect(records.at(-1).id).toBe('good');
      expect(records.every(({ onset, end }) => Number.isFinite(onset + end))).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a bad alert is counted, and one with no end lasts as long as its message', async () => {
  const { at, world } = await openService([
    null,
    alert('bad', { ends: 'soon' }),
    alert('bad elsewhere', { ends: 'soon', zones: ['GMZ330'] }),
    alert('open', { onset: null, ends: null }),
  ]);
  expect(await at(CLEVELAND)).toMatchObject({
    skipped: 2,
    warnings: [{ id: 'open', onset: ISSUED, isEndKnown: false }],
  });
  world.now += 6 * HOUR;
  expect(idsOf(await at(CLEVELAND))).toEqual([]);
});

test('a warning is placed by its own outline, by a zone of land, or not at all', async () => {
  const beach = { event: 'Beach Hazards Statement' };
  const { at, settled, service, world } = await openService(
    [
      alert('squall', { geometry: box(-81.6, 41.65, -81.5, 41.7), severity: 'Severe' }),
      alert('beach', { ...beach, zones: ['OHZ011'] }),
      alert('ocean', { ...beach, zones: ['NYZ080'] }),
      alert('lost', { zones: ['LEZ999'], severity: 'Minor' }),
    ],
    {
      OHZ011: {
        type: 'GeometryCollection',
        geometries: [{ type: 'Point', coordinates: [0, 0] }, box(-82, 41.3, -81.4, 41.52)],
      },
      NYZ080: box(-73.4, 40.6, -72.8, 40.8),
    },
  );
  expect(await at(CLEVELAND)).toMatchObject({
    isNearCanada: false,
    warnings: [
      { id: 'beach', isUnplaced: false, lakes: ['erie'] },
      { id: 'lost', isUnplaced: true, lakes: ['erie'] },
    ],
  });
  expect(idsOf(await at({ longitude: -81.55, latitude: 41.68 }))).toEqual(['squall', 'lost']);
  expect(idsOf(await at({ longitude: -81.75, latitude: 41.55 }))).toEqual(['beach', 'lost']);
  expect(idsOf(await at(town('Chicago', 'IL')))).toEqual([]);
  expect(idsOf(await settled('warnings.list', { lake: 'erie' }))).toEqual(['squall', 'beach', 'lost']);
  expect(idsOf(await settled('warnings.list', { lake: 'ontario' }))).toEqual([]);
  expect(service.asked).toHaveLength(4);

  service.zones.LEZ999 = box(-80, 42.2, -79.5, 42.4);
  world.now += HOUR;
  expect(idsOf(await at(CLEVELAND))).toEqual(['beach']);
});

test('a failure and being offline are told, with what was kept until it ends', async () => {
  const { at, service, world, core, folder, options } = await openService([alert('gale')]);
  service.status = 404;
  expect(await at(CLEVELAND)).toMatchObject({ problem: 'failed', fetchedAt: null, warnings: [] });
  [service.status, world.now] = [null, world.now + MINUTE];
  const { fetchedAt, warnings } = await at(CLEVELAND);
  [service.status, world.now] = [500, world.now + HOUR];
  expect(await at(CLEVELAND)).toMatchObject({ problem: 'failed', fetchedAt, warnings: [{ id: 'gale' }] });
  expect((await examine(core)).find(({ subject }) => subject === 'NWS warnings')).toMatchObject({
    verdict: 'failed',
  });

  const offline = openTestCore({ ...options, folder, fetch: null, isKiosk: true });
  const ask = () => offline.call('warnings.list', { at: CLEVELAND });
  expect(await ask()).toMatchObject({ problem: 'offline', fetchedAt, warnings });
  world.now += DAY;
  expect(await ask()).toMatchObject({ problem: 'offline', warnings: [] });
});

test('the service is off with --api-url, unless it is given too', async () => {
  const apiUrl = 'http://127.0.0.1:1/api';
  expect((await readSettings({ apiUrl })).label.services.nws).toBeNull();
  expect((await readSettings({ apiUrl, service: [['nws', apiUrl]] })).label.services.nws).toBe(apiUrl);
  expect(await openTestCore().call('warnings.map')).toMatchObject({ problem: 'off', warnings: [] });
});

test("the demo's warnings follow its storms, and say that they are simulated", async () => {
  const { call, world } = await openDemoWorld({ sources: ['nws'] });
  const at = { longitude: -81.4, latitude: 41.9 };
  const blowUntil = (isIt) => {
    while (!isIt(prevailingSpeed(at, world.now))) world.now += HOUR;
  };
  const inEffect = async () =>
    (await call('warnings.list', { at })).warnings.filter(({ onset }) => onset <= world.now);
  blowUntil((speed) => speed > 15);
  expect((await inEffect())[0]).toMatchObject({
    event: 'Gale Warning',
    headline: expect.stringMatching(/^Simulated/),
  });
  blowUntil((speed) => speed < 3);
  expect(await inEffect()).toEqual([]);
});
