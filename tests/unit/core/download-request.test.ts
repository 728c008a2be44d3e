import { expect, test } from 'vitest';
import { isNamed } from '#core/features/downloads/request.ts';

const SERIES = [
  { name: 'sea_surface_temperature', standardName: 'sea_water_temperature' },
  { name: 'skin', standardName: 'sea_surface_temperature' },
  { name: 'sea_water_temperature_1', standardName: 'sea_water_temperature' },
  { name: 'Temp0', standardName: null, formerNames: ['t0'] },
  { name: 'ph_archive', standardName: null, archiveColumn: 'ph' },
].map((series) => ({ archiveColumn: null, formerNames: [], ...series }));

test.each([
  ['SEA_WATER_TEMPERATURE', ['sea_surface_temperature', 'sea_water_temperature_1']],
  ['sea_surface_temperature', ['sea_surface_temperature', 'skin']],
  ['temp0', ['Temp0']],
  ['t0', ['Temp0']],
  ['Temp', []],
  ['pH', ['ph_archive']],
])('the name %s takes %j', (wanted, names) => {
  expect(SERIES.filter((series) => isNamed(series, wanted)).map(({ name }) => name)).toEqual(names);
});
