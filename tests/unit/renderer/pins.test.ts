import { expect, test } from 'vitest';
import { comparedRows } from '#renderer/features/compare/compared-rows.ts';
import { groupByDepth } from '#renderer/features/map/drawer/latest-readings.tsx';
import { popupSeries } from '#renderer/features/map/popups/platform-popup.tsx';

const series = [
  ['sea_water_temperature', 'water_temperature', 0],
  ['sea_surface_wave_significant_height', 'waves', null],
  ['wind_speed', 'wind', null],
  ['air_temperature', 'air_quality', null],
  ['sea_water_turbidity', 'water_quality', 5],
].map(([name, group, depth]) => ({
  name,
  standardName: name,
  group,
  depth,
  channel: null,
  units: { canonical: { id: '' } },
  latest: { time: 0 },
}));
const pinned = ['sea_water_turbidity'];

test('a pinned parameter leads the popup, the drawer and a comparison', () => {
  expect(popupSeries(series, 0)).not.toContain(series[4]);
  expect(popupSeries(series, 0, pinned)).toEqual([series[4], ...series.slice(0, 3)]);
  expect(groupByDepth(series, 'metric', pinned)).toEqual([
    { title: 'Pinned', series: [series[4]] },
    { title: 'Surface and air', series: series.slice(0, 4) },
  ]);
  const titles = comparedRows([{ series }], pinned).map(({ title }) => title);
  expect(titles.slice(0, 2)).toEqual(['Turbidity', 'Water temperature']);
});
