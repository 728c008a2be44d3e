import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { readCsv, resourcesIn, valuesIn } from '../../support/files.ts';
import { seiche } from '../../support/processes.ts';
import {
  lacksRecordings,
  marquetteNewest,
  marquetteValues,
  NO_RECORDINGS,
  REPLAY_FAULTS,
  startReplay,
} from '../../support/replay.ts';

let replay, intercept, folder;

beforeAll(async () => {
  if (!lacksRecordings) replay = await startReplay({ intercept: (request) => intercept?.(request) });
});
afterAll(() => replay?.close());
beforeEach(({ skip }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  intercept = undefined;
  folder = tempFolder();
});

const run = (args, env?) => seiche([...args, '--api-url', replay.apiUrl, '--data-dir', folder], env);
const json = async (...args) => JSON.parse((await run([...args, '--json'])).stdout);
const download = async (args, env?) =>
  (await run(['download', 'spot-1360', '--out', join(folder, 'out'), ...args], env)).stdout.trim();
const newest = () => new Date(marquetteNewest(replay)).toISOString().replace('.000', '');

test('platforms syncs first, and lists all 227', async () => {
  const platforms = await json('platforms');
  expect(platforms).toHaveLength(227);
  expect(platforms.find(({ obs_dataset_id }) => obs_dataset_id === 139)).toEqual({
    platform: 'SPOT-1360',
    obs_dataset_id: 139,
    source: 'glos',
    name: 'Marquette',
    type: 'moored_buoy',
    lake: 'superior',
    status: 'activated',
    latitude: 46.59825,
    longitude: -87.37195,
    latest_utc: newest(),
  });
  expect(await json('platforms', '--lake', 'Lake Erie')).toEqual(
    platforms.filter(({ lake }) => lake === 'erie'),
  );
});

test('latest gives canonical values in JSON, and metric ones to read', async () => {
  const [water, ...others] = await json('latest', 'obs_139');
  expect(others).toHaveLength(9);
  expect(water).toEqual({
    time_utc: marquetteValues(replay)
      .findLast((line) => line.startsWith('sea_surface_temperature '))
      .split(' ')[1],
    platform: 'SPOT-1360',
    obs_dataset_id: 139,
    latitude: 46.59825,
    longitude: -87.37195,
    parameter: 'sea_surface_temperature',
    standard_name: 'sea_water_temperature',
    depth_m: 0,
    value: 283.96999999999997,
    unit: 'K',
    qartod: 2,
  });
  expect((await run(['latest', 'Spot-1360'])).stdout).toMatch(/Water temperature +Surface +10\.82 °C/);
});

test.each([
  ['long', 'America/Chicago'],
  ['wide', 'Pacific/Kiritimati'],
])('a %s canonical CSV holds exactly the 388 recorded values, under TZ=%s', async (layout, TZ) => {
  const values = valuesIn(await download(['--layout', layout, '--units', 'canonical'], { TZ }));
  expect(values).toHaveLength(388);
  expect(values).toEqual(marquetteValues(replay));
});

test('the default is wide and metric, and the data package describes it', async () => {
  const path = await download([]);
  const rows = readCsv(path);
  expect(rows.findLast((row) => row['sea_surface_temperature (°C)'])).toMatchObject({
    'sea_surface_temperature (°C)': '10.82',
    sea_surface_temperature_depth_m: '0',
  });
  expect(rows.at(-1)).toMatchObject({ time_utc: newest(), 'wind_speed (m/s)': '7.2' });

  const [resource] = resourcesIn(join(folder, 'out'));
  expect(resource).toMatchObject({
    path: basename(path),
    hash: `sha256:${createHash('sha256').update(readFileSync(path)).digest('hex')}`,
    seiche: {
      rows: rows.length,
      values: 388,
      simulated: false,
      command: expect.stringMatching(/^seiche download SPOT-1360 --out /),
    },
  });
  expect(resource.schema.fields.map(({ name }) => name)).toEqual(Object.keys(rows[0]));
  expect((await json('parameters', 'SPOT-1360'))[0]).toMatchObject({
    parameter: 'sea_surface_temperature',
    unit: 'K',
    held_values: 28,
  });
});

test.each(Object.entries(REPLAY_FAULTS))(
  '%s leaves the library whole and the user told',
  async (name, fault) => {
    await download([]);
    const before = await json('platforms');
    intercept = fault.intercept;
    const { code, stderr } = await run(['sync']);
    expect(stderr).toMatch(fault.told);
    expect(code).toBe(name === 'one malformed platform' ? 0 : 1);
    expect(await json('platforms', '--offline')).toEqual(before);
    expect(valuesIn(await download(['--offline', '--units', 'canonical']))).toEqual(marquetteValues(replay));
  },
);

test('doctor tries every service', async () => {
  const { code, stdout } = await run(['doctor', '--erddap-url', replay.erddapUrl]);
  expect(stdout).toMatch(/Platforms +ok +227 platforms/);
  expect(stdout).toMatch(/ERDDAP +ok +2 datasets/);
  expect([code, /differs|failed/.test(stdout)]).toEqual([0, false]);
});
