// A value keeps its unit, depth, position and origin, whatever the catalog says later.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { census, hourly, IN_JUNE, JUNE, openBuoy } from '../../support/buoy.ts';
import { NOON } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';
import { readCsv } from '../../support/files.ts';

const WT = { platformKey: 'obs_1', name: 'wt' };
const WIND = { parameter_id: 2, parameter_name: 'wspd', standard_name: 'wind_speed' };
const RECENTLY = { from: '2026-07-01', to: null };

describe('depth and position', () => {
  test('a rehung and moved string keeps its place when it is fetched again, and so does a filled hole', async () => {
    const { buoy, save, call } = openBuoy();
    const whole = [...buoy.rows, ...hourly(JUNE + 30 * DAY, 24, () => ({ wt: 280 }))];
    buoy.rows = buoy.rows.filter((_, hour) => hour < 240 || hour >= 480);
    await save();

    Object.assign(buoy, { rows: whole, position: [-86, 44], now: NOON + 200 * DAY });
    buoy.parameters[0].depth = 15;
    const again = await save();
    expect(census(again.rows, 'depth_m', 'latitude')).toEqual({ '1 43.1': 720 });
    expect(again.entry.series).toMatchObject([{ depth_m: 1, depth_kind: 'nominal' }]);
    const plot = await call('plot.read', { series: [WT], period: IN_JUNE, columns: 100 });
    expect(plot.lines[0].series.depth).toBe(1);

    const longer = await save({ to: '2022-07-01' });
    expect(census(longer.rows, 'depth_m', 'latitude')).toEqual({ '1 43.1': 720, '15 44': 24 });
    expect(longer.notes).toEqual([
      expect.stringMatching(/nominal 1 m for 720 values.*nominal 15 m for 24 values/),
      expect.stringContaining('counts rows twice'),
    ]);
  });

  test('when a depth column goes in mid-job, measured depths stay and nominal ones are called so', async () => {
    const { buoy, save } = openBuoy({
      columns: { wt: { units: 'K' }, wt_depth: { units: 'm' } },
      rows: Array.from({ length: 8 }, (_, i) => ({ time: JUNE + 15 * i * DAY, wt: 290 + i, wt_depth: 7 })),
      onWindow: ({ start }) => start > JUNE && delete buoy.columns.wt_depth,
    });
    const first = await save({ to: '2022-09-30' });
    expect(census(first.rows, 'depth_m')).toEqual({ 7: 2, 1: 6 });
    expect(first.notes).toEqual([expect.stringMatching(/measured for 2 values.*nominal 1 m for 6 values/)]);
    expect(first.entry.series).toMatchObject([
      {
        depth_kind: 'mixed',
        depths: [
          { kind: 'measured', values: 2 },
          { kind: 'nominal', depth_m: 1, values: 6 },
        ],
      },
    ]);
    expect((await save({ to: '2022-09-30', refresh: true })).rows).toEqual(first.rows);
  });

  test("an echo sounder's column named depth makes no profile, and can be downloaded", async () => {
    const { buoy, save } = openBuoy({
      columns: {
        wt: { units: 'K' },
        wspd: { units: 'm/s' },
        depth: { units: 'm', axis: 'Z', actual_range: '19.8, 20.3' },
      },
      rows: hourly(JUNE, 24, (hour) => ({ wt: 290, wspd: 5, depth: 19.8 + (hour % 6) / 10 })),
    });
    buoy.parameters.push(WIND);
    expect(census((await save({ mean: 'day' })).rows, 'parameter', 'depth_m', 'value')).toEqual({
      'wt 1 16.85': 1,
      'wspd  5': 1,
      'depth  20.05': 1,
    });
  });

  test.each([
    ['says so', 'TimeSeriesProfile'],
    ['shows it only by its rows', 'TimeSeries'],
  ])('a dataset that %s is a profile, except for its wind', async (_, cdm_data_type) => {
    const { buoy, save } = openBuoy({
      globals: { cdm_data_type },
      columns: { wt: { units: 'K' }, wspd: { units: 'm/s' }, depth: { units: 'm', actual_range: '2, 9' } },
      rows: [2, 5, 9].flatMap((depth) => hourly(JUNE, 24, () => ({ wt: 290, wspd: 5, depth }))),
    });
    buoy.parameters.push(WIND);
    for (const refresh of [false, true]) {
      const { rows, notes } = await save({ parameters: ['wt', 'wspd'], refresh });
      expect(census(rows, 'parameter', 'depth_m')).toEqual({
        'wt 2': 24,
        'wt 5': 24,
        'wt 9': 24,
        'wspd ': 24,
      });
      expect(notes).toEqual([]);
    }
  });
});

describe('units', () => {
  test('a column of the archive in °C stays right when the portal lists it in kelvin', async () => {
    const { buoy, save } = openBuoy({
      columns: { t2: { units: 'degree_C' } },
      rows: hourly(JUNE, 24, () => ({ t2: 17 })),
    });
    await save({ parameters: ['t2'] });
    buoy.parameters.push({ parameter_id: 2, parameter_name: 't2', standard_name: 'sea_water_temperature' });
    buoy.recent = hourly(NOON - DAY, 24, () => ({ t2: 290.15 }));
    const { rows } = await save({ parameters: ['t2'], to: null });
    expect(census(rows, 'value', 'unit')).toEqual({ '17 °C': 48 });
  });

  test('a canonical unit that changes relabels nothing, even what came before the change was seen', async () => {
    const { buoy, save, call } = openBuoy({
      columns: null,
      recent: hourly(NOON - 2 * DAY, 24, () => ({ wt: 290.15 })),
    });
    await save(RECENTLY);
    buoy.recent = hourly(NOON - 2 * DAY, 48, () => ({ wt: 17 }));
    buoy.latest = { 1: [{ timestamp: (NOON - HOUR) / 1000, value: 17 }] };
    buoy.now += HOUR;
    await call('observations.fetch', { platformKey: 'obs_1', period: '7d' });
    buoy.configurations[0].canonical_unit_id = 'celsius';

    expect(census((await save(RECENTLY)).rows, 'value', 'unit')).toEqual({ '17 °C': 48 });
    const [{ latest, units }] = (await call('platforms.get', { platformKey: 'obs_1' })).series;
    expect([latest.value, units.canonical.id]).toEqual([290.15, 'kelvin']);
  });

  test('values in a unit that the new one cannot join become a series apart', async () => {
    const { buoy, save } = openBuoy({
      parameters: [{ parameter_id: 1, parameter_name: 'chl', standard_name: 'chlorophyll_fluorescence' }],
      configurations: [{ standard_name: 'chlorophyll_fluorescence', canonical_unit_id: 'rfu' }],
      columns: { chl: { units: 'RFU' } },
      rows: hourly(JUNE, 24, () => ({ chl: 2 })),
    });
    await save();
    buoy.configurations[0].canonical_unit_id = 'micrograms_per_liter';
    buoy.recent = hourly(NOON - DAY, 12, () => ({ chl: 8 }));
    const { rows } = await save({ parameters: ['chl'], to: null, refresh: true });
    expect(census(rows, 'parameter', 'value', 'unit')).toEqual({ 'chl_rfu 2 RFU': 24, 'chl 8 µg/L': 12 });
  });
});

describe('a sensor that keeps its id and gets a new name', () => {
  const renameColumn = (buoy) => {
    buoy.columns = { water: { units: 'K' } };
    buoy.rows = buoy.rows.map(({ time, wt }) => ({ time, water: wt }));
  };
  const renameParameter = (buoy) => (buoy.parameters[0].parameter_name = 'water');

  test.each([
    ['in both at once', [(buoy) => [renameColumn(buoy), renameParameter(buoy)]]],
    ['first in the portal', [renameParameter, renameColumn]],
    ['first in the archive', [renameColumn, renameParameter]],
  ])('%s has each reading once, under either name', async (_, steps) => {
    const { buoy, save, call } = openBuoy();
    await save();
    for (const step of steps) {
      step(buoy);
      buoy.now += 100 * DAY;
      expect((await save()).rows).toHaveLength(720);
    }
    expect(census((await save({ parameters: ['wt'] })).rows, 'parameter', 'depth_m')).toEqual({
      'water 1': 720,
    });
    expect(
      (await call('plot.read', { series: [WT], period: IN_JUNE, columns: 9 })).lines[0].series.name,
    ).toBe('water');
  });

  test('has each reading once where the catalog was read an hour before both renamed it', async () => {
    const rows = hourly(NOON - DAY, 12, () => ({ wt: 290 }));
    const { buoy, call } = openBuoy({ rows, recent: rows });
    await call('sync.now');
    for (const step of [renameColumn, renameParameter]) step(buoy);
    Object.assign(buoy, { recent: buoy.rows, now: NOON + HOUR });
    const { path } = await download(call, { platformKeys: ['obs_1'], layout: 'long' });
    expect(census(readCsv(path), 'parameter')).toEqual({ water: 12 });
  });

  test('has each reading once where the archive had both columns before the portal renamed it', async () => {
    const { buoy, save } = openBuoy({
      columns: { wt: { units: 'K' }, water: { units: 'K' } },
      rows: hourly(JUNE, 720, () => ({ wt: 290, water: 290 })),
    });
    await save();
    renameParameter(buoy);
    expect(census((await save()).rows, 'parameter', 'depth_m')).toEqual({ 'water 1': 720 });
  });

  test('is not taken for another sensor that comes as it goes', async () => {
    const { buoy, save } = openBuoy();
    await save();
    Object.assign(buoy, {
      columns: { deep: { units: 'K' } },
      rows: hourly(JUNE, 720, () => ({ deep: 277.15 })),
    });
    buoy.now += DAY;
    expect(census((await save()).rows, 'parameter', 'value')).toEqual({ 'wt 20': 720, 'deep 4': 720 });
  });

  test('is whole where the archive has its early years under one name and the rest under the other', async () => {
    const { buoy, save, call } = openBuoy({
      columns: { wt: { units: 'K' }, water: { units: 'K' } },
      rows: hourly(JUNE, 720, (hour) => (hour < 300 ? { wt: 290 } : { water: 291 })),
    });
    await call('sync.now');
    renameParameter(buoy);
    expect(census((await save()).rows, 'parameter')).toEqual({ water: 720 });
  });

  test('takes its values along when two swap names', async () => {
    const { buoy, save } = openBuoy({
      columns: null,
      recent: hourly(NOON - DAY, 12, () => ({ wt: 290, wspd: 5 })),
    });
    buoy.parameters.push({ ...WIND });
    await save(RECENTLY);
    [buoy.parameters[0].parameter_name, buoy.parameters[1].parameter_name] = ['wspd', 'wt'];
    Object.assign(buoy, { recent: [], now: NOON + 40 * DAY });
    expect(census((await save(RECENTLY)).rows, 'parameter', 'unit')).toEqual({ 'wspd °C': 12, 'wt m/s': 12 });
  });
});

test("another server's obs_1 gets a library of its own, and the first is kept", async () => {
  const first = openBuoy();
  await first.save();
  await first.core.close();
  const { folder } = first;

  const second = openBuoy(
    { rows: hourly(JUNE, 48, () => ({ wt: 283.15 })) },
    { host: 'two.invalid', folder },
  );
  expect(census((await second.save()).rows, 'value')).toEqual({ 10: 48 });
  expect(second.core.storage.notices).toEqual([expect.stringMatching(/one\.invalid.*two\.invalid/)]);
  await second.core.close();

  const again = openBuoy({}, { folder });
  expect(census((await again.save()).rows, 'value')).toEqual({ 20: 720 });
  expect(again.buoy.windows).toEqual([]);
});

describe('what a name measures', () => {
  const ALL = { from: null, to: null };
  async function afterChange(parameter, value) {
    const { buoy, save } = openBuoy({ columns: null });
    buoy.configurations.push({ ...buoy.configurations[0], standard_name: 'air_temperature' });
    buoy.recent = hourly(buoy.now - 2 * DAY, 24, () => ({ wt: 293.15 }));
    await save(ALL);
    buoy.now += 200 * DAY;
    buoy.parameters = [{ parameter_name: 'wt', ...parameter }];
    buoy.recent = hourly(buoy.now - 2 * DAY, 24, () => ({ wt: value }));
    return census((await save(ALL)).rows, 'standard_name', 'value');
  }

  test('another sensor that takes over a name does not relabel what is held', async () => {
    expect(await afterChange({ parameter_id: 2, standard_name: 'air_temperature' }, 263.15)).toEqual({
      'sea_water_temperature 20': 24,
      'air_temperature -10': 24,
    });
    expect(await afterChange({ parameter_id: 1, standard_name: 'wind_speed' }, 5)).toEqual({
      'sea_water_temperature 20': 24,
      'wind_speed 5': 24,
    });
  });

  test('a column that gains a unit is fetched again', async () => {
    const rowsOf = (x) => hourly(JUNE, 48, () => ({ x }));
    const { buoy, save } = openBuoy({ columns: { wt: { units: 'K' }, x: {} }, rows: rowsOf(20) });
    await save({ from: '2022-06-01', to: '2022-06-01' });
    Object.assign(buoy, { rows: rowsOf(293.15), now: buoy.now + DAY });
    buoy.columns.x.units = 'K';
    const { rows } = await save({ from: '2022-06-01', to: '2022-06-02' });
    expect(census(rows, 'value', 'unit')).toEqual({ '20 °C': 48 });
  });
});
