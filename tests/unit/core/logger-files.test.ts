import { randomBytes } from 'node:crypto';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { IMPORT_LIMITS } from '#shared/domain/imports.ts';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { toWallTime } from '#shared/time/time-zones.ts';
import { parseZone, zoneIn } from '#shared/time/typed-zones.ts';
import { previewFile } from '#core/features/imports/preview.ts';
import { NOT_A_NUMBER, parseNumber } from '#core/features/imports/table/numbers.ts';
import { WallClock } from '#core/features/imports/table/wall-clock.ts';
import { NOON, tempFolder } from '../../support/core.ts';
import { lacksRecordings } from '../../support/replay.ts';
import { workbookOf } from '../../support/workbook.ts';

const UTC = { zone: 'UTC' };
const previewAt = (path, choices = {}) => previewFile(path, choices, { horizon: NOON, mostRows: Infinity });

function fileOf(content) {
  const path = join(tempFolder(), 'logger.csv');
  writeFileSync(path, Array.isArray(content) ? content.join('\n') : content);
  return path;
}
const preview = (content, choices = UTC) => previewAt(fileOf(content), choices);
const timesOf = ({ firstRows }) =>
  firstRows.map(({ time }) => new Date(time).toISOString().replace(':00.000', ''));

describe.skipIf(lacksRecordings)("other people's files", () => {
  const pathOf = (name) =>
    fileURLToPath(new URL(`../../../../shared/recordings/loggers/${name}`, import.meta.url));
  const FILES = [
    ['hoboware-ampm.csv', '2021-06-16T21:35:28Z', 'temp', 32.587, 'celsius', 498],
    ['hoboware-decimal-comma.txt', '2023-10-09T05:00:00', 'temp', 7.87, 'celsius', 103],
    ['hoboware-tabs.txt', '2017-11-10T18:54:05Z', 'spc', 1269.4, 'microsiemens_per_centimeter', 498],
    ['hoboconnect.csv', '2024-10-25T18:30:00Z', 'temperature', 13.93, 'celsius', 427],
    ['hoboconnect.xlsx', '2024-05-23T19:50:00Z', 'temperature', 10.81885, 'celsius', 12_652],
    ['minidot-daily.txt', '2019-12-13T15:17:00Z', 'do', 9.654, 'milligrams_per_liter', 49],
    ['minidot-cat.txt', '2020-03-05T01:06:00Z', 'dissolved_oxygen', 6.714316, 'milligrams_per_liter', 491],
    ['korexo-utf16.csv', '2019-08-28T10:30:00', 'temp', 28.329, 'celsius', 490],
    ['campbell-toa5.csv', '2021-06-28T14:00:00', 'wtr_surface', 25.86859, 'celsius', 496],
    ['solinst.csv', '2017-05-03T13:00:00', 'level', 1919.32, 'centimeters', 200],
    ['gleon.wtr', '2009-05-02T10:00:00', 'wtr_0.0', 6.555, 'celsius', 499],
  ];
  const RESAVINGS = {
    'Windows line ends': (text) => text.replace(/\r?\n/g, '\r\n'),
    'old Mac line ends': (text) => text.replace(/\r?\n/g, '\r'),
    'empty rows': (text) => text.replace(/\r?\n/g, '\n\n'),
    'a title': (text) => `Field notes, 2 May 2024\n\n${text}`,
  };

  test.for(FILES)(
    '%s is read as it is, and saved again',
    async ([name, first, column, value, unit, rows]) => {
      const check = async (path, way) => {
        const read = await previewAt(path);
        expect(
          read.questions.map(({ about }) => about),
          way,
        ).toEqual(first.endsWith('Z') ? [] : ['zone']);
        expect(read, way).toMatchObject({
          rows,
          first: Date.parse(first.replace(/Z?$/, 'Z')),
          problems: [],
          notes: [],
        });
        const index = read.columns.findIndex((each) => each.name === column);
        expect(read.columns[index].unit, way).toBe(unit);
        expect(read.firstRows[0].values[index], way).toBeCloseTo(value, 5);
      };
      await check(pathOf(name), 'as it is');
      if (name.endsWith('.xlsx')) return;
      const encoding = { 'korexo-utf16.csv': 'utf-16le', 'solinst.csv': 'latin1' }[name];
      const text = new TextDecoder(encoding).decode(readFileSync(pathOf(name)));
      for (const [way, resave] of Object.entries(RESAVINGS)) await check(fileOf(resave(text)), way);
    },
  );
});

test('a table gives the same times and values however it is spelled', async () => {
  const pad = (number) => String(number).padStart(2, '0');
  const month = (date) => date.toLocaleString('en-US', { month: 'short', timeZone: 'UTC' });
  const DATES = [
    (d) => d.toISOString().slice(0, 10),
    (d) => `${d.getUTCMonth() + 1}/${d.getUTCDate()}/${d.getUTCFullYear()}`,
    (d) => `${pad(d.getUTCMonth() + 1)}/${pad(d.getUTCDate())}/${pad(d.getUTCFullYear() % 100)}`,
    (d) => `${pad(d.getUTCDate())}.${pad(d.getUTCMonth() + 1)}.${d.getUTCFullYear()}`,
    (d) => `${d.getUTCDate()}-${month(d)}-${pad(d.getUTCFullYear() % 100)}`,
    (d) => `${month(d)} ${d.getUTCDate()}, ${d.getUTCFullYear()}`,
  ];
  const CLOCKS = [
    (d) => d.toISOString().slice(11, 19),
    (d) => `${d.getUTCHours()}:${pad(d.getUTCMinutes())}`,
    (d) => d.toLocaleTimeString('en-US', { timeZone: 'UTC' }).replace(/\s/, ' '),
  ];
  const spelling = fc.record({
    start: fc.integer({ min: 0, max: 9000 * 24 }).map((hours) => Date.UTC(2001, 0) + hours * HOUR),
    values: fc.array(fc.integer({ min: -199, max: 3000 }), { minLength: 60, maxLength: 80 }),
    date: fc.constantFrom(...DATES),
    clock: fc.constantFrom(...CLOCKS),
    separator: fc.constantFrom(',', ';', '\t', '|'),
    mark: fc.constantFrom('.', ','),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'utf16le', 'latin1'),
    title: fc.constantFrom([], [['Dock logger']], [['Exported', '2024-01-05 10:00'], [], ['Interval', '60']]),
    isSplit: fc.boolean(),
    isNewestFirst: fc.boolean(),
  });
  const path = fileOf('');
  await fc.assert(
    fc.asyncProperty(spelling, async ({ start, values, date, clock, separator, mark, ...rest }) => {
      const readings = values.map((value, hour) => ({ time: start + hour * HOUR, value: value / 100 }));
      if (rest.isNewestFirst) readings.reverse();
      const stamp = (cells) => (rest.isSplit ? cells : [cells.join(' ')]);
      const rows = [
        ...rest.title,
        [...stamp(['Date', 'Time']), 'Temp (°C)'],
        ...readings.map(({ time, value }) => [
          ...stamp([date(new Date(time)), clock(new Date(time))]),
          value.toFixed(2).replace('.', mark),
        ]),
      ];
      const quoted = (cell) => (cell.includes(separator) ? `"${cell}"` : cell);
      const text = rows.map((row) => row.map(quoted).join(separator)).join(rest.newline);
      writeFileSync(path, (rest.encoding === 'utf16le' ? '\uFEFF' : '') + text, rest.encoding);

      const read = await previewAt(path, UTC);
      expect(read).toMatchObject({ rows: values.length, first: start, questions: [], problems: [] });
      expect(read.last).toBe(start + (values.length - 1) * HOUR);
      expect(read.columns).toMatchObject([{ name: 'temp', unit: 'celsius' }]);
      expect(read.firstRows.map(({ time, values: [value] }) => ({ time, value }))).toEqual(
        readings.slice(0, 5),
      );
    }),
    { numRuns: 80 },
  );
});

describe('times', () => {
  test.for([
    ['time', '2021-06-16T14:35:00-04:00', '2021-06-16T18:35Z'],
    ['time', '2021-06-16 14:35:00 EST', '2021-06-16T19:35Z'],
    ['time', '20210616T143500Z', '2021-06-16T14:35Z'],
    ['time', '2021-06-16 24:00', '2021-06-17T00:00Z'],
    ['time', '16 juin 2021 14h35', '2021-06-16T14:35Z'],
    ['time', 'Wed Jun 16 2021 12:05 a.m.', '2021-06-16T00:05Z'],
    ['time', '2021-06-16 下午02时35分00秒', '2021-06-16T14:35Z'],
    ['Date,Time', '2021-06-16,02:35:00 odp.', '2021-06-16T14:35Z'],
    ['Time,Date', '14:35:00,6/16/2021', '2021-06-16T14:35Z'],
    ['epoch', '1623854100000', '2021-06-16T14:35Z'],
    ['Date', '44363.60763888889', '2021-06-16T14:35Z'],
    ['Date-Time (EST/EDT)', '2021-06-16 14:35', '2021-06-16T18:35Z'],
    ['#YY,MM,DD,hh,mm', '2021,06,16,14,35', '2021-06-16T14:35Z'],
    ['Date,Time', '6/16/2021 0:00,2:35 PM', '2021-06-16T14:35Z'],
    ['Date,Time,AM/PM', '6/16/2021,2:35,PM', '2021-06-16T14:35Z'],
    ['Date,Time', '44363,14:35', '2021-06-16T14:35Z'],
    ['Date,Time', '44363,0.607638889', '2021-06-16T14:35Z'],
    ['Date,Time', '2021-06-16,0.607638889', '2021-06-16T14:35Z'],
    ['Date,Hour', '2021-06-16,14', '2021-06-16T14:00Z'],
    ['Date,Hour,Time', '2021-06-16,14,14:35', '2021-06-16T14:35Z'],
    ['Year,Month,Day,Time', '2021,6,16,14:35', '2021-06-16T14:35Z'],
  ])('under %s, %s is %s', async ([heading, cell, time]) => {
    expect(timesOf(await preview([`${heading},level`, `${cell},1.5`]))).toEqual([time]);
  });

  test('are read from the column that changes, and with the zeros that a spreadsheet dropped', async () => {
    const rows = [930, 1030, 1130].map((clock) => `2021-06-01 08:00,2021-06-16,${clock},1.5`);
    expect(timesOf(await preview(['Deployed,Date,Time,x', ...rows]))).toEqual(
      ['09', '10', '11'].map((hour) => `2021-06-16T${hour}:30Z`),
    );
  });

  test('with no zone are asked about, and a stated zone stands unless it is overruled', async () => {
    const stated = ['"Date Time, GMT-04:00",x', '2021-06-16 14:35,1'];
    expect((await preview(['time,x', '2021-06-16 14:35,1'], {})).questions).toMatchObject([
      { about: 'zone' },
    ]);
    expect(timesOf(await preview(stated, { zone: 'CST' }))).toEqual(['2021-06-16T18:35Z']);
    expect(timesOf(await preview(stated, { zone: 'CST', isZoneForced: true }))).toEqual([
      '2021-06-16T20:35Z',
    ]);
  });

  test.for([
    ['utc−5', '-05:00'],
    ['GMT +05:30', '+05:30'],
    ['edt', '-04:00'],
    ['Central', 'America/Chicago'],
    ['america/new york', 'America/New_York'],
    ['UTC-25', null],
    ['5', null],
  ])('the zone %s is %s', ([typed, zone]) => expect(parseZone(typed)).toBe(zone));

  test('a heading that has lost the sign of its offset states no zone', () => {
    expect(['Date.Time..GMT.07.00', 'time_utc', 'Date/Time'].map(zoneIn)).toEqual([null, 'UTC', null]);
  });

  test('an order that the dates leave open is asked for, and never guessed from their spacing', async () => {
    const lines = ['date,x', '01/02/2024 14:00,1', '01/03/2024 09:00,2', '01/04/2024 11:00,3'];
    expect((await preview(lines)).questions).toMatchObject([{ about: 'dateOrder', text: /dmy or mdy/ }]);
    expect(timesOf(await preview(lines, { ...UTC, dateOrder: 'dmy' }))[1]).toBe('2024-03-01T09:00Z');
    expect(timesOf(await preview(['Date (MM/DD/YYYY),x', ...lines.slice(1)]))[1]).toBe('2024-01-03T09:00Z');
    const exported = ['FILE CREATED:,25/04/2024 10:00', 'Date (MM/DD/YYYY),x', ...lines.slice(1)];
    expect((await preview(exported)).questions).toMatchObject([{ about: 'dateOrder' }]);
    await expect(preview([...lines, '01/13/2024 11:00,4'], { ...UTC, dateOrder: 'dmy' })).rejects.toThrow(
      'not in the order dmy: it has 01/13/2024 11:00',
    );
  });

  test('the hour that the clocks repeat is kept, at any pace and in either direction', async () => {
    const change = Date.UTC(2023, 10, 5, 6);
    const record = [fc.constantFrom(1, 10, 15, 30, 60), fc.integer({ min: 0, max: 59 }), fc.boolean()];
    await fc.assert(
      fc.property(...record, (minutes, phase, isNewestFirst) => {
        const length = (6 * 60) / minutes;
        const times = Array.from(
          { length },
          (_, row) => change - 3 * HOUR + (phase + row * minutes) * MINUTE,
        );
        if (isNewestFirst) times.reverse();
        const clock = new WallClock('America/Detroit');
        expect(times.map((time) => clock.toUtc(toWallTime(time, 'America/Detroit')))).toEqual(times);
        expect(clock.unrepeated).toBeNull();
      }),
      { numRuns: 40 },
    );
  });

  test('a clock that did not follow daylight saving is found out', async () => {
    const steady = (start) => [
      'time,x',
      ...Array.from(
        { length: 12 },
        (_, row) => `${new Date(start + row * 30 * MINUTE).toISOString().slice(0, 16)},1`,
      ),
    ];
    const zone = { zone: 'America/Detroit' };
    await expect(preview(steady(Date.UTC(2024, 2, 10)), zone)).rejects.toThrow(
      /^Line 6 has 2024-03-10T02:00, .* skipped/,
    );
    expect((await preview(steady(Date.UTC(2023, 10, 5)), zone)).notes).toEqual([
      expect.stringMatching(/does not repeat/),
    ]);
  });
});

describe('numbers', () => {
  test('are exactly those that JavaScript reads', async () => {
    const written = fc.tuple(
      fc.double({ min: -800, max: 1e9, noNaN: true }),
      fc.integer({ min: 0, max: 12 }),
    );
    await fc.assert(
      fc.property(written, ([value, digits]) => {
        const text = value.toFixed(digits);
        expect([parseNumber(` ${text}`, 'point'), parseNumber(text.replace('.', ','), 'comma')]).toEqual([
          +text,
          +text,
        ]);
      }),
    );
  });

  test.for([
    ['1,269.4', 'point', 1269.4],
    ['1 269,4', 'comma', 1269.4],
    ['−1.5E-2', 'point', -0.015],
    ['NAN', 'point', NaN],
    ['-888.88', 'point', NaN],
    ['1.5', 'comma', NOT_A_NUMBER],
    ['<0.5', 'point', NOT_A_NUMBER],
    ['0x1F', 'point', NOT_A_NUMBER],
  ])('%s with a decimal %s is %s', ([cell, mark, value]) => expect(parseNumber(cell, mark)).toBe(value));

  test('with a comma that could be either mark are settled by what is possible, or asked about', async () => {
    const table = (heading) => [`time\t${heading}`, '2024-01-01\t7,870', '2024-01-02\t8,045'];
    expect((await preview(table('Temp (°C)'))).firstRows[0].values).toEqual([7.87]);
    expect((await preview(table('Light (lux)'))).questions).toMatchObject([{ about: 'decimalMark' }]);
  });
});

test.for([
  ['Temp, °F (LGR S/N: 1, SEN S/N: 1)', 'temp', 'sea_water_temperature', 'fahrenheit', null],
  ['temp_5m_C', 'temp_5m', 'sea_water_temperature', 'celsius', 5],
  ['Solar radiation (W/mÂ²)', 'solar_radiation', null, 'watts_per_square_meter', null],
  ['T 10 ft [Â°C]', 't_10_ft', 'sea_water_temperature', 'celsius', 3.048],
  ['doobs_2.5', 'doobs_2.5', 'mass_concentration_of_oxygen_in_sea_water', 'milligrams_per_liter', 2.5],
  ['temp_0_5m_C', 'temp_0_5m', 'sea_water_temperature', 'celsius', 0.5],
  ['temp_2_5m_C', 'temp_2_5m', 'sea_water_temperature', 'celsius', null],
  ['Temp 10 feet (C)', 'temp_10_feet', 'sea_water_temperature', 'celsius', 3.048],
  ['Temp 2 meters', 'temp_2_meters', null, '', 2],
  ['T 1 m above bottom (C)', 't_1_m_above_bottom', 'sea_water_temperature', 'celsius', null],
  ['ODO % sat', 'odo', 'fractional_saturation_of_oxygen_in_sea_water', 'percent', null],
  ['Wind 10 m (kt)', 'wind_10_m', 'wind_speed', 'knots', -10],
  ['Abs Pres, psi', 'abs_pres', 'sea_water_pressure', 'psi', null],
  ['Panel temp (°C)', 'panel_temp', null, 'celsius', null],
  ['Intensity, Lux', 'intensity', null, 'Lux', null],
  ['air_temperature', 'air_temperature', null, '', null],
])('the heading %s is understood', async ([heading, name, standardName, unit, depth]) => {
  const { columns } = await preview([`time,"${heading}"`, '2024-01-01,4.5']);
  expect(columns).toMatchObject([{ name, standardName, unit, depth }]);
});

test.for([
  [
    ['LEVEL', 'UNIT: ft', 'Offset: 0 ft', 'TEMPERATURE', 'UNIT: °C'],
    ['feet', 'celsius'],
  ],
  [
    ['LEVEL', '\tUnit', '\t\tm', 'TEMPERATURE', '\tUnit', '\t\tDeg C'],
    ['meters', 'celsius'],
  ],
  [
    ['Channel 1', '\tLEVEL', '\tOffset', '\t\t0.00   cm', '\tAltitude', '\t\t180 m'],
    ['centimeters', ''],
  ],
])('units are found in the notes above a table: %j', async ([notes, units]) => {
  const { columns } = await preview([
    ...notes,
    ',Date,Time,100 ms,LEVEL,TEMPERATURE',
    '1,2024-05-02,13:00:00,0,9.5,8.25',
  ]);
  expect(columns.map(({ unit }) => unit)).toEqual(units);
});

test("a workbook's days and times of day are joined, and a cell's error costs only that cell", async () => {
  const row = (hours, value) => [{ date: 45_444 }, { clock: hours / 24 }, value];
  const read = await preview(
    workbookOf([['Date', 'Time', 'x'], row(0, 1), row(7.5, { error: '#DIV/0!' }), row(8, 3)]),
  );
  expect(timesOf(read)).toEqual(['2024-06-01T00:00Z', '2024-06-01T07:30Z', '2024-06-01T08:00Z']);
  expect(read.firstRows.map(({ values }) => values)).toEqual([[1], [null], [3]]);
});

test('what cannot be read is counted and shown, and events and repeated headings are not', async () => {
  const header = 'time,x,Stopped';
  const future = new Date(NOON + DAY).toISOString().slice(0, 10);
  const rows = [
    '2024-01-01,1,',
    '2024-01-02,oops,',
    '2024-02-30,3,',
    header,
    '2024-01-04,4,,5',
    `${future},5,`,
  ];
  const read = await preview([
    header,
    ...rows,
    '2024-01-06,6,',
    '2024-01-07,,Logged',
    '2024-01-08,8,',
    '2024-01-09,9,',
  ]);
  expect(read).toMatchObject({ rows: 6, unreadableRows: 3, unreadableCells: 1, unused: ['Stopped'] });
  expect(read.problems).toEqual([
    { line: 3, text: 'oops', reason: '"x" is not a number.' },
    { line: 4, text: '2024-02-30,3,', reason: 'It has no time that can be read.' },
    { line: 6, text: '2024-01-04,4,,5', reason: 'It has more cells than there are headings.' },
    { line: 7, text: `${future},5,`, reason: 'Its time is in the future.' },
  ]);
});

describe('a long file', () => {
  const stamp = (row) => new Date(Date.UTC(2024, 0, 1) + row * MINUTE).toISOString();
  const lines = (lineOf) => Array.from({ length: 2000 }, (_, row) => lineOf(stamp(row), row));
  const whole = { rows: 2000, problems: [] };

  test.for([
    ['ditto marks', (row) => (row > 50 ? '"' : '')],
    ['two stray quotes', (row) => ({ 20: '"fouled', 1500: 'ice 6"' })[row] ?? ''],
    ['notes of several lines', (row) => ['"wiped,\nthen rinsed"', '"wiped\n"', '"a,"'][row % 7] ?? ''],
  ])('loses no row to %s', async ([, noteOf]) => {
    const rows = lines((time, row) => `${time},1.5,${noteOf(row)}`);
    expect(await preview(['time,x,note', ...rows])).toMatchObject(whole);
  });

  test.for(['utf8', 'latin1', 'utf16le'])('in %s keeps its units after a power cut', async (encoding) => {
    const text = ['time,Temp (°C),SpC (µS/cm)', ...lines((time) => `${time},18,300`), ''].join('\n');
    for (const end of [Buffer.alloc(2, 0xff), Buffer.alloc(512, 0xff), Buffer.alloc(4096)]) {
      const { columns } = await preview(Buffer.concat([Buffer.from(text, encoding), end]));
      expect(columns.map(({ unit }) => unit)).toEqual(['celsius', 'microsiemens_per_centimeter']);
    }
  });

  test('loses only what a power cut left unfinished', async () => {
    const rows = lines((time, row) => (row === 20 ? '"2024-0' : `"${time}",21.5,8.1`));
    expect(await preview(['time,x,y', ...rows, `"${stamp(2000)}",2`])).toMatchObject({
      rows: 2000,
      problems: [{ line: 22 }, { line: 2002, text: '2…' }],
    });
  });

  test.for([
    [';', '1.250', 'point'],
    ['\t', '1,25', 'comma'],
    [',', '−1.5', 'point'],
  ])('may open with only zeros: %j %s', async ([separator, late, decimalMark]) => {
    const rows = lines((time, row) => `${time}${separator}${row > 1500 ? late : 0}`);
    expect(await preview([`time${separator}x`, ...rows])).toMatchObject({ ...whole, decimalMark });
  });
});

describe('a file is refused with the cause', () => {
  const days = Array.from({ length: 9 }, (_, day) => `2024-01-0${day + 1}`);
  const wide = Array.from({ length: IMPORT_LIMITS.columns }, (_, index) => index);
  test.for([
    ['', /It is empty/],
    ['column,'.repeat(100_000), /Line 1 is too long/],
    ['Dear diary\nNo numbers today', /found no table/],
    [Buffer.alloc(2000), /not text/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old or password-protected/],
    [Buffer.from(zipSync({ 'a.txt': new Uint8Array(3) })), /not an \.xlsx workbook/],
    [
      ['time,a,b', ...days.map((day) => `${day},1,2`), 'time,b,a', '2024-02-01,2,1'],
      /Line 11 begins another table/,
    ],
    [['time,site,x', ...days.flatMap((day) => [`${day},N,1`, `${day},S,2`])], /one for each "site"/],
    [[`time,${wide.map((index) => `c${index}`)}`, `2024-01-01,${wide}`], /limit of 500 columns/],
    [[`time c${wide.join(' c')}`, `2024-01-01 ${wide.join(' ')}`], /limit of 500 columns/],
  ])('%#', ([content, cause]) => expect(preview(content)).rejects.toThrow(cause));

  test('when it is too large, or would be once unpacked', async () => {
    const zip = Buffer.from(zipSync({ 'xl/sheet1.xml': randomBytes(500_000) }));
    zip.writeUInt32LE(IMPORT_LIMITS.workbookBytes + 1, zip.lastIndexOf('PK\x01\x02') + 24);
    await expect(preview(zip)).rejects.toThrow('over the limit of 256 MB');
    const path = fileOf('time,x\n');
    truncateSync(path, IMPORT_LIMITS.textBytes + 1);
    await expect(previewAt(path)).rejects.toThrow('over the limit of 4,096 MB');
  });
});
