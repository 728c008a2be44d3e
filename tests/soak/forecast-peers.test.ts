// The forecast readers and the demo share an author, so here each meets someone else's implementation.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { sampleGrid } from '#shared/domain/forecast.ts';
import { parseGeoTiff } from '#core/features/forecast/formats/geotiff.ts';
import { windAt } from '#main/demo/forecast/wind.ts';
import { NOON, openDemoWorld, openTestCore, tempFolder } from '../support/core.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';

const PEER = 'tests/soak/forecast_peer.py';
const run = promisify(execFile);

describe('pydap', () => {
  const problem = pythonProblem('pydap.client', 'pydap.handlers.lib');
  beforeEach(({ skip }) => skip(problem !== null, problem));

  test("the core reads pydap's server, stepping back to the run that it has", async () => {
    const server = spawn(PYTHON, [PEER, 'serve'], { stdio: ['ignore', 'pipe', 'ignore'] });
    const exited = once(server, 'exit');
    onTestFinished(async () => {
      server.kill();
      await exited;
    });
    const [port] = await once(server.stdout, 'data');
    const services = { api: 'http://portal.invalid/api', ofs: `http://127.0.0.1:${Number(port)}` };
    const { call } = openTestCore({ services, clock: () => NOON });
    const gridOf = async (field) => (await call('forecast.frame', { field, lake: 'erie', time: NOON })).grid;
    const [temperature, current] = [await gridOf('temperature'), await gridOf('current')];

    for (const [x, y] of [
      [-82.5, 41.8],
      [-81.21, 42.63],
      [-79.77, 42.31],
    ]) {
      const [u, v] = [0.3 * (y - 42), -0.1 * (x + 81)];
      expect(sampleGrid(temperature, x, y).value).toBeCloseTo(20 + (x + 81) + 3 * (y - 42), 3);
      expect(sampleGrid(current, x, y)).toEqual({
        value: expect.closeTo(Math.hypot(u, v), 3),
        toward: expect.closeTo(((Math.atan2(u, v) * 180) / Math.PI + 360) % 360, 1),
      });
    }
    expect(sampleGrid(temperature, -83.3, 42.8)).toBeNull();
  });

  test("pydap's client reads the same temperature from the demo as the core does", async () => {
    const { portal, call } = await openDemoWorld();
    const file = 'dodsC/NOAA/LEOFS/MODELS/2026/07/15/leofs.t06z.20260715.regulargrid.f006.nc';
    const { stdout } = await run(PYTHON, [PEER, 'read', `${portal.services.ofs}/${file}`]);
    const { Longitude, Latitude, temp } = JSON.parse(stdout);
    const { grid } = await call('forecast.frame', { field: 'temperature', lake: 'erie', time: NOON });
    expect(sampleGrid(grid, Longitude, Latitude).value).toBeCloseTo(temp, 3);
  });
});

describe('GDAL', () => {
  const translate = [join(dirname(PYTHON), 'gdal_translate'), 'gdal_translate'].find(
    (command) => spawnSync(command, ['--version']).status === 0,
  );
  beforeEach(({ skip }) => skip(!translate, 'needs gdal_translate, beside SEICHE_PYTHON or on the path'));

  test.for([
    '-co COMPRESS=NONE',
    '-co COMPRESS=DEFLATE -co PREDICTOR=3',
    '-co COMPRESS=LZW -co TILED=YES',
    '-co ENDIANNESS=BIG',
    '-ot Float64',
    '-mo AREA_OR_POINT=Point',
  ])('the core reads a GeoTIFF written with %s', async (flags) => {
    const [text, tiff] = ['in.asc', 'out.tif'].map((name) => join(tempFolder(), name));
    const header = 'ncols 3\nnrows 2\nxllcorner -90\nyllcorner 44\ncellsize 0.5\nNODATA_value -9999\n';
    writeFileSync(text, `${header}1.5 2 3\n4 5 -9999\n`);
    await run(translate, ['-a_srs', 'EPSG:4326', ...flags.split(' '), text, tiff]);
    expect(await parseGeoTiff(readFileSync(tiff))).toEqual({
      ...{ west: -89.75, south: 44.25, east: -88.75, north: 44.75, width: 3, height: 2 },
      values: Float32Array.of(4, 5, NaN, 1.5, 2, 3),
      flow: null,
    });
  });

  test("GDAL finds the demo's wind in its place", async () => {
    const { portal } = await openDemoWorld();
    const query =
      'SERVICE=WCS&REQUEST=GetCoverage&FORMAT=image/tiff&COVERAGEID=RDPS_10km_WindSpeed_10m' +
      '&SUBSET=long(-90,-80)&SUBSET=lat(42,48)&SCALESIZE=long(5),lat(3)&TIME=2026-07-15T12:00:00Z';
    const [tiff, text] = ['in.tif', 'out.xyz'].map((name) => join(tempFolder(), name));
    writeFileSync(tiff, await (await fetch(`${portal.services.geomet}?${query}`)).bytes());
    await run(translate, [tiff, text]);
    const rows = readFileSync(text, 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split(' ').map(Number));
    expect(rows).toHaveLength(15);
    for (const [x, y, speed] of rows) expect(speed).toBeCloseTo(Math.hypot(...windAt(NOON)(x, y)), 4);
  });
});
