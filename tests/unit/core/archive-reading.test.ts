import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, formatUtc, HOUR } from '#shared/time/time.ts';
import { unitIdOf } from '#shared/units/spellings.ts';
import { canConvert } from '#shared/units/systems.ts';
import { readInfo } from '#core/clients/erddap/dataset-info.ts';
import { RowReader } from '#core/clients/erddap/read-rows.ts';
import { columnsOf, readColumns, readTable } from '#core/clients/erddap/replies.ts';
import { WindowSizer } from '#core/clients/erddap/window-sizer.ts';
import { depthColumnOf } from '#core/sources/archive/depth-column.ts';
import { linkSeries } from '#core/sources/archive/link-series.ts';
import { lacksRecordings, NO_RECORDINGS, readRecordedText, readRecording } from '../../support/replay.ts';

const replyOf = (status, text) => ({ status, bytes: Buffer.from(text), headers: new Headers() });
const infoOf = (variables, global = {}) =>
  readInfo({
    rows: Object.entries({ NC_GLOBAL: global, time: {}, ...variables }).flatMap(([name, attributes]) => [
      ...(attributes === global ? [] : [['variable', name, '', 'double', '']]),
      ...Object.entries(attributes).map(([key, value]) => ['attribute', name, key, 'String', value]),
    ]),
  });

function pointsOf(variables, columnUnits, rows, unit) {
  const columnNames = ['time', ...Object.keys(variables)];
  const table = {
    columnNames,
    columnUnits: ['UTC', ...columnUnits],
    rows: rows.map((row, hour) => [`2020-01-01T0${hour}:00:00Z`, ...row]),
  };
  return new RowReader(columnsOf(table), columnNames).pointsOf({
    measurement: infoOf(variables).measurements[0],
    unit,
    profiling: false,
  });
}

describe('units', () => {
  test.each([
    ['kelvin', ['K', 'kelvin', 'degrees Kelvin', 'Kelvins']],
    ['celsius', ['degree_Celsius', 'Celsius', 'degC', 'degree_C', '°C', 'degrees C']],
    ['fahrenheit', ['F', 'degree_F']],
    ['meters_per_second', ['m s-1', 'm/s', 'm.s-1', 'm s^-1']],
    ['degree', ['degree', '°', 'degrees', 'degT', 'degrees_true']],
    ['microsiemens_per_centimeter', ['µS/cm', 'μS/cm', 'uS cm-1']],
    ['kilograms_per_cubic_meter', ['kg m-3', 'kg/m3']],
    ['glimmers', ['glimmers']],
    [null, ['1', '', null]],
  ])('%s is spelled %j', (id, spellings) => {
    expect(new Set(spellings.map(unitIdOf))).toEqual(new Set([id]));
  });

  test("every spelling in the portal's configurations finds its unit", ({ skip }) => {
    skip(lacksRecordings, NO_RECORDINGS);
    const units = readRecording('parameter-configurations.json').flatMap((row) => row.units);
    const lost = units.flatMap(({ id, symbol, udunit }) =>
      [symbol, udunit].filter((text) => !canConvert(unitIdOf(text) ?? id, id)),
    );
    expect(lost).toEqual([]);
  });

  test("the reply's unit wins over the info page's, and stand-ins go before converting", () => {
    const { values } = pointsOf(
      { t: { units: 'K', _FillValue: '4294957297' } },
      ['degree_C'],
      [[20], [-999], [4294957297], [-9999.9], [9.97e36], [1e308]],
      'kelvin',
    );
    expect([...values]).toEqual([293.15]);
  });

  test('a time that no calendar has is refused', () => {
    const columns = new Map([['time', { cells: Float64Array.of(0, 1e308) }]]);
    expect(() => new RowReader(columns, ['time'])).toThrow('a row with no time');
  });

  test('a column in a unit that cannot be reconciled goes beside the series, with its label', () => {
    const series = [{ name: 't', storedUnit: 'kelvin', formerNames: [] }];
    expect(linkSeries(infoOf({ t: { units: 'counts' } }), series, new Map())).toMatchObject([
      { name: 't_archive', column: 't', unit: 'counts' },
    ]);
  });
});

describe('flags', () => {
  test('a value with no flag is kept', () => {
    const { values, flags } = pointsOf(
      { t: {}, t_aggregate: {} },
      [],
      [
        [1, null],
        [2, 4],
        [null, 9],
      ],
      '',
    );
    expect([[...values], [...flags]]).toEqual([
      [1, 2],
      [0, 4],
    ]);
  });

  test('with no roll-up, the tests are rolled up by priority and not by number', () => {
    const { flags } = pointsOf(
      { t: {}, t_spike_test: {}, t_flat_line_test: {} },
      [],
      [
        [1, 2, 1],
        [1, 9, 3],
        [1, 9, 2],
      ],
      '',
    );
    expect([...flags]).toEqual([1, 3, 2]);
  });
});

describe("other servers' replies", () => {
  const recordedInfo = (name) => {
    const text = readRecordedText(`erddap/ok/${name}`);
    return readInfo(name.endsWith('.json') ? readTable(replyOf(200, text)) : { rows: parse(text) });
  };

  test('an IOOS station has its roll-ups found, and no flag taken for a measurement', ({ skip }) => {
    skip(lacksRecordings, NO_RECORDINGS);
    const { measurements, first, license } = recordedInfo('info_cormp_cap2_qartod.csv');
    expect(measurements.find(({ name }) => name === 'air_temperature')).toMatchObject({
      unit: 'celsius',
      flagColumns: [{ name: 'air_temperature_qc_agg' }],
    });
    expect(measurements.filter(({ name }) => name.includes('_qc_'))).toEqual([]);
    expect([first, license]).toEqual([expect.any(Number), expect.any(String)]);
  });

  test.for(['info_kelp.json', 'info_calcofi.json', 'info_tao.csv'])('%s reads', (name, { skip }) => {
    skip(lacksRecordings, NO_RECORDINGS);
    expect(recordedInfo(name).measurements.length).toBeGreaterThan(0);
  });

  test.for([
    ['400_unknown_variable.txt', 400, 'bad-query'],
    ['400_double_encoded.txt', 400, 'bad-query'],
    ['500_old_tomcat_unknown_variable.html', 500, 'bad-query'],
    ['404_unknown_dataset.txt', 404, 'dataset-missing'],
    ['404_unknown_dataset_info.txt', 404, 'dataset-missing'],
    ['404_nginx.html', 404, 'server-failed'],
    ['503_maintenance.html', 503, 'server-failed'],
    ['502_nginx.html', 200, 'unreachable'],
  ])('%s with status %i is the failure %s, never an empty answer', async ([name, status, code], { skip }) => {
    skip(lacksRecordings, NO_RECORDINGS);
    await expect(readColumns(replyOf(status, readRecordedText(`erddap/errors/${name}`)))).rejects.toThrow(
      expect.objectContaining({ code }),
    );
  });
});

test('any table is read to the same numbers and times as JSON.parse gives, however it is laid out', async () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.float({ noNaN: true, min: -400, max: 400 }),
    fc
      .tuple(fc.maxSafeInteger(), fc.nat(15), fc.nat(18))
      .map(([digits, cut, decimals]) => Math.trunc(digits / 10 ** cut) / 10 ** decimals),
  );
  const time = fc
    .integer({ min: -1e9, max: 4e9 })
    .chain((seconds) => fc.constantFrom(seconds * 1000, seconds * 1000 + 250));
  const row = fc.tuple(
    time,
    fc.option(number),
    fc.oneof(number, fc.string({ unit: fc.constantFrom(...'a"\\],[é') })),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(row),
      fc.constantFrom(0, 2),
      fc.boolean(),
      async (cells, indent, isRowsFirst) => {
        const [head, rows] = [
          { columnNames: ['time', 'a', 'b'] },
          cells.map(([moment, ...rest]) => [formatUtc(moment), ...rest]),
        ];
        const text = JSON.stringify(
          { table: isRowsFirst ? { rows, ...head } : { ...head, rows } },
          null,
          indent,
        );
        const columns = [...(await readColumns(replyOf(200, text))).values()].map((column) => [
          ...column.cells,
        ]);
        expect(columns).toEqual(
          [0, 1, 2].map((index) =>
            cells.map((each) => (typeof each[index] === 'number' ? each[index] + 0 : NaN)),
          ),
        );
      },
    ),
    { numRuns: 1000 },
  );
});

test("Java's numbers are read, and a row of the wrong width or with an impossible time is refused", async () => {
  const read = async (rows) =>
    new RowReader(
      await readColumns(replyOf(200, `{"table":{"columnNames":["time","t"],"rows":[${rows}]}}`)),
      [],
    );
  const target = { measurement: infoOf({ t: {} }).measurements[0], unit: '' };
  expect([...(await read('["2020-01-01T00:00:00Z", 1.0E-4]')).pointsOf(target).values]).toEqual([0.0001]);
  await expect(read('["2020-01-01T00:00:00Z"]')).rejects.toThrow(/not an ERDDAP table/);
  for (const time of ['2020-02-30T00:00:00Z', '2020-02-00T00:00:00Z', '2020-01-01T25:00:00Z', ''])
    await expect(read(`["${time}",1]`)).rejects.toThrow(/no time/);
});

test('a large reply, which another thread reads, gives the same numbers, and its cut the same error', async () => {
  // Its short cells outgrow the first guess at the number of rows, and its long ones share slots.
  const rows = Array.from({ length: 40_000 }, (_, row) => [
    row % 10,
    1,
    2,
    3,
    4,
    row % 4 ? 0 : (row % 30_000) / 7,
  ]);
  const text = JSON.stringify({ table: { columnNames: [...'abcdef'], rows } });
  const columns = await readColumns(replyOf(200, text));
  expect(columns.get('a').cells.join()).toBe(rows.map((row) => row[0]).join());
  expect(columns.get('f').cells.join()).toBe(rows.map((row) => row[5]).join());
  await expect(readColumns(replyOf(200, text.slice(0, -1)))).rejects.toThrow(/cut short/);
});

test('no cut of a reply passes for a whole one', async () => {
  const whole = JSON.stringify({
    table: {
      columnNames: ['time', 't'],
      rows: [
        ['2020-01-01T00:00:00Z', 1],
        ['2020-01-01T01:00:00Z', 2],
      ],
    },
  });
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
      await expect(readColumns(replyOf(200, whole.slice(0, length)))).rejects.toThrow(/cut short/);
    }),
  );
});

test('windows settle near their target whatever the data, and an empty winter does not undo that', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 500, max: 200_000 }), (cellsADay) => {
      const sizer = new WindowSizer();
      for (let step = 0; step < 12; step++)
        sizer.answered(sizer.length, step < 6 ? (cellsADay * sizer.length) / DAY : 0);
      expect((cellsADay * sizer.length) / DAY).toSatisfy((cells) => cells > 50_000 && cells <= 400_000);
    }),
  );
});

test('ten empty years after a dense day take few requests', () => {
  const sizer = new WindowSizer();
  sizer.cutTo(DAY);
  sizer.answered(DAY, 2_000_000);
  let requests = 0;
  for (let crossed = 0; crossed < 3650 * DAY; requests++) {
    crossed += sizer.length;
    sizer.answered(sizer.length, 0);
  }
  expect(requests).toBeLessThan(100);
});

test('a window halves down to an hour and no further', () => {
  const sizer = new WindowSizer();
  while (sizer.shrink(sizer.length));
  expect(sizer.length).toBe(HOUR);
});

test('years of empty time that time out are next asked for by the month', () => {
  const sizer = WindowSizer.forEmptyTime();
  sizer.shrink(2600 * DAY);
  expect(sizer.length).toBe(30 * DAY);
});

test('a server that fails every other request does not wear the windows down', () => {
  const sizer = new WindowSizer();
  for (let step = 0; step < 50; step++) {
    sizer.answered(sizer.length, 1000);
    sizer.shrink(sizer.length);
  }
  expect(sizer.length).toBeGreaterThanOrEqual(15 * DAY);
});

test.each([
  ['TimeSeriesProfile', '1.0, 20.0', 'depth', true],
  ['TimeSeries', '19.8, 20.3', undefined, false],
  ['TimeSeries', '7.0, 7.0', 'depth', false],
  ['TimeSeries', '0.0, 0.0', undefined, false],
])(
  'a %s with depths of %s gives a thermometer the column %s, and a profile: %s',
  (cdm_data_type, actual_range, name, expected) => {
    const { measurements, axis } = infoOf(
      { sea_water_temperature: {}, depth: { actual_range } },
      { cdm_data_type },
    );
    const sensor = {
      name: 'sea_water_temperature',
      standardName: null,
      depth: null,
      profiling: false,
      isKnownProfile: false,
    };
    const { column, isProfile } = depthColumnOf(measurements[0], sensor, axis);
    expect([column?.name, isProfile]).toEqual([name, expected]);
  },
);

describe('variations that ERDDAP documents', () => {
  test('a degree sign is read as an escape and as UTF-8', async () => {
    const tableWith = (unit) => `{"table":{"columnNames":["a"],"columnUnits":["${unit}"],"rows":[[1]]}}`;
    const replies = [tableWith('\\u00b0'), tableWith('°')];
    for (const text of replies) expect((await readColumns(replyOf(200, text))).get('a').unit).toBe('°');
  });

  test("an error's message has JSON's escapes", () => {
    const text = 'Error {\n code=400;\n message="Query error:\\n\\t\\"\\u00b0\\" is no unit";\n}';
    expect(() => readTable(replyOf(400, text))).toThrow('Query error: "°" is no unit');
  });

  test('too much data calls for a smaller window, whatever the status', () => {
    expect(() => readTable(replyOf(500, '<html>Your query produced too much data.'))).toThrow(
      expect.objectContaining({ code: 'too-large' }),
    );
  });

  test('a range of times that no calendar has is unknown', () => {
    expect(infoOf({ time: { actual_range: '-1.0E300, 9.96921E36' } })).toMatchObject({
      first: null,
      last: null,
    });
  });
});
