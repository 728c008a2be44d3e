// The impossible fails, and nothing is left out in silence.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { census, hourly, IN_JUNE, JUNE, openBuoy } from '../../support/buoy.ts';
import { NOON } from '../../support/core.ts';
import { readCsv } from '../../support/files.ts';

const WT = { platformKey: 'obs_1', name: 'wt' };

describe('impossible values', () => {
  const BAD = [0, 20, -725.85, 9999];
  const rows = hourly(JUNE, 720, (hour) => ({
    wt: hour % 24 === 5 ? BAD[Math.floor(hour / 24) % 4] : 293.15,
    wt_aggregate_test: 2,
  }));

  test('are left out of means and counted', async () => {
    const means = await openBuoy({ rows }).save({ mean: 'day', includeFailed: true });
    expect(census(means.rows, 'value', 'count')).toEqual({ '20 23': 30 });
    expect(means.notes).toEqual(['Left out of the means as physically impossible: 30 values of wt.']);
    expect(means.entry).toMatchObject({ notes: means.notes, series: [{ left_out: { impossible: 30 } }] });
  });

  test("are written unaltered with the flag 4, or on request with the provider's", async () => {
    const { save } = openBuoy({ rows });
    const flagged = await save({ units: 'canonical' });
    expect(flagged.rows.map(({ value }) => Number(value))).toEqual(rows.map(({ wt }) => wt));
    expect(census(flagged.rows, 'qartod')).toEqual({ 2: 690, 4: 30 });
    expect(census((await save({ providerFlags: true })).rows, 'qartod')).toEqual({ 2: 720 });
    expect((await save({ qartod: [1, 2] })).notes).toContainEqual(
      expect.stringContaining('their flags: 30 values'),
    );
  });

  test("fail on a chart that is drawn from a block's outline", async () => {
    const { save, call } = openBuoy({ rows });
    await save();
    const period = { from: '2000-01-01', to: '2025-01-01' };
    const [{ trace }] = (await call('plot.read', { series: [WT], period, columns: 100 })).lines;
    expect(new Set(trace.values.filter((_, index) => trace.flags[index] !== 4))).toEqual(new Set([293.15]));
  });
});

test.each([
  [0, 0],
  [999, 999],
])('a fix of %i,%i is left out of the position', async (latitude, longitude) => {
  const { save } = openBuoy({
    position: [-87, 43],
    columns: { latitude: {}, longitude: {}, wt: { units: 'K' } },
    rows: hourly(JUNE, 24, (hour) => ({
      wt: 290,
      ...(hour === 7 ? { latitude, longitude } : { latitude: 43.1, longitude: -87.8 }),
    })),
  });
  const { rows, notes } = await save({ mean: 'day' });
  expect(census(rows, 'latitude', 'longitude', 'count')).toEqual({ '43.1 -87.8 24': 1 });
  expect(notes).toEqual([expect.stringMatching(/impossible position.*1 value of wt/)]);
});

describe('impossible depths', () => {
  const withDepth = { wt: { units: 'K' }, wt_depth: { units: 'm' } };

  test.each([9999, 999, -99])(
    'a measured %i m gives way to the nominal depth, and is counted',
    async (bad) => {
      const { save } = openBuoy({
        columns: withDepth,
        rows: hourly(JUNE, 24, (hour) => ({ wt: 290, wt_depth: hour === 7 ? bad : 1.2 })),
      });
      const { rows, notes, entry } = await save();
      expect(census(rows, 'depth_m')).toEqual({ 1.2: 23, 1: 1 });
      expect(notes).toContainEqual(expect.stringMatching(/impossible position or depth.*1 value of wt/));
      expect(entry.series).toMatchObject([{ quality: { impossible_positions: 1 } }]);
    },
  );

  test('in a profile are unknown, come last, and keep their own values', async () => {
    const { save } = openBuoy({
      globals: { cdm_data_type: 'TimeSeriesProfile' },
      columns: { depth: { units: 'm', axis: 'Z' }, wt: { units: 'K' } },
      rows: [-99, 2, 5, 9999].flatMap((depth, i) => hourly(JUNE, 3, () => ({ depth, wt: 290 + i }))),
    });
    const { rows } = await save({ units: 'canonical' });
    expect(rows.slice(0, 4).map(({ depth_m, value }) => `${depth_m}:${value}`)).toEqual([
      '2:291',
      '5:292',
      ':290',
      ':293',
    ]);
    expect((await save({ layout: 'wide' })).rows).toHaveLength(12);
    expect(census((await save({ mean: 'day' })).rows, 'depth_m')).toEqual({ 2: 1, 5: 1, '': 1 });
  });

  test.each([
    ['sea_water_temperature', 9999, ''],
    ['sea_water_temperature', -99, ''],
    ['sea_water_temperature', 400, '400'],
    ['wind_speed', -99, '-99'],
  ])('%s listed at %i m is written at "%s"', async (standard_name, depth, written) => {
    const { save } = openBuoy({
      parameters: [{ parameter_id: 1, parameter_name: 'wt', standard_name, depth }],
      columns: { wt: {} },
      rows: hourly(JUNE, 2, () => ({ wt: standard_name === 'wind_speed' ? 5 : 290 })),
    });
    expect(census((await save()).rows, 'depth_m')).toEqual({ [written]: 2 });
  });
});

test.each([
  ['alone', 20 * 365 * DAY, false],
  ['beside a real one', 5 * HOUR, true],
])('a latest reading from the future, %s, gives way to the newest real one', async (_, lead, hasReal) => {
  const future = { timestamp: (NOON + lead) / 1000, value: 300 };
  const { save, call } = openBuoy({
    columns: null,
    recent: [...hourly(NOON - DAY, 24, () => ({ wt: 290 })), { time: NOON + lead, wt: 300 }],
    latest: { 1: hasReal ? [future, { timestamp: (NOON - HOUR) / 1000, value: 290 }] : [future] },
  });
  const { files, rows, notes } = await save({ from: null, to: null });
  expect([files, rows.length]).toEqual([['T-1_obs_1_2026-07-14_2026-07-15_long.csv'], 24]);
  expect(notes).toContainEqual(expect.stringContaining('dated in the future: 1 value of wt'));
  expect(await call('platforms.get', { platformKey: 'obs_1' })).toMatchObject({
    latestAt: NOON - HOUR,
    series: [{ latest: { time: NOON - HOUR, value: 290 } }],
  });
});

test('failed days that means leave out are counted, with the way to include them', async () => {
  const { save } = openBuoy({
    rows: hourly(JUNE, 120, (hour) => ({ wt: 290, wt_aggregate_test: hour < 72 ? 4 : 1 })),
  });
  const told = expect.stringMatching(/flagged failed: 72 values of wt.*--include-failed/);
  const some = await save({ mean: 'day' });
  expect([some.rows.length, some.notes]).toEqual([2, [told]]);
  expect(await save({ mean: 'day', to: '2022-06-03' })).toMatchObject({
    files: [],
    notes: [told, 'No value is left to write.'],
  });
  expect(census((await save({ mean: 'day', includeFailed: true })).rows, 'qartod')).toEqual({ 1: 2, 4: 3 });
});

test.each([
  [{ wt: 313.15, wt_aggregate_test: 4 }, 'first'],
  [{ wt: 313.15, wt_aggregate_test: 4 }, 'last'],
  [{ wt: 9999, wt_aggregate_test: 1 }, 'last'],
])('of one time twice, the good value stays when %j comes %s', async (bad, place) => {
  const pair = [
    { time: JUNE, ...bad },
    { time: JUNE, wt: 293.15, wt_aggregate_test: 1 },
  ];
  const { save } = openBuoy({ rows: place === 'first' ? pair : pair.toReversed() });
  for (const refresh of [false, true]) {
    const { rows, notes, entry } = await save({ refresh });
    expect(census(rows, 'value', 'qartod')).toEqual({ '20 1': 1 });
    expect(notes).toEqual([expect.stringMatching(/same time.*1 value of wt/)]);
    expect(entry.series[0].left_out.conflicting).toBe(1);
  }
});

test('the filter on flags counts a value with no flag as not evaluated', async () => {
  const { save } = openBuoy({
    rows: hourly(JUNE, 3, (hour) => ({ wt: 290, wt_aggregate_test: [1, null, 4][hour] })),
  });
  const flagsKept = async (qartod) => (await save({ qartod })).rows.map((row) => row.qartod);
  expect([await flagsKept([1, 2]), await flagsKept([4])]).toEqual([['1', ''], ['4']]);
});

test("a moving platform's row with no position is not given the listed one", async () => {
  const { rows } = await openBuoy({ type: 'glider' }).save();
  expect(census(rows, 'latitude', 'longitude')).toEqual({ ' ': 720 });
});

describe('flags on another scale', () => {
  const ARGO = {
    flag_values: '0, 1, 2, 3, 4, 5, 8, 9',
    flag_meanings:
      'no_qc_performed good_data probably_good_data bad_data_that_are_potentially_correctable bad_data value_changed interpolated_value missing_value',
  };
  const open = (attributes, good, bad) =>
    openBuoy({
      columns: { wt: { units: 'K', ancillary_variables: 'check' }, check: attributes },
      rows: hourly(JUNE, 24, (hour) => (hour < 6 ? { wt: 305.15, check: bad } : { wt: 293.15, check: good })),
    });

  test.each([
    [ARGO, 2, 4],
    [ARGO, '1', '4'],
    [{ flag_values: '0b, 1b', flag_meanings: 'good bad' }, 0, 1],
    [{ flag_values: '4 3 1', flag_meanings: 'Good, Suspect, Not good' }, 4, 1],
  ])('are read by their meanings (%#)', async (attributes, good, bad) => {
    expect(census((await open(attributes, good, bad).save({ mean: 'day' })).rows, 'value', 'qartod')).toEqual(
      { '20 1': 1 },
    );
  });

  test('are named where they have no meanings', async () => {
    const { notes } = await open({ flag_values: '0, 1, 2' }, 0, 2).save();
    expect(notes).toEqual([expect.stringMatching(/not applied.*: check\.$/)]);
  });
});

test('a direction asked for alone has no part in the mean while its wind is calm', async () => {
  const { save } = openBuoy({
    parameters: [
      { parameter_id: 1, parameter_name: 'wspd', standard_name: 'wind_speed' },
      { parameter_id: 2, parameter_name: 'wdir', standard_name: 'wind_from_direction' },
    ],
    columns: { wspd: { units: 'm/s' }, wdir: { units: 'degree' } },
    rows: hourly(JUNE, 24, (hour) => (hour < 16 ? { wspd: 0, wdir: 0 } : { wspd: 5, wdir: 180 })),
  });
  const { rows, notes } = await save({ parameters: ['wdir'], mean: 'day' });
  expect(census(rows, 'parameter', 'value', 'count')).toEqual({ 'wdir 180 8': 1 });
  expect(notes).toEqual([expect.stringMatching(/calm.*16 values of wdir/)]);
});

describe('one flipped bit', () => {
  const flipBit = ({ storage }) => {
    const [library] = storage.databases;
    const columns = library.prepare('SELECT columns FROM blocks').pluck().get();
    columns[columns.length - 9] ^= 1;
    library
      .prepare('UPDATE blocks SET columns = ? WHERE rowid = (SELECT min(rowid) FROM blocks)')
      .run(columns);
  };

  test('is mended within the same download where the archive has the block', async () => {
    const { save, core } = openBuoy();
    const before = await save(IN_JUNE);
    flipBit(core);
    expect(await save(IN_JUNE)).toMatchObject({ state: 'done', rows: before.rows, notes: [] });
  });

  test('leaves the good file and names the lost days, each time, where nothing has it', async () => {
    const { buoy, save, core } = openBuoy({ columns: null });
    const whole = { from: null, to: null };
    let good;
    for (let month = 0; month < 2; month++) {
      buoy.now = NOON + month * 25 * DAY;
      buoy.recent = Array.from({ length: 5000 }, (_, i) => ({
        time: buoy.now - i * 432_000,
        wt: 280 + (i % 90) / 10,
      }));
      good = await save(whole);
    }
    Object.assign(buoy, { recent: [], now: buoy.now + 40 * DAY });
    flipBit(core);
    for (let again = 0; again < 2; again++) {
      const { state, files, shortfalls } = await save(whole);
      expect([state, files]).toEqual(['incomplete', [expect.stringContaining('_incomplete')]]);
      expect(shortfalls).toContainEqual(
        expect.stringMatching(/^Lost to damage.*5,000 values of wt \(2026-06-20 to 2026-07-15\)/),
      );
      expect(readCsv(good.path)).toEqual(good.rows);
    }
  });
});
