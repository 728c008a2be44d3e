import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { VectorTile } from '@mapbox/vector-tile';
import { PbfReader } from 'pbf';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BATHYMETRY_LEVELS, PNG_DATA_URL, SURVEY_COUNTS } from '#shared/domain/map-data.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { NOON, openDemoWorld, openTestCore, tinyPortal } from '../../support/core.ts';
import { withFeatures } from '../../support/labels.ts';

const label = withFeatures({ bathymetry: true });
import { isOnWater } from '../../support/water.ts';

const [PICTURE, VIDEO] = [{ platformKey: 'obs_3' }, { platformKey: 'obs_11' }];
const IMAGE = PNG.sync.write(new PNG({ width: 4, height: 3 }));
const asInput = (bytes) => ({ png: PNG_DATA_URL + bytes.toString('base64') });
const WORLD_TILE = { z: 0, x: 0, y: 0 };

/** The tiny portal, with one server of the test's own as its webcam, bathymetry and sharing service. */
async function withService(respond, webcamPath = '/service/a.jpg') {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    respond(response, request);
  });
  const { origin, close } = await listenOnLoopback(server, 0);
  onTestFinished(close);
  const portal = tinyPortal();
  portal.replies['obs-dataset-summaries'][0].obs_dataset_platform_assignment.platform = {
    webcam_url: origin + webcamPath,
  };
  const service = `${origin}/service`;
  const { call } = openTestCore({
    label,
    services: { api: 'http://portal.invalid/api', webcams: service, bathymetry: service, sharing: service },
    fetch: (url, init) => (url.startsWith(origin) ? fetch(url, init) : portal.fetch(url)),
  });
  await call('sync.now');
  return { call, paths };
}

describe.each([
  ['webcam.get', PICTURE],
  ['bathymetry.tile', WORLD_TILE],
  ['share.upload', asInput(IMAGE)],
])('%s', (name, input) => {
  test('names each fault, and being offline', async () => {
    const { call, dispatch, world, folder, portal } = await openDemoWorld({ label });
    await call('sync.now');
    for (const [fault, code] of [
      ['server-error', 'server-failed'],
      ['forbidden', 'refused'],
      ['error-in-body', 'bad-reply'],
      ['web-page', 'unreachable'],
      ['cut-abruptly', 'bad-reply'],
    ]) {
      world.fault = fault;
      expect((await dispatch(name, input)).failure?.code, fault).toBe(code);
    }
    const offline = openTestCore({ folder, label, services: portal.services, fetch: null });
    expect((await offline.dispatch(name, input)).failure.code).toBe('offline');
  });

  test('follows no redirect', async () => {
    const { call, paths } = await withService((response) =>
      response.writeHead(307, { location: '/elsewhere' }).end(),
    );
    await expect(call(name, input === PICTURE ? { platformKey: 'obs_1' } : input)).rejects.toThrow(
      /HTTP 307/,
    );
    expect(paths).toHaveLength(1);
  });
});

describe('webcams', () => {
  test("the demo's picture and video load, after a restart on another port too", async () => {
    const first = await openDemoWorld({ isSimulated: true });
    await first.call('sync.now');
    const { call, world } = await openDemoWorld({ isSimulated: true, folder: first.folder });
    const picture = await call('webcam.get', PICTURE);
    expect(picture).toMatchObject({ type: 'image/png', modifiedAt: NOON });
    expect(PNG.sync.read(Buffer.from(picture.bytes))).toMatchObject({ width: 960, height: 540 });
    expect((await call('webcam.get', VIDEO)).type).toBe('video/mp4');
    expect(world.requests).toHaveLength(2);
  });

  test.each([
    ['image/jpeg', Buffer.of(0xff, 0xd8, 0xff, 0xe0)],
    ['image/gif', Buffer.from('GIF89a')],
  ])('%s is known without a header', async (type, bytes) => {
    const { call } = await withService((response) => response.end(bytes));
    expect(await call('webcam.get', { platformKey: 'obs_1' })).toEqual({
      type,
      bytes: new Uint8Array(bytes),
      modifiedAt: null,
    });
  });

  test('one outside the service is never asked for', async () => {
    const { call, paths } = await withService((response) => response.end(IMAGE), '/other/a.png');
    await expect(call('webcam.get', { platformKey: 'obs_1' })).rejects.toThrow(/on another site/);
    expect(paths).toEqual([]);
  });

  test('one that is too large is given up', async () => {
    const { call } = await withService((response) => response.end(Buffer.alloc(65 * 1024 * 1024)));
    await expect(call('webcam.get', { platformKey: 'obs_1' })).rejects.toThrow(/limit of 64 MB/);
  });
});

describe('bathymetry', () => {
  const tileAt = ([longitude, latitude], z) => ({
    z,
    x: Math.floor((longitude / 360 + 0.5) * 2 ** z),
    y: Math.floor((0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI)) * 2 ** z),
  });

  test.each(BATHYMETRY_LEVELS)(
    'the demo has $layer off Milwaukee, over water only',
    async ({ layer, fromZoom }) => {
      const { call } = await openDemoWorld({ label });
      // Farther out, a tile rounds positions to kilometers.
      const tile = tileAt([-87.85, 43.04], Math.max(fromZoom, 5));
      const hexagons = new VectorTile(new PbfReader(await call('bathymetry.tile', tile))).layers[layer];
      const features = Array.from({ length: hexagons.length }, (_, i) =>
        hexagons.feature(i).toGeoJSON(tile.x, tile.y, tile.z),
      );
      const centers = features.map(
        ({
          geometry: {
            coordinates: [ring],
          },
        }) => [0, 1].map((axis) => (ring[0][axis] + ring[3][axis]) / 2),
      );
      const counts = features.map(({ properties }) => [
        properties[SURVEY_COUNTS.total],
        properties[SURVEY_COUNTS.unique],
      ]);

      expect(centers.filter((center) => !isOnWater(center))).toEqual([]);
      expect(counts.every(([total, unique]) => total >= unique && total > 0 === unique > 0)).toBe(true);
      expect(counts.some(([total]) => total > 0)).toBe(true);
      if (fromZoom < 9)
        expect(counts.filter(([total]) => total === 0).length).toBeGreaterThan(counts.length / 2);
    },
  );

  test('a tile over land is empty, and one off the map is refused', async () => {
    const { call } = await openDemoWorld({ label });
    expect(await call('bathymetry.tile', tileAt([-84.5, 43], 10))).toHaveLength(0);
    expect(await call('bathymetry.tile', { z: 13, x: 0, y: 0 })).toHaveLength(0);
    await expect(call('bathymetry.tile', { z: 1, x: 2, y: 0 })).rejects.toThrow(/no such tile/);
  });

  test('204 is empty, gzip is undone, and broken gzip is an error', async () => {
    const tile = Buffer.of(0x1a, 0);
    const bodies = [null, gzipSync(tile), gzipSync(tile).subarray(0, 12)];
    const { call, paths } = await withService((response) => {
      const body = bodies.shift();
      response.writeHead(body ? 200 : 204).end(body);
    });
    expect(await call('bathymetry.tile', { z: 3, x: 2, y: 1 })).toHaveLength(0);
    expect(await call('bathymetry.tile', WORLD_TILE)).toEqual(new Uint8Array(tile));
    await expect(call('bathymetry.tile', WORLD_TILE)).rejects.toThrow(/other than a tile/);
    expect(paths[0]).toBe('/service/3/2/1.pbf');
  });
});

describe('sharing', () => {
  test.each([
    [false, 'seagull-map.png'],
    [true, 'seagull-map_simulated.png'],
  ])('simulated: %s, the image is saved offline as %s and can be shown', async (isSimulated, name) => {
    const { call, host } = openTestCore({ isSimulated, fetch: null });
    const file = await call('share.save', asInput(IMAGE));
    expect([file.name, readFileSync(file.path)]).toEqual([name, IMAGE]);
    await call('export.reveal', { path: file.path });
    expect(host.revealFile).toHaveBeenCalledWith(file.path);
  });

  test('a canceled dialog gives null', async () => {
    const { call, host } = openTestCore();
    host.saveFile = async () => null;
    expect(await call('share.save', asInput(IMAGE))).toBeNull();
  });

  test.each([Buffer.from('<svg/>'), IMAGE.subarray(0, -5), Buffer.alloc(0)])(
    'what is not a whole PNG goes nowhere (%#)',
    async (bytes) => {
      const { call, folder, world } = await openDemoWorld();
      for (const name of ['share.save', 'share.upload'])
        await expect(call(name, asInput(bytes))).rejects.toThrow(/not a whole PNG/);
      expect([world.requests, readdirSync(folder).filter((name) => name.endsWith('.png'))]).toEqual([[], []]);
    },
  );

  test('the demo takes an upload, and with no service the error says so', async () => {
    const { call } = await openDemoWorld();
    expect((await call('share.upload', asInput(IMAGE))).imageId).toMatch(/^[\da-f]{32}$/);
    await expect(openTestCore({ fetch: null }).call('share.upload', asInput(IMAGE))).rejects.toThrow(
      'No sharing service is configured.',
    );
  });
});
