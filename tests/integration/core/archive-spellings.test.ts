// Archives word their flags, units and positions in many ways. A day's mean is the same for each.
import { expect, test } from 'vitest';
import { hourly, JUNE, openBuoy } from '../../support/buoy.ts';

function dayMean(columns, rowAt) {
  const { save } = openBuoy({ columns: { wt: { units: 'K' }, ...columns }, rows: hourly(JUNE, 24, rowAt) });
  return save({ from: '2022-06-01', to: '2022-06-01', mean: 'day' });
}
const valuesOf = ({ rows }) => rows.map(({ value }) => Number(value));

const withFlags = (attributes) =>
  dayMean({ wt: { units: 'K', ancillary_variables: 'wt_qc' }, wt_qc: attributes }, (hour) =>
    hour < 6 ? { wt: 305.15, wt_qc: 4 } : { wt: 293.15, wt_qc: 1 },
  );

test.each([
  'acceptable unacceptable',
  'passed_all_tests not_passed',
  'quality_good outside_valid_range',
  'correct incorrect',
  'no_error error',
  'OK sensor_nonfunctional',
  'valid not-valid',
])('flags that mean "%s" keep the bad values out', async (meanings) => {
  expect(valuesOf(await withFlags({ flag_values: '1,4', flag_meanings: meanings }))).toEqual([20]);
});

test("QARTOD's standard name gives a flag column its scale", async () => {
  expect(valuesOf(await withFlags({ standard_name: 'aggregate_quality_flag' }))).toEqual([20]);
});

test.each([{}, { standard_name: 'status_flag' }])(
  'flags with no scale are named, not averaged: %o',
  async (attributes) => {
    const { rows, notes } = await withFlags(attributes);
    expect(rows.map(({ parameter }) => parameter)).toEqual(['wt']);
    expect(notes.join()).toMatch(/not applied.*wt_qc/);
  },
);

test.each([
  'degrees_true',
  'Degrees (true)',
  '°T',
  'deg N',
  'degrees clockwise from true north',
  'compass degrees',
])('a column in "%s" is averaged round the compass', async (units) => {
  const [mean] = valuesOf(await dayMean({ mwd: { units } }, (hour) => ({ mwd: hour % 2 ? 350 : 30 })));
  expect(mean).toBeCloseTo(10);
});

test.each([
  ['wspd', 'm s-1', 999, 5],
  ['WVHT', 'm', 99, 2],
  ['svel', 'm s-1', 9999, 1450],
])('%s with no standard name still has a possible range', async (name, units, bad, good) => {
  const day = await dayMean({ [name]: { units } }, (hour) => ({ [name]: hour === 3 ? bad : good }));
  expect(valuesOf(day)).toEqual([good]);
});

test('longitudes counted from 0 to 360 are the same place', async () => {
  const { rows } = await dayMean({ latitude: {}, longitude: {} }, (hour) => ({
    wt: 293.15,
    latitude: 43.1,
    longitude: hour === 3 ? 272.2 : -87.8,
  }));
  expect(Number(rows[0].longitude)).toBeCloseTo(-87.8);
});
