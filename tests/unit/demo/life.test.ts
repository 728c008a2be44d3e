import { afterAll, describe, expect, test } from 'vitest';
import { DAY, formatUtc, formatUtcDay, HOUR } from '#shared/time/time.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { FLEET } from '#main/demo/fleet.ts';
import { storiedFleet } from '#main/demo/life/story.ts';

const WATER = 'sea_surface_temperature';
let now = 0;
const portal = await startDemoPortal({ clock: () => now });
afterAll(portal.close);

async function get(at, url) {
  now = at;
  return (await fetch(url)).json();
}
const api = (at, path) => get(at, `${portal.services.api}/${path}`);

async function table(at, datasetId, columns, start, end) {
  now = at;
  const query = `${columns.join(',')}&time>=${formatUtc(start)}&time<${formatUtc(end)}`;
  const response = await fetch(`${portal.services.erddap}/tabledap/obs_${datasetId}.json?${query}`);
  return response.status === 404 ? { rows: [] } : (await response.json()).table;
}

async function info(at, datasetId) {
  return (await get(at, `${portal.services.erddap}/info/obs_${datasetId}/index.json`)).table.rows;
}

const parameterId = (datasetId, name) =>
  FLEET[datasetId - 1].sensors.find((sensor) => sensor.name === name).parameterId;

/** Oldest first. */
async function observations(at, datasetId, name, start, end) {
  const days = `startDate=${formatUtcDay(start)}&endDate=${formatUtcDay(end)}`;
  const reply = await api(
    at,
    `v1/obs?obsDatasetId=${datasetId}&parameterId=${parameterId(datasetId, name)}&${days}`,
  );
  return reply[0].parameters[0].observations.reverse();
}

async function latest(at, datasetId, name) {
  const { parameters } = (await api(at, 'v2/obs-latest')).find((each) => each.obs_dataset_id === datasetId);
  return parameters.find((each) => each.parameter_id === parameterId(datasetId, name)).observations[0];
}

const listed = async (at, datasetId, name) =>
  (await api(at, 'v1/parameters')).find((each) => each.parameter_id === parameterId(datasetId, name));
const valuesOf = (list) => list.map(({ value }) => value);

describe.each([2026, 2031])('in %i', (year) => {
  const june = (day) => Date.UTC(year, 5, day);
  // A quarter's changes are made between these.
  const [before, after] = [june(40), june(45)];

  test('values are corrected weeks later, and until then the API and the archive agree', async () => {
    const read = async (at) => (await table(at, 64, [WATER], june(2), june(3))).rows.flat();
    const [early, late] = [await read(june(4)), await read(before)];
    expect(valuesOf(await observations(june(4), 64, WATER, june(2), june(3)))).toEqual(early);
    expect(early.map((value, i) => (value - late[i]).toFixed(1))).toEqual(late.map(() => '0.8'));
  });

  test('a stuck sensor and one out of the water are failed late', async () => {
    const read = async (at, day) =>
      (await table(at, 64, [WATER, `${WATER}_aggregate_test`], june(day), june(day + 1))).rows;
    const [stuck, ashore] = [await read(june(24), 13), await read(june(24), 22)];
    expect(new Set(stuck.map(String))).toEqual(new Set([`${stuck[0][0]},2`]));
    expect(await read(before, 13)).toEqual(stuck.map(([value]) => [value, 4]));
    expect(await read(before, 22)).toEqual(ashore.map(([value]) => [value, 4]));
    const kelvins = ashore.map(([value]) => value);
    expect(Math.max(...kelvins) - Math.min(...kelvins)).toBeGreaterThan(2);
  });

  test('an archive fills a hole, withdraws a day and reaches further back', async () => {
    const count = async (at, day) => (await table(at, 70, ['time'], june(day), june(day + 1))).rows.length;
    expect([await count(june(20), 8), await count(after, 8)]).toEqual([0, 48]);
    expect([await count(june(60), 50), await count(june(90), 50)]).toEqual([48, 0]);
    const first = async (at) =>
      Date.parse((await info(at, 70)).find((row) => row[2] === 'time_coverage_start')[4]);
    expect((await first(june(20))) - (await first(after))).toBeCloseTo(5 * DAY, -8);
  });

  test('a string is rehung and its mooring moved, and earlier rows stay as they were', async () => {
    const name = 'sea_water_temperature_4';
    const depths = async (at) => [(await listed(at, 68, name)).depth, (await latest(at, 68, name)).depth];
    expect([await depths(before), await depths(after)]).toEqual([
      [17, 17],
      [15, 15],
    ]);
    const read = async (at, start) =>
      (await table(at, 68, ['longitude', 'latitude', name], start, start + DAY)).rows;
    expect(await read(after, before - 2 * DAY)).toEqual(await read(before, before - 2 * DAY));
    const place = async (at) => (await api(at, 'v1/obs-datasets.geojson')).features[67].geometry.coordinates;
    expect(await place(after)).not.toEqual(await place(before));
    for (const at of [before, after])
      expect((await read(at, at - DAY))[0].slice(0, 2)).toEqual(await place(at));
  });

  test('depth columns come and go', async () => {
    const hasDepths = async (at) =>
      (await info(at, 69)).some((row) => row[1] === 'sea_water_temperature_1_depth');
    expect([await hasDepths(before), await hasDepths(after)]).toEqual([false, true]);
  });

  test('a sensor keeps its id and its values under a new name', async () => {
    expect((await listed(before, 74, WATER)).parameter_name).toBe('intake_temperature');
    expect((await listed(after, 74, WATER)).parameter_name).toBe(WATER);
    const read = async (at, name) => (await table(at, 74, [name], june(1), june(2))).rows;
    expect(await read(before, 'intake_temperature')).toEqual(await read(after, WATER));
  });

  test('units change in the archive and in the portal, and the values with them', async () => {
    const read = (at) => table(at, 71, ['air_temperature'], june(1), june(2));
    const [celsius, kelvin] = [await read(before), await read(after)];
    expect([celsius.columnUnits, kelvin.columnUnits]).toEqual([['degree_C'], ['K']]);
    expect(kelvin.rows[0][0] - celsius.rows[0][0]).toBeCloseTo(273.15);

    const name = 'dew_point_temperature';
    const said = async (at) => [
      (await api(at, 'v1/parameter-configurations')).find((each) => each.standard_name === name)
        .canonical_unit_id,
      (await latest(at, 71, name)).value > 200,
      (await observations(at, 71, name, june(30), june(31)))[0].value > 200,
    ];
    expect([await said(before), await said(after)]).toEqual([
      ['celsius', false, false],
      ['kelvin', true, true],
    ]);
  });

  test('one buoy sends bad values every week', async () => {
    const columns = ['time', 'latitude', WATER, `${WATER}_aggregate`];
    const { rows } = await table(june(20), 77, columns, june(3), june(17));
    const sent = await observations(june(20), 77, WATER, june(3), june(17));
    for (const values of [rows.map((row) => row[2]), valuesOf(sent)])
      expect(values).toEqual(expect.arrayContaining([0, 9999]));
    for (const latitudes of [rows.map((row) => row[1]), sent.map(({ latitude }) => latitude)])
      expect(latitudes).toContain(0);
    const twice = rows.flatMap((row, i) =>
      row[0] === rows[i - 1]?.[0] ? [[rows[i - 1][3] === 4, row[3] === 4]] : [],
    );
    expect(twice.toSorted()).toEqual([
      [false, true],
      [true, false],
    ]);
    expect(1000 * (await latest(june(20), 77, 'wind_speed')).timestamp).toBeGreaterThan(
      Date.UTC(year + 20, 0),
    );
  });

  test('failed values are spikes, in the API as in the archive', async () => {
    const { rows } = await table(
      june(20),
      102,
      ['time', WATER, `${WATER}_aggregate_test`],
      june(1),
      june(19),
    );
    expect(valuesOf(await observations(june(20), 102, WATER, june(1), june(19)))).toEqual(
      rows.map((row) => row[1]),
    );
    const failed = rows.filter((row) => row[2] === 4);
    expect(failed.length).toBeGreaterThan(3);
    const calm = (time) => rows.findLast((row) => row[0] < time && row[2] !== 4)[1];
    for (const [time, value] of failed) expect(value - calm(time)).toBeGreaterThan(10);
    expect(await latest(Date.parse(failed[0][0]), 102, WATER)).toMatchObject({
      qartod: 4,
      value: failed[0][1],
    });
  });

  test('the rest of the fleet is left alone', () => {
    const changed = storiedFleet(june(1) + HOUR).filter((platform, index) => platform !== FLEET[index]);
    expect(changed.map(({ datasetId }) => datasetId)).toEqual([64, 68, 69, 70, 71, 74, 75, 77]);
  });
});
