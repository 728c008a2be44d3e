import * as fc from 'fast-check';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DAY, formatUtc, formatUtcDay, HOUR, MINUTE } from '#shared/time/time.ts';
import { archiveShape } from '#main/demo/archive/shapes.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import type { Fault } from '#main/demo/faults.ts';
import { FLEET } from '#main/demo/fleet.ts';

type Cell = string | number | null;
type Fields = Record<string, Cell>;
type Info = Record<string, Record<string, string>>;

const NOW = Date.UTC(2026, 6, 15, 12);
const WEEK_AGO = Date.UTC(2026, 6, 8);
const ARCHIVED = FLEET.filter((platform) => archiveShape(platform));

const portal = await startDemoPortal({ clock: () => NOW, fleetAt: () => FLEET });
afterAll(portal.close);

function tablePath(datasetId: number, columns: string[], start = WEEK_AGO, end = start + DAY): string {
  const parts = [columns.join(','), `time>=${formatUtc(start)}`, `time<${formatUtc(end)}`];
  return `tabledap/obs_${datasetId}.json?${parts.map(encodeURIComponent).join('&')}`;
}

function ask(path: string): Promise<Response> {
  return fetch(`${portal.services.erddap}/${path}`);
}

async function api<T>(path: string): Promise<T> {
  return (await fetch(`${portal.services.api}/${path}`)).json();
}

async function rows(path: string): Promise<Fields[]> {
  const { table } = await (await ask(path)).json();
  return table.rows.map((row: Cell[]) =>
    Object.fromEntries(row.map((cell, i) => [table.columnNames[i], cell])),
  );
}

async function info(datasetId: number): Promise<Info> {
  const { table } = await (await ask(`info/obs_${datasetId}/index.json`)).json();
  const variables: Info = { NC_GLOBAL: {} };
  for (const [rowType, variable, attribute, type, value] of table.rows) {
    if (rowType === 'variable') variables[variable] = { type };
    else variables[variable][attribute] = value;
  }
  return variables;
}

async function listed(datasetId: number): Promise<Fields[]> {
  const parameters = await api<Fields[]>('v1/parameters');
  return parameters.filter(({ platform_id }) => platform_id === FLEET[datasetId - 1].platformId);
}

test('every info page says it is simulated, links only real columns, and agrees with allDatasets', async () => {
  const all = await rows('tabledap/allDatasets.json');
  expect(all.map(({ datasetID }) => datasetID)).toEqual(ARCHIVED.map(({ datasetId }) => `obs_${datasetId}`));
  for (const [index, platform] of ARCHIVED.entries()) {
    const { NC_GLOBAL, ...variables } = await info(platform.datasetId);
    expect(NC_GLOBAL).toEqual({
      title: expect.stringContaining('simulated'),
      institution: expect.stringContaining('simulated'),
      license: expect.stringContaining('simulated'),
      cdm_data_type: archiveShape(platform).cdmDataType,
      featureType: NC_GLOBAL.cdm_data_type,
      time_coverage_start: all[index].minTime,
      time_coverage_end: all[index].maxTime,
    });
    expect(
      variables.time.actual_range.split(', ').map((seconds) => formatUtc(1000 * Number(seconds))),
    ).toEqual([all[index].minTime, all[index].maxTime]);
    if (platform.collectedAt) expect(Date.parse(NC_GLOBAL.time_coverage_start)).toBe(platform.collectedAt);
    else expect(NC_GLOBAL.time_coverage_start).toMatch(platform.isSeasonal ? /^2015-04/ : /^2015-01/);
    const links = Object.values(variables).flatMap(
      (variable) => variable.ancillary_variables?.split(' ') ?? [],
    );
    expect(links.filter((name) => !(name in variables))).toEqual([]);
  }
});

test('an archive ends 90 minutes ago, or when its platform fell silent', async () => {
  const lastTime = async (datasetId: number): Promise<Cell> =>
    (await rows(tablePath(datasetId, ['time'], NOW - 60 * DAY, NOW + DAY))).at(-1).time;
  expect(await lastTime(1)).toBe(formatUtc(NOW - 90 * MINUTE));
  expect(await lastTime(4)).toBe(formatUtc(NOW - 50 * DAY - 12 * HOUR));
});

test('a table has the columns asked for, in a half-open window, or all if none are named', async () => {
  const { table } = await (await ask(tablePath(1, ['wind_speed', 'time', 'wind_speed_aggregate']))).json();
  expect(table).toMatchObject({
    columnNames: ['wind_speed', 'time', 'wind_speed_aggregate'],
    columnTypes: ['double', 'String', 'int'],
    columnUnits: ['m s-1', 'UTC', null],
  });
  expect([table.rows[0][1], table.rows.at(-1)[1]]).toEqual(['2026-07-08T00:00:00Z', '2026-07-08T23:50:00Z']);
  expect(await rows('tabledap/obs_1.json?time&time%3E2026-07-08&time%3C=2026-07-08T00:10Z')).toEqual([
    { time: '2026-07-08T00:10:00Z' },
  ]);
  const [row] = await rows(tablePath(1, []));
  expect(['NC_GLOBAL', ...Object.keys(row)]).toEqual(Object.keys(await info(1)));
});

test('rows ascend, with the times, positions and values that the API gives', async () => {
  const active = ARCHIVED.filter(({ silence, kit }) => silence === 0 && kit.interval < DAY);
  const examples = [1, 8, 66].map((datasetId): [number, number] => [datasetId, 0]);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...active.map(({ datasetId }) => datasetId)),
      fc.nat(),
      async (datasetId, slot) => {
        const { sensors } = FLEET[datasetId - 1];
        const { name, parameterId } = sensors[slot % sensors.length];
        const days = `startDate=${formatUtcDay(WEEK_AGO)}&endDate=${formatUtcDay(WEEK_AGO + DAY)}`;
        const [{ parameters }] = await api<{ parameters: { observations: Fields[] }[] }[]>(
          `v1/obs?obsDatasetId=${datasetId}&parameterId=${parameterId}&${days}`,
        );
        const expected = parameters[0].observations
          .map(({ timestamp, value, ...position }) => ({ ...position, time: `${timestamp}Z`, [name]: value }))
          .toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time));
        expect(await rows(tablePath(datasetId, ['time', 'latitude', 'longitude', name]))).toEqual(expected);
      },
    ),
    { numRuns: 40, examples },
  );
});

test.each([
  ['older', 1, '', 'm s-1', 'degree'],
  ['newer', 2, '_test', 'm/s', '°'],
])('the %s schema has its own flag names and units', async (schema, datasetId, suffix, speed, bearing) => {
  const variables = await info(datasetId);
  const flags = ['aggregate', 'gross_range', 'spike', 'flat_line', 'rate_of_change'].map(
    (name) => `wind_speed_${name}${suffix}`,
  );
  expect(archiveShape(FLEET[datasetId - 1]).schema).toBe(schema);
  expect(variables.wind_speed).toMatchObject({ units: speed, ancillary_variables: flags.join(' ') });
  expect(variables.wind_from_direction.units).toBe(bearing);
  expect(flags.map((name) => variables[name].flag_values)).toEqual(flags.map(() => '1, 2, 3, 4, 9'));
});

test('flags are mostly 2, sometimes absent, and the roll-up is the worst of the tests', async () => {
  const flags = (await info(1)).wind_speed.ancillary_variables.split(' ');
  const month = await rows(tablePath(1, ['wind_speed', ...flags], Date.UTC(2018, 5), Date.UTC(2018, 6)));
  const share = (flag: Cell): number => month.filter((row) => row[flags[0]] === flag).length / month.length;
  expect(share(2)).toBeGreaterThan(0.75);
  expect(share(1)).toBeGreaterThan(0.05);
  for (const flag of [3, 4, null]) expect(share(flag)).toSatisfy((part: number) => part > 0 && part < 0.03);
  for (const row of month) {
    const [rollUp, ...results] = flags.map((name) => row[name]);
    expect(rollUp).toBe([4, 3, 1, 2, null].find((flag) => results.includes(flag)));
    expect(row.wind_speed).toBeTypeOf('number');
  }
});

test('an older string gives its depth in each row, and it has changed', async () => {
  const columns = ['sea_water_temperature_1_depth'];
  expect((await rows(tablePath(1, columns)))[0]).toEqual({ [columns[0]]: 3 });
  expect((await rows(tablePath(1, columns, Date.UTC(2018, 5))))[0]).toEqual({ [columns[0]]: 3.5 });
});

test.each([
  [1, 'per-row', 3],
  [18, 'portal-only', 3],
  [34, 'nowhere', null],
])('dataset %i has string depths %s', async (datasetId, stringDepths, depth) => {
  expect(archiveShape(FLEET[datasetId - 1]).stringDepths).toBe(stringDepths);
  expect('sea_water_temperature_1_depth' in (await info(datasetId))).toBe(stringDepths === 'per-row');
  expect((await listed(datasetId))[1]).toMatchObject({ parameter_name: 'sea_water_temperature_1', depth });
  const latest = await api<Fields[]>('v2/obs-latest');
  expect(latest.find(({ obs_dataset_id }) => obs_dataset_id === datasetId)).toHaveProperty(
    'parameters.1.observations.0.depth',
    depth,
  );
});

test('only the eastward current links to the depth of both', async () => {
  const depth = 'sea_water_velocity_1_depth_fixed_depth';
  const variables = await info(18);
  expect(variables.eastward_sea_water_velocity.ancillary_variables.split(' ')).toContain(depth);
  expect(variables.northward_sea_water_velocity.ancillary_variables).not.toContain(depth);
  expect((await rows(tablePath(18, [depth])))[0]).toEqual({ [depth]: 3 });
});

test.each([66, 89])('profiler %i has a row for each depth', async (datasetId) => {
  expect(FLEET[datasetId - 1]).toMatchObject({ event: 'activated', silence: 0 });
  expect((await info(datasetId)).NC_GLOBAL.cdm_data_type).toBe('TimeSeriesProfile');
  expect(await listed(datasetId)).toMatchObject(Array(2).fill({ profiling: true, depth: null }));
  const day = await rows(tablePath(datasetId, ['time', 'depth', 'sea_water_temperature']));
  const cast = day.filter(({ time }) => time === day[0].time);
  expect(cast.map(({ depth }) => depth)).toEqual([1, 3, 6, 10, 15, 20]);
  expect(cast[0].sea_water_temperature).toBeGreaterThan(Number(cast[5].sea_water_temperature));
});

test('a glider moves from row to row, and a buoy does not', async () => {
  const places = async (datasetId: number): Promise<number> =>
    new Set((await rows(tablePath(datasetId, ['latitude']))).map(({ latitude }) => latitude)).size;
  expect(await places(8)).toBeGreaterThan(5);
  expect(await places(1)).toBe(1);
});

test.each([11, 24])('dataset %i has columns that the portal does not list', async (datasetId) => {
  const names = ['turbidity', 'Temp0', 'fluorometer_signal', 'logger_status'];
  const variables = await info(datasetId);
  expect(names.map((name) => variables[name])).toEqual([
    { type: 'double', standard_name: 'sea_water_turbidity', units: 'NTU' },
    { type: 'double', units: 'degree_C' },
    { type: 'double', units: 'glimmers' },
    { type: 'String' },
  ]);
  expect((await listed(datasetId)).filter((row) => names.includes(String(row.parameter_name)))).toEqual([]);
  const [row] = await rows(tablePath(datasetId, names));
  expect(Object.values(row).map((cell) => typeof cell)).toEqual(['number', 'number', 'number', 'string']);
});

test("an echo sounder's depth does not make a profile", async () => {
  expect((await info(115)).NC_GLOBAL.featureType).toBe('TimeSeries');
  const day = await rows(tablePath(115, ['time', 'depth']));
  expect(new Set(day.map(({ time }) => time)).size).toBe(day.length);
  for (const { depth } of day) expect(depth).toSatisfy((meters: number) => meters >= 19.8 && meters <= 20.3);
});

test("one buoy's flags are on Argo's scale", async () => {
  const variables = await info(121);
  const { flag_values, flag_meanings } = variables[variables.wind_speed.ancillary_variables];
  const meaningOf = (flag: Cell): string =>
    flag_meanings.split(' ')[flag_values.split(', ').indexOf(String(flag))];
  const month = await rows(tablePath(121, ['wind_speed_qc'], NOW - 30 * DAY, NOW));
  expect(month.map((row) => meaningOf(row.wind_speed_qc))).toEqual(
    expect.arrayContaining(['no_qc_performed', 'good_data', 'bad_data']),
  );
});

test('one string has 84 depths', async () => {
  const string = (await listed(126)).filter((row) => row.standard_name === 'sea_water_temperature');
  expect(new Set(string.map(({ depth }) => depth)).size).toBe(84);
});

test("replies are dated by the demo's clock", async () => {
  expect((await ask('info/obs_1/index.json')).headers.get('date')).toBe('Wed, 15 Jul 2026 12:00:00 GMT');
});

test('an active buoy can have no archive', () => {
  expect(FLEET[12]).toMatchObject({ event: 'activated', silence: 0, kit: { type: 'moored_buoy' } });
  expect(archiveShape(FLEET[12])).toBeNull();
});

test.each([
  [404, 'Currently unknown datasetID=obs_13', 'info/obs_13/index.json'],
  [404, 'Currently unknown datasetID=obs_999', tablePath(999, ['time'])],
  [404, 'no matching results. (nRows = 0)', tablePath(1, ['time'], WEEK_AGO + 1, WEEK_AGO + MINUTE)],
  [404, 'no matching results. (time is outside', tablePath(1, ['time'], Date.UTC(2014, 0))],
  [404, 'does not serve', 'tabledap/obs_1.csv'],
  [400, 'Unrecognized variable=\\"luck\\"', tablePath(1, ['time', 'luck'])],
  [400, 'listed twice', tablePath(1, ['time', 'time'])],
  [400, 'Unrecognized constraint variable=\\"time%3E\\"', 'tabledap/obs_1.json?time&time%253E=2026-07-01'],
  [400, 'only ISO 8601 bounds', 'tabledap/obs_1.json?time&time%3E=yesterday'],
  [400, 'percent-encoding', 'tabledap/obs_1.json?%zz'],
  [413, 'too much data', 'tabledap/obs_1.json'],
  [413, 'too much data', tablePath(66, [], Date.UTC(2016, 0), Date.UTC(2020, 0))],
])('%i %s', async (status, marker, path) => {
  const response = await ask(path);
  const text = await response.text();
  expect([response.status, response.headers.get('content-type')]).toEqual([
    status,
    'text/plain;charset=UTF-8',
  ]);
  expect(text).toMatch(new RegExp(`^Error \\{\\n {4}code=${status};\\n {4}message=".*";\\n\\}\\n$`));
  expect(text).toContain(marker);
});

test('only the part of a window that has data counts toward the limit', async () => {
  expect((await ask(tablePath(1, [], WEEK_AGO, Date.UTC(2100, 0)))).status).toBe(200);
});

test('faults spoil archive replies too', async () => {
  let current: Fault;
  const faulty = await startDemoPortal({ clock: () => NOW, faultFor: () => current });
  onTestFinished(faulty.close);
  const spoiled = (fault: Fault): Promise<Response> => {
    current = fault;
    return fetch(`${faulty.services.erddap}/${tablePath(1, ['time', 'wind_speed'])}`);
  };
  expect((await spoiled('server-error')).status).toBe(500);
  await expect((await spoiled('cut-cleanly')).json()).rejects.toThrow(SyntaxError);
  expect(await (await spoiled('empty')).json()).toHaveProperty('table.rows', []);
  expect(await (await spoiled('malformed-record')).json()).toHaveProperty('table.rows.0.0', '?');
});
