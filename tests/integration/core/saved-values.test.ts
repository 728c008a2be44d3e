import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { NOON, openDemoWorld, openTestCore, seriesReply, tinyPortal } from '../../support/core.ts';
import { readCsv } from '../../support/files.ts';

const AIR = { platformKey: 'obs_1', name: 'air_temperature' };
const FORM = { hidden: ['failed'], layout: 'long', units: 'canonical' };

const hourly = (count, last) =>
  Array.from({ length: count }, (_, hour) => ({
    timestamp: (last - (count - 1 - hour) * HOUR) / 1000,
    value: 280,
  }));

async function openTiny(observations, parameters?) {
  const { replies, fetch } = tinyPortal({ parameters });
  replies.obs = seriesReply(observations);
  const world = openTestCore({ fetch, clock: () => NOON });
  await world.call('sync.now');
  return { ...world, replies };
}

test('a latest reading that is newer than the series is in the file, as it is on the chart', async () => {
  const { call } = await openTiny({ 1: hourly(25, NOON - HOUR) });
  const { file, values } = await call('export.csv', { ...FORM, series: [AIR], span: '7d' });
  const { lines } = await call('plot.read', { series: [AIR], period: '7d', columns: 800 });
  expect(values).toBe(26);
  expect(readCsv(file.path).map(({ value }) => Number(value))).toEqual([...lines[0].trace.values]);
});

test('days and an exact range are saved as they are given', async () => {
  const { call } = await openTiny({ 1: hourly(240, NOON) });
  const timesIn = async (span) =>
    readCsv((await call('export.csv', { ...FORM, series: [AIR], span })).file.path).map(
      (row) => row.time_utc,
    );
  const days = await timesIn({ from: '2026-07-08', to: '2026-07-09' });
  expect([days.length, days[0], days.at(-1)]).toEqual([48, '2026-07-08T00:00:00Z', '2026-07-09T23:00:00Z']);
  expect(await timesIn({ start: NOON - 7 * DAY, end: NOON - 7 * DAY + 2 * HOUR })).toEqual([
    '2026-07-08T12:00:00Z',
    '2026-07-08T13:00:00Z',
  ]);
});

test('all 84 sensors of a string are charted, in its heat map and in its file', async () => {
  const names = Array.from({ length: 84 }, (_, index) => `t_${index}`);
  const { call } = await openTiny(
    Object.fromEntries(names.map((_, index) => [index + 1, hourly(3, NOON)])),
    names.map((name) => ({ parameter_name: name })),
  );
  const series = names.map((name) => ({ platformKey: 'obs_1', name }));
  const { file, values } = await call('export.csv', { ...FORM, series, span: '24h', layout: 'wide' });
  expect(values).toBe(3 * 84);
  expect(Object.keys(readCsv(file.path)[0]).filter((column) => column.endsWith('(K)'))).toHaveLength(84);
  expect((await call('plot.read', { series, period: '24h', columns: 800 })).lines).toHaveLength(84);
  const { rows } = await call('analysis.heatMap', { platformKey: 'obs_1', names, period: '24h', width: 200 });
  expect(rows).toHaveLength(84);
});

test('four platforms share a long file, and a wide one is refused', async () => {
  const { call } = await openDemoWorld();
  await call('sync.now');
  const others = (await call('analysis.counterparts', AIR))
    .filter(({ series }) => series.latest?.time > NOON - HOUR)
    .slice(0, 3)
    .map(({ platform, series }) => ({ platformKey: platform.platformKey, name: series.name }));
  const request = { ...FORM, series: [AIR, ...others], span: '24h' };
  const { file } = await call('export.csv', request);
  expect(new Set(readCsv(file.path).map((row) => row.obs_dataset_id)).size).toBe(4);
  await expect(call('export.csv', { ...request, layout: 'wide' })).rejects.toThrow('long layout');
});

test('what is hidden is counted, even where nothing else is left', async () => {
  const { call, replies } = await openTiny({ 1: hourly(2, NOON - HOUR) });
  replies['obs-latest'] = seriesReply({ 1: [{ timestamp: NOON / 1000, value: 290, qartod: 4 }] });
  await call('sync.now');
  const request = { ...FORM, series: [AIR], span: '24h' };
  expect(await call('export.csv', request)).toMatchObject({
    values: 2,
    warnings: ['Left out: 1 failed or impossible value.'],
  });
  expect(await call('export.csv', { ...request, hidden: [] })).toMatchObject({ values: 3, warnings: [] });
  await expect(call('export.csv', { ...request, span: { start: NOON, end: NOON + 1 } })).rejects.toThrow(
    'Left out: 1 failed or impossible value.',
  );
});
