import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { waterTemperature, windSpeed } from '#main/demo/conditions.ts';
import { currentsOf } from '#main/demo/forecast/currents.ts';
import { answerForecast } from '#main/demo/forecast/routes.ts';
import { CELL, readBetween } from '#main/demo/forecast/sheet.ts';
import { temperatureOf } from '#main/demo/forecast/temperature.ts';
import { terrainOf } from '#main/demo/forecast/terrain.ts';
import { windAt } from '#main/demo/forecast/wind.ts';
import { LAKES } from '#main/demo/lakes.ts';
import { NOON } from '../../support/core.ts';

const MODELS = { superior: 'lsofs', michigan: 'lmhofs', huron: 'lmhofs', erie: 'leofs', ontario: 'loofs' };
const SITES = LAKES.filter(({ name }) => MODELS[name]).flatMap((lake) =>
  lake.basins.map(([longitude, latitude], seed) => ({ lake, longitude, latitude, seed })),
);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const onWater = (terrain, layer) => layer.filter((_, cell) => terrain.wet[cell]);

describe.for(['02-10', '04-05', '05-25', '07-15', '10-05', '12-25'])('on 2026-%s', (day) => {
  const time = Date.parse(`2026-${day}T08:00Z`);
  const [superior, erie] = [terrainOf('lsofs'), terrainOf('leofs')];

  test('the water has degrees of structure, is never frozen, and changes gently', () => {
    const [north, south] = [superior, erie].map((terrain) => onWater(terrain, temperatureOf(terrain, time)));
    for (const celsius of [north.toSorted(), south.toSorted()]) {
      expect(celsius.at(-1) - celsius[0]).toBeGreaterThan(2.5);
      expect(celsius[0]).toBeGreaterThan(0);
    }
    expect(mean(north)).toBeLessThan(mean(south) + 0.1);
    const later = onWater(erie, temperatureOf(erie, time + 2 * HOUR));
    expect(mean(later.map((value, cell) => Math.abs(value - south[cell])))).toBeLessThan(0.2);
  });

  test('currents have jets, and stay under 0.6 m/s', () => {
    const { u, v } = currentsOf(superior, time);
    const speeds = onWater(
      superior,
      u.map((east, cell) => Math.hypot(east, v[cell])),
    ).sort();
    expect(speeds[speeds.length >> 1]).toSatisfy((median) => median > 0.05 && median < 0.3);
    expect(speeds.at(-1)).toSatisfy((fastest) => fastest > 0.3 && fastest < 0.6);
  });

  test('the fields roughly agree with the buoys', () => {
    const fields = new Map(
      [...new Set(Object.values(MODELS))].map((model) => [model, temperatureOf(terrainOf(model), time)]),
    );
    const temperatureErrors = SITES.map((site) => {
      const model = MODELS[site.lake.name];
      const terrain = terrainOf(model);
      const [column, row] = [(site.longitude - terrain.west) / CELL, (site.latitude - terrain.south) / CELL];
      return Math.abs(readBetween(terrain, fields.get(model), column, row) - waterTemperature(site, time, 0));
    });
    const windErrors = SITES.map((site) =>
      Math.abs(Math.hypot(...windAt(time)(site.longitude, site.latitude)) - windSpeed(site, time)),
    );
    expect(mean(temperatureErrors)).toBeLessThan(2.5);
    expect(mean(windErrors)).toBeLessThan(3);
  });
});

describe('the services', () => {
  const ask = (path, now = NOON) =>
    answerForecast({ url: new URL(path, 'http://demo.invalid'), now, body: '' });
  const file = '/thredds/dodsC/NOAA/LEOFS/MODELS/2026/07/15/leofs.t06z.20260715.regulargrid.f006.nc';
  const slab = encodeURI('[0][0][0:5:350][0:5:970]');

  test('a run appears two and a half hours after its start, and then never changes', async () => {
    const at = (now) => ask(`${file}.dods?temp${slab}`, now);
    expect((await at(NOON - 4 * HOUR)).status).toBe(404);
    const [first, second] = [await at(NOON - 3.5 * HOUR), await at(NOON + DAY)];
    expect([first.status, first.body.equals(second.body)]).toEqual([200, true]);
  });

  test.for([
    [`${file}.dods?temp[0][0][0:5:350][0:5:970]`, 400],
    [`${file}.dods?salt${slab}`, 400],
    [`${file}.dods?${encodeURI('mask[0:5:9999][0]')}`, 400],
    [`${file}.dods?${encodeURI('mask[0:0:9][0]')}`, 400],
    [`${file.replace('f006', 'f121')}.dds`, 404],
    ['/forecast-files/2026/07/15/12/leofs-temp.pbf', 200],
    ['/forecast-files/2026/07/15/13/leofs-temp.pbf', 403],
    ['/forecast-files/2026/07/15/12/leofs-temp.png', 403],
  ])('%s gets %i', async ([path, status]) => {
    expect((await ask(path)).status).toBe(status);
  });

  test.for([
    ['TIME=2026-07-15T06:00:00Z', 'image/tiff'],
    ['TIME=2026-07-15T04:00:00Z', 'text/xml'],
    ['TIME=2026-07-15T04:00:00Z&DIM_REFERENCE_TIME=2026-07-15T00:00:00Z', 'image/tiff'],
    ['TIME=2026-07-15T12:00:00Z&DIM_REFERENCE_TIME=2026-07-15T12:00:00Z', 'text/xml'],
    ['TIME=2026-07-14T04:00:00Z&DIM_REFERENCE_TIME=2026-07-14T00:00:00Z', 'text/xml'],
  ])('GeoMet keeps a day of runs, and takes the newest unless told: %s gets %s', async ([when, type]) => {
    const query =
      'SERVICE=WCS&REQUEST=GetCoverage&FORMAT=image/tiff&COVERAGEID=RDPS_10km_WindSpeed_10m' +
      '&SUBSET=long(-83,-81)&SUBSET=lat(41,43)&SCALESIZE=long(2),lat(2)';
    expect((await ask(`/geomet?${query}&${when}`)).type).toBe(type);
  });

  test('GeoMet reports an error as XML with status 200', async () => {
    const reply = await ask('/geomet?SERVICE=WCS&REQUEST=GetCoverage&COVERAGEID=RDPS_10km_WindSpeed_10m');
    expect(reply).toMatchObject({ status: 200, type: 'text/xml', body: expect.stringContaining('"format"') });
  });
});
