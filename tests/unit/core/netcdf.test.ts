import * as fc from 'fast-check';
import { NetCDFReader } from 'netcdfjs';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { UNITS } from '#shared/units/table.ts';
import { writeNetcdf } from '#core/export/formats/formats.ts';
import {
  anyTable,
  cancelled,
  makeColumn,
  makeTable,
  PROVENANCE,
  START,
  writeTable,
} from '../../support/tables.ts';

const FILL = 9.969209968386869e36;

async function roundTrip(table, options = {}) {
  const { parts, bytes } = await writeTable(writeNetcdf, table, options);
  const reader = new NetCDFReader(bytes);
  const byName = (list) => Object.fromEntries(list.map(({ name, value }) => [name, value]));
  const variable = (name) => reader.variables.find((each) => each.name === name);
  return {
    parts,
    bytes,
    reader,
    globals: byName(reader.globalAttributes),
    attributes: (name) => byName(variable(name)?.attributes),
    data: (name) => reader.getDataVariable(name),
    // The reader gives each byte together with its padding.
    flags: (name) => reader.getDataVariable(name).map((padded) => padded[0]),
  };
}

const oneRow = (columns, options = {}) =>
  makeTable(columns, [{ time: START, cells: columns.map((_, value) => ({ value, count: 6 })) }], options);

const buoy = makeTable(
  [
    makeColumn('temp', {
      standardName: 'sea_water_temperature',
      unit: 'celsius',
      depthKind: 'nominal',
      depth: 2,
    }),
    makeColumn('ph', { unit: 'ph' }),
  ],
  [
    { time: START, latitude: 45.1, cells: [{ value: 10.82, flag: 1, depth: 2 }, { value: 8.1 }] },
    { time: START + 1, latitude: 45.2, cells: [null, { value: 0, flag: 4 }] },
    { time: START + 2, latitude: 45.3, cells: [{ value: 11, flag: 257, depth: 2 }, null] },
  ],
);

test('a platform is a CF time series', async () => {
  const { parts, reader, globals, attributes, data, flags } = await roundTrip(buoy);
  expect(parts).toEqual([{ fields: null, rows: 3, values: 4 }]);
  expect(reader.version).toBe('64-bit offset format');
  expect(reader.recordDimension).toMatchObject({ name: 'time', length: 3 });
  expect(globals).toMatchObject({ Conventions: 'CF-1.8', featureType: 'timeSeries' });
  expect(data('station').join('')).toBe('45001');
  expect(attributes('station').cf_role).toBe('timeseries_id');
  expect(['lat', 'lon', 'temp_depth'].map(data)).toEqual([[45], [-86], [2]]);
  expect(data('precise_lat')).toEqual([45.1, 45.2, 45.3]);
  expect(data('temp')).toEqual([10.82, FILL, 11]);
  expect(['temp_qartod', 'ph_qartod'].map(flags)).toEqual([
    [1, 0, 0],
    [0, 4, 0],
  ]);
  expect(attributes('temp')).toEqual({
    long_name: 'Title',
    standard_name: 'sea_water_temperature',
    units: 'degree_Celsius',
    _FillValue: FILL,
    coordinates: 'time lat lon precise_lat precise_lon station temp_depth',
    ancillary_variables: 'temp_qartod',
  });
  expect(attributes('temp_qartod')).toMatchObject({
    _FillValue: [0],
    flag_values: [1, 2, 3, 4, 9],
    flag_meanings: 'good not_evaluated suspect failed missing',
  });
});

test('a profile is a collection of points, whose times may repeat', async () => {
  const rows = [1, 5].map((depth) => ({ time: START, cells: [{ value: 20 - depth, depth }] }));
  const column = makeColumn('temp', { profiling: true, depthKind: 'varying' });
  const { reader, globals, attributes, data } = await roundTrip(makeTable([column], rows));
  expect([globals.featureType, reader.recordDimension.name]).toEqual(['point', 'obs']);
  expect(attributes('temp').coordinates).toBe('time precise_lat precise_lon station temp_depth');
  expect(['time', 'temp_depth'].map(data)).toEqual([
    [START, START],
    [1, 5],
  ]);
});

test.each([
  ['hour', HOUR],
  ['day', DAY],
])('means by the %s have bounds, counts and a method', async (mean, length) => {
  const columns = [makeColumn('speed'), makeColumn('bearing', { standardName: 'wind_from_direction' })];
  const { attributes, data } = await roundTrip(oneRow(columns, { mean }));
  expect(attributes('time').bounds).toBe('time_bounds');
  expect(data('time_bounds')).toEqual([[START, START + length]]);
  expect(data('speed_count')).toEqual([6]);
  expect(attributes('speed')).toMatchObject({
    cell_methods: 'time: mean',
    ancillary_variables: 'speed_qartod speed_count',
  });
  expect(attributes('bearing').cell_methods).toBe('time: mean (comment: vector mean)');
});

test('the attributes say where the data came from, and when they are simulated', async () => {
  const { title, source, license, citation, command } = PROVENANCE;
  const { globals } = await roundTrip(buoy);
  expect(globals).toMatchObject({ title, source, license, citation, history: command, obs_dataset_id: 7 });
  expect([globals.comment, globals.institution]).toEqual([undefined, undefined]);
  const simulated = await roundTrip(buoy, { provenance: { ...PROVENANCE, isSimulated: true } });
  expect(simulated.globals.comment).toMatch(/Simulated/);
});

test.each([
  [
    'sea_water_turbidity',
    'ntu',
    { standard_name: 'sea_water_turbidity', units: '1', long_name: 'Title (NTU)' },
  ],
  ['battery_voltage', 'volts', { portal_standard_name: 'battery_voltage', units: 'V' }],
  ['Wind speed', 'knots', { portal_standard_name: 'Wind speed', units: 'knot' }],
  ['wind_speed', 'furlongs', { portal_standard_name: 'wind_speed', units: 'furlongs' }],
  ['wind_speed', 'meters', { portal_standard_name: 'wind_speed', units: 'm' }],
  ['floating_ice_thickness', 'inches', { standard_name: 'floating_ice_thickness', units: 'inch' }],
  ['sea_ice_area_fraction', 'percent', { standard_name: 'sea_ice_area_fraction', units: 'percent' }],
  ['latitude', 'degree', { standard_name: 'latitude', units: 'degree_north' }],
  ['tendency_of_air_pressure', 'mbar', { portal_standard_name: 'tendency_of_air_pressure', units: 'mbar' }],
  [
    'sea_water_specific_conductivity',
    'siemens_per_meter',
    { portal_standard_name: 'sea_water_specific_conductivity', units: 'S m-1' },
  ],
  [null, '', {}],
])('%s in "%s" claims no more of CF than it can', async (standardName, unit, expected) => {
  const { attributes } = await roundTrip(oneRow([makeColumn('x', { standardName, unit })]));
  const { standard_name, portal_standard_name, units, long_name } = attributes('x');
  expect({ standard_name, portal_standard_name, units, long_name }).toEqual({
    long_name: 'Title',
    ...expected,
  });
});

test('every known unit is translated', async () => {
  const ids = [...UNITS.keys()];
  const { attributes } = await roundTrip(oneRow(ids.map((unit, i) => makeColumn(`c${i}`, { unit }))));
  const unchanged = ids.filter((id, i) => attributes(`c${i}`).units === id);
  // UDUNITS spells these as the portal does.
  expect(unchanged).toEqual(['mbar', 'dbar', 'psi', 'mile', 'degree', 'radian', 'percent', '1']);
});

test('a legal name is kept, and the others make way', async () => {
  const names = ['a b', 'a_b', 'a_b_qartod', 'time', '2m', ''];
  const { attributes, data } = await roundTrip(oneRow(names.map((name) => makeColumn(name))));
  expect(['a_b_2', 'a_b', 'a_b_qartod', 'time_2', 'v_2m', 'v_'].flatMap(data)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(attributes('a_b').ancillary_variables).toBe('a_b_qartod_2');
  expect(attributes('a_b_2').portal_name).toBe('a b');
});

test('any names and any platform id make a legal file', async () => {
  const text = fc.string({ unit: 'binary' });
  const name = fc.oneof(text, fc.constantFrom('x', 'x_count', 'x_depth', 'nv', 'lat', 'x'.repeat(300)));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(name, { minLength: 1 }), text, async (names, id) => {
      const columns = names.map((each) => makeColumn(each, { title: each, depthKind: 'varying' }));
      const table = oneRow(columns, { mean: 'day' });
      const { reader, data } = await roundTrip({ ...table, platform: { ...table.platform, id } });
      const written = reader.variables.map((variable) => variable.name);
      expect(new Set(written).size).toBe(7 + 4 * names.length);
      for (const each of written) expect(each).toMatch(/^[a-z]\w{0,255}$/i);
      expect(data('time')).toEqual([START]);
    }),
    { seed: 45_001 },
  );
});

test('the bytes are the same each time, whatever the layout', async () => {
  expect((await roundTrip(buoy, { layout: 'long' })).bytes).toEqual((await roundTrip(buoy)).bytes);
});

test('cancelling rejects', async () => {
  await expect(writeTable(writeNetcdf, cancelled(buoy))).rejects.toThrow('cancelled');
});

test('every digit of any table comes back', async () => {
  await fc.assert(
    fc.asyncProperty(anyTable, async ({ table, rows }) => {
      const { data, flags } = await roundTrip(table);
      expect(data('time')).toEqual(rows.map(({ time }) => time));
      expect(data('precise_lat')).toEqual(rows.map(({ latitude }) => latitude));
      table.columns.forEach(({ series: { name } }, index) => {
        const part = (key, fill) => rows.map(({ cells }) => cells[index]?.[key] ?? fill);
        expect(data(name)).toEqual(part('value', FILL));
        expect(data(`${name}_depth`)).toEqual(part('depth', FILL));
        expect(flags(`${name}_qartod`)).toEqual(part('flag', 0));
        if (table.mean) expect(data(`${name}_count`)).toEqual(part('count', 0));
      });
    }),
    { seed: 45_001 },
  );
});
