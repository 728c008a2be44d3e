// The screens and the files take the same means.
import { expect, test } from 'vitest';
import { DAY, formatUtcDay, HOUR, MINUTE } from '#shared/time/time.ts';
import { NOON, openTestCore, seriesReply, tinyPortal } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';
import { readCsv } from '../../support/files.ts';

const platformKey = 'obs_1';
const MIDNIGHT = NOON - 12 * HOUR;
const every = (step, length, start, valueAt) =>
  Array.from({ length }, (_, i) => ({ timestamp: (start + i * step) / 1000, value: valueAt(i) }));

/** A buoy with these speeds and directions, all fetched. */
async function openBuoy(speeds, directions = []) {
  const names = ['wind_speed', 'wind_from_direction'];
  const { replies, fetch } = tinyPortal({
    parameters: names.map((name) => ({ parameter_name: name, standard_name: name })),
  });
  replies['parameter-configurations'] = [
    { standard_name: 'wind_speed', canonical_unit_id: 'meters_per_second' },
    { standard_name: 'wind_from_direction', canonical_unit_id: 'degree' },
  ];
  replies['obs-latest'] = seriesReply({ 1: speeds.slice(-1), 2: directions.slice(-1) });
  replies.obs = seriesReply({ 1: speeds, 2: directions });
  const { call } = openTestCore({ fetch, clock: () => NOON });
  await call('sync.now');
  await call('observations.fetch', { platformKey, period: '7d' });
  const statistics = async (name, range) =>
    (await call('plot.statistics', { series: [{ platformKey, name }], range, hidden: [] }))[0];
  return { call, statistics };
}

test('an unevenly sampled day has one mean in its file, statistics, heat map and year', async () => {
  const start = MIDNIGHT - 2 * DAY;
  const { call, statistics } = await openBuoy([
    ...every(HOUR, 18, start, () => 2),
    ...every(5 * MINUTE, 72, start + 18 * HOUR, () => 14),
    ...every(HOUR, 11, start + DAY, () => 9),
  ]);
  const [name, day] = ['wind_speed', formatUtcDay(start)];
  const { path } = await download(call, {
    platformKeys: [platformKey],
    parameters: [name],
    mean: 'day',
    layout: 'long',
    from: day,
    to: day,
  });
  expect(await readCsv(path)).toMatchObject([{ value: '5', count: '90' }]);
  expect(await statistics(name, { start, end: start + DAY })).toMatchObject({ mean: 5, count: 90 });
  const { rows } = await call('analysis.heatMap', { platformKey, names: [name], period: '7d', width: 10 });
  expect([...rows[0].slice(-2)]).toEqual([5, 9]);
  const { means, shortDays } = await call('analysis.years', { platformKey, name });
  expect([means.filter((mean) => mean > 0), shortDays]).toEqual([Float64Array.of(5), 1]);
});

test('a 24-hour chart has the mean of its hours, and counts what nobody has evaluated', async () => {
  const start = MIDNIGHT - 21 * HOUR;
  const { statistics } = await openBuoy(every(HOUR, 24, start, (hour) => (hour < 21 ? 2 : 10)));
  expect(await statistics('wind_speed', { start, end: start + DAY })).toMatchObject({
    mean: 3,
    count: 24,
    unevaluated: 24,
  });
});

test("a direction's statistics leave out calms", async () => {
  const start = MIDNIGHT - DAY;
  const blowing = (value) => every(HOUR, 24, start, (hour) => (hour < 16 ? 0 : value));
  const { statistics } = await openBuoy(blowing(5), blowing(180));
  const of = (hours) => statistics('wind_from_direction', { start, end: start + hours * HOUR });
  expect(await of(24)).toMatchObject({ mean: 180, count: 8, calm: 16 });
  expect(await of(16)).toMatchObject({ mean: null, count: 0, calm: 16 });
});
