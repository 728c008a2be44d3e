import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, formatUtc, HOUR, rangeOfDays } from '#shared/time/time.ts';
import { converter } from '#shared/units/systems.ts';
import { recipientOf } from '#core/library/fetch-series.ts';
import { resolveSeries, shownRuns } from '#core/library/read-series.ts';
import { concatPoints, toPoints } from '#core/model/points.ts';
import { stretchOf, thin } from '#core/model/thin.ts';
import { NOON, openDemoWorld, openTestCore, tinyPortal } from '../../support/core.ts';
import { readCsv } from '../../support/files.ts';

const readSeries = (core, ref, range) =>
  concatPoints([...shownRuns(core, resolveSeries(core, [ref])[0], range)]);

const AIR = { platformKey: 'obs_1', name: 'air_temperature' };

async function openDemo() {
  const world = await openDemoWorld({ withArchive: true, isSimulated: true });
  await world.call('sync.now');
  return world;
}

/** One platform whose first series holds these points. */
async function openHolding(points, parameters?) {
  const world = openTestCore({ fetch: tinyPortal({ parameters }).fetch, clock: () => NOON });
  await world.call('sync.now');
  const recipient = recipientOf(world.core.catalog.series('obs_1')[0], world.core.catalog.platform('obs_1'));
  const range = { start: points[0].time, end: points.at(-1).time + 1 };
  world.core.storage.observations.write([
    {
      ...recipient,
      range,
      points: toPoints(points, { profiling: false }),
      stage: 'final',
      fetchedAt: NOON,
    },
  ]);
  return world;
}

async function allRows(call, plotted, direction) {
  const pages = [];
  for (let at = direction === 'from' ? -1e15 : 1e15; ;) {
    const page = await call('plot.rows', { ...plotted, at, direction });
    pages.push(page);
    const times = page.columns.flatMap((column) => [...column.times]);
    if (!(direction === 'from' ? page.hasLater : page.hasEarlier)) break;
    at = direction === 'from' ? Math.max(...times) + 1 : Math.min(...times);
  }
  if (direction === 'before') pages.reverse();
  return plotted.series.map((_, index) => pages.flatMap(({ columns }) => pairsOf(columns[index])));
}
const pairsOf = ({ times, values }) => Array.from(times, (time, i) => [time, values[i]]);

test('a spike in ten years survives, the outlines change nothing, and zooming brings every point back', async () => {
  const start = Date.UTC(2010, 0, 1);
  const points = Array.from({ length: 87_600 }, (_, hour) => ({
    time: start + hour * HOUR,
    value: 280 + Math.sin(hour),
  }));
  points[50_001].value = 333;
  const { call, core } = await openHolding(points.filter((_, hour) => hour < 20_000 || hour > 24_000));
  const request = { series: [AIR], period: { from: '2010-02-01', to: '2019-11-30' }, columns: 800 };

  const { lines, range, bucket } = await call('plot.read', request);
  const { trace } = lines[0];
  expect(trace.times.length).toBeLessThan(4 * 1.42 * 800);
  expect(pairsOf(trace)).toContainEqual([points[50_001].time, 333]);
  expect([...trace.times].filter((_, i) => trace.gaps[i])).toEqual([points[24_001].time]);
  expect(trace).toEqual(thin(stretchOf(readSeries(core, AIR, range)).trace, bucket));

  const detail = { start: points[50_000].time, end: points[50_200].time };
  const zoomed = await call('plot.read', { ...request, detail });
  expect(pairsOf(zoomed.lines[0].trace)).toEqual(
    points.slice(50_000, 50_200).map(({ time, value }) => [time, value]),
  );
});

test('statistics leave out failed values, and suspect ones when those are hidden', async () => {
  const { call } = await openHolding(
    [
      [280, 1],
      [282, 2],
      [290, 3],
      [999, 4],
    ].map(([value, flag], time) => ({ time, value, flag })),
  );
  const of = async (hidden) =>
    (await call('plot.statistics', { series: [AIR], range: { start: 0, end: 9 }, hidden }))[0];
  expect(await of([])).toMatchObject({ count: 3, suspect: 1, failed: 1, min: 280, mean: 284, max: 290 });
  expect(await of(['suspect'])).toMatchObject({
    count: 2,
    suspect: 1,
    failed: 1,
    min: 280,
    mean: 281,
    max: 282,
  });
});

test('an extreme has the time at which it was first reached', async () => {
  const { call } = await openHolding(
    [281, 290, 280, 290, 280, 300].map((value, time) => ({ time, value, flag: value === 300 ? 4 : 1 })),
  );
  expect(
    await call('plot.statistics', { series: [AIR], range: { start: 0, end: 9 }, hidden: [] }),
  ).toMatchObject([{ min: 280, minAt: 2, max: 290, maxAt: 1 }]);
});

test('bearings are averaged as vectors', async () => {
  const name = 'wind_from_direction';
  const { call } = await openHolding(
    [350, 20, 999].map((value, time) => ({ time, value })),
    [{ parameter_name: name, standard_name: name }],
  );
  const [statistics] = await call('plot.statistics', {
    series: [{ platformKey: 'obs_1', name }],
    range: { start: 0, end: 9 },
    hidden: [],
  });
  expect(statistics).toMatchObject({ count: 2, min: null, mean: 5, max: null, maxAt: null });
});

test.for([
  ['back', { from: '2025-11-01', to: '2025-11-02' }],
  ['forward', { from: '2026-03-07', to: '2026-03-08' }],
])('chart, table, statistics and export agree when the clocks go %s', async ([, period]) => {
  const { call, events } = await openDemo();
  const series = [
    { platformKey: 'obs_3', name: 'wind_speed' },
    { platformKey: 'obs_3', name: 'air_temperature' },
    { platformKey: 'obs_11', name: 'air_temperature' },
  ];
  await call('plot.fetch', { series, period });
  expect(events.findLast(({ type }) => type === 'plot-progress')).toMatchObject({
    request: { series, period },
    fraction: 1,
  });

  const { range, lines } = await call('plot.read', { series, period, columns: 2000 });
  const drawn = lines.map(({ trace }) => pairsOf(trace));
  const plotted = { series, range, hidden: [] };
  expect(drawn[0].length).toBeGreaterThan(60);
  expect(await allRows(call, plotted, 'from')).toEqual(drawn);
  expect(await allRows(call, plotted, 'before')).toEqual(drawn);
  expect((await call('plot.statistics', plotted)).map(({ count, failed }) => count + failed)).toEqual(
    drawn.map(({ length }) => length),
  );

  const { file, values } = await call('plot.export', { ...plotted, units: 'metric' });
  const rows = readCsv(file.path);
  expect(file.name).toBe(`simulated_plotted_${period.from}_${period.to}.csv`);
  expect(Object.keys(rows[0]).join()).toBe(
    'time_utc,platform,obs_dataset_id,latitude,longitude,parameter,standard_name,depth_m,value,unit,qartod',
  );
  expect(values).toBe(rows.length);
  lines.forEach(({ platformKey, series: { name, units } }, index) => {
    const convert = converter(units.canonical.id, units.metric.id);
    const own = rows.filter((row) => row.parameter === name && `obs_${row.obs_dataset_id}` === platformKey);
    expect(own.map((row) => [row.time_utc, Number(row.value), row.unit])).toEqual(
      drawn[index].map(([time, value]) => [formatUtc(time), convert(value), units.metric.symbol]),
    );
  });
});

test('hidden values are not in the table or the export', async () => {
  const { call } = await openHolding([1, 4, 3].map((flag, day) => ({ time: day * DAY, value: 280, flag })));
  const plotted = { series: [AIR], range: { start: 0, end: 3 * DAY }, hidden: ['failed'] };
  expect(await allRows(call, plotted, 'from')).toEqual([
    [
      [0, 280],
      [2 * DAY, 280],
    ],
  ]);
  const { file } = await call('plot.export', { ...plotted, units: 'metric' });
  expect(readCsv(file.path).map(({ qartod }) => qartod)).toEqual(['1', '3']);
  await expect(
    call('plot.export', { ...plotted, range: { start: DAY, end: DAY + 1 }, units: 'metric' }),
  ).rejects.toThrow('nothing else to save');
});

test("a current's speed and direction come from its components, in charts and in both exports", async () => {
  const { call, core } = await openDemo();
  const series = ['current_speed', 'current_direction'].map((name) => ({ platformKey: 'obs_1', name }));
  await call('plot.fetch', { series, period: '24h' });
  const { range, lines } = await call('plot.read', { series, period: '24h', columns: 4000 });
  const [east, north] = ['east', 'north'].map((way) =>
    readSeries(core, { platformKey: 'obs_1', name: `${way}ward_sea_water_velocity` }, range),
  );
  const [speed, direction] = lines.map(({ trace }) => trace);
  expect(east.times.length).toBeGreaterThan(20);
  expect(speed.times).toEqual(east.times);
  speed.values.forEach((value, i) => {
    const radians = (direction.values[i] * Math.PI) / 180;
    expect(value * Math.sin(radians)).toBeCloseTo(east.values[i], 8);
    expect(value * Math.cos(radians)).toBeCloseTo(north.values[i], 8);
  });

  const plotted = await call('plot.export', { series, range, hidden: [], units: 'metric' });
  expect(plotted.values).toBe(2 * east.times.length);
  const { file } = await call('export.csv', {
    series: series.slice(0, 1),
    span: '24h',
    hidden: [],
    layout: 'long',
    units: 'canonical',
  });
  expect(readCsv(file.path).map(({ value }) => Number(value))).toEqual([...speed.values]);
});

test('a platform that went silent long ago shows its last period, and its parameters can be chosen', async () => {
  const { call } = await openDemo();
  for (const status of ['recovered', 'decommissioned']) {
    const { platformKey } = (await call('platforms.list')).find(
      (platform) => platform.status === status && platform.type.includes('buoy'),
    );
    const { names } = await call('workspaces.parameters', { platformKey, period: '7d' });
    const request = { series: [{ platformKey, name: names[0] }], period: '7d' };
    await call('plot.fetch', request);
    const { range, lines } = await call('plot.read', { ...request, columns: 800 });
    expect(range.end).toBeLessThan(NOON - 7 * DAY);
    expect(lines[0].trace.times.length).toBeGreaterThan(100);
  }
});

test('a short period on a silent platform fetches its last days, not all since what is held', async () => {
  const { call } = await openDemo();
  const { platformKey } = (await call('platforms.list')).find(
    ({ status, type, latestAt }) => status === 'recovered' && type.includes('buoy') && latestAt === null,
  );
  const series = [{ platformKey, name: (await call('platforms.get', { platformKey })).series[0].name }];
  await call('plot.fetch', { series, period: { from: '2018-07-01', to: '2018-07-03' } });
  await call('plot.fetch', { series, period: '24h' });
  const { range } = await call('plot.read', { series, period: '24h', columns: 800 });
  expect(range.end).toBeGreaterThan(NOON - 365 * DAY);
  expect((await call('library.list'))[0].values).toBeLessThan(2000);
});

test('toxin genes are on no screen while their flag is off', async () => {
  const { call } = await openDemo();
  const { platformKey } = (await call('platforms.list')).find(({ isOmicsSample }) => isOmicsSample);
  const names = (await call('platforms.get', { platformKey })).series.map(({ name }) => name);
  expect(names).toContain('aphanizomenon_abundance');
  expect(names.filter((name) => /toxin|biosynthesis/.test(name))).toEqual([]);
});

test('only parameters with observations in the period are offered', async () => {
  const { call } = await openDemo();
  const offered = async (from, to) =>
    (await call('workspaces.parameters', { platformKey: 'obs_3', period: { from, to } })).names;
  expect(await offered('2025-08-01', '2025-08-02')).toContain('wind_speed');
  expect(await offered('2020-01-01', '2025-12-31')).toContain('wind_speed');
  expect(await offered('1990-01-01', '1990-01-02')).toEqual([]);
  expect(await offered('1980-01-01', '1990-01-02')).toEqual([]);
});

test('bad requests are refused with their cause', async () => {
  const { call } = await openHolding([{ time: 0, value: 1 }]);
  const read = (changes) => call('plot.read', { series: [AIR], period: '7d', columns: 800, ...changes });
  await expect(read({ series: [{ platformKey: 'obs_1', name: 'nope' }] })).rejects.toThrow(
    'no parameter "nope"',
  );
  await expect(read({ series: Array(5001).fill(AIR) })).rejects.toThrow(/series.*5000/);
  await expect(read({ detail: { start: 5, end: 5 } })).rejects.toThrow('ends before it starts');
  await expect(call('plot.saveImage', { series: [AIR], format: 'png', content: 'hello' })).rejects.toThrow(
    'not in PNG format',
  );
  const widest = await call('plot.rows', {
    series: [AIR],
    range: rangeOfDays('0001-01-01', '9999-12-31'),
    hidden: [],
    at: -1e15,
    direction: 'from',
  });
  expect(widest.columns[0].times).toHaveLength(2);
});

test("an image is named for its chart, and a parameter's name cannot steer the path", async () => {
  const name = '../é/con';
  const { call } = await openHolding([{ time: 0, value: 1 }], [{ parameter_name: name }]);
  const file = await call('plot.saveImage', {
    series: [{ platformKey: 'obs_1', name }],
    format: 'svg',
    content: '<svg />',
  });
  expect([file.name, readFileSync(file.path, 'utf8')]).toEqual(['chart-1-e-con-2026-07-15.svg', '<svg />']);
});

test('named workspaces outlive the app, and one name cannot replace another', async () => {
  const first = openTestCore();
  const plot = { series: [AIR], period: '24h' };
  const { id } = await first.call('workspaces.save', { name: " Erie's; -- ", plot });
  const other = await first.call('workspaces.save', { name: 'Huron', plot });
  await expect(first.call('workspaces.save', { id, name: 'huron', plot })).rejects.toThrow(
    'already a workspace called "huron"',
  );
  await expect(first.call('workspaces.save', { name: '  ', plot })).rejects.toThrow('name');
  await first.call('workspaces.delete', other);

  const { call } = openTestCore({ folder: first.folder });
  expect(await call('workspaces.list')).toMatchObject([{ id, name: "Erie's; --", plot }]);
  await call('workspaces.save', { id, name: 'Erie', plot: { ...plot, period: '7d' } });
  expect(await call('workspaces.list')).toMatchObject([{ id, name: 'Erie', plot: { period: '7d' } }]);
});
