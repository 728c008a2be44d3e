// Corrections, filled holes and late flags arrive by themselves, and only what may have changed is asked for.
import { expect, test } from 'vitest';
import { DAY, formatUtc, HOUR, lengthOf, MINUTE, startOfUtcDay } from '#shared/time/time.ts';
import { census, hourly, JUNE, openBuoy } from '../../support/buoy.ts';
import { NOON } from '../../support/core.ts';

const TODAY = startOfUtcDay(NOON);
const good = () => ({ wt: 293.15, wt_aggregate_test: 1 });

test('an old month is asked for again after 90 days, and its corrections are counted', async () => {
  const { buoy, save } = openBuoy();
  await save();
  Object.assign(buoy.rows[5], { wt: 294.15 });
  Object.assign(buoy.rows[6], { wt_aggregate_test: 4 });
  buoy.rows.splice(7, 1);

  Object.assign(buoy, { now: NOON + 89 * DAY, windows: [] });
  expect((await save()).entry.retrieved_utc).toBe(formatUtc(NOON));
  expect(buoy.windows).toEqual([]);

  buoy.now = NOON + 400 * DAY;
  const { rows, notes, entry } = await save();
  expect(census(rows, 'value', 'qartod')).toEqual({ '20 2': 717, '21 2': 1, '20 4': 1 });
  expect(notes).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Corrected.*1 value of wt \(2022-06-01\)/),
      expect.stringMatching(/has removed them: 1 value of wt/),
    ]),
  );
  expect(entry).toMatchObject({
    retrieved_utc: formatUtc(buoy.now),
    series: [{ quality: { corrected: 1, failed: 1 }, left_out: { removed: 1 } }],
  });
});

test('top-ups bring a filled outage and late flags, and ask again only for the last 60 days', async () => {
  const start = TODAY - 400 * DAY;
  const { buoy, save } = openBuoy();
  const upToNow = () => hourly(start, (buoy.now - start) / HOUR, good);
  const isOut = ({ time }) => time >= TODAY - 20 * DAY && time < TODAY - 10 * DAY;
  buoy.rows = upToNow().filter((row) => !isOut(row));
  const whole = { from: null, to: null };
  await save(whole);

  Object.assign(buoy, { now: NOON + 21 * DAY, windows: [] });
  const isBad = ({ time }) => time >= TODAY - 5 * DAY && time < TODAY;
  buoy.rows = upToNow().map((row) => (isBad(row) ? { ...row, wt_aggregate_test: 4 } : row));
  const { rows, entry } = await save(whole);
  expect(census(rows, 'qartod')).toEqual({ 1: buoy.rows.length - 120, 4: 120 });
  expect(lengthOf(buoy.windows)).toBe(82 * DAY);
  expect(entry.retrieved_utc).toBe(formatUtc(NOON));
});

test.each([
  ['its end', (rows) => rows.slice(0, 96)],
  ['its start', (rows) => rows.slice(144)],
  ['nothing', () => []],
])('a record that grows past %s is asked for at once', async (_, partOf) => {
  const all = hourly(JUNE, 240, good);
  const { buoy, save } = openBuoy({ rows: partOf(all) });
  await save();
  Object.assign(buoy, { rows: all, now: NOON + 2 * HOUR });
  expect((await save()).rows).toHaveLength(240);
});

test('days that the archive loses are kept and named, until a refresh takes its word', async () => {
  const { buoy, save } = openBuoy();
  await save();
  buoy.rows.splice(240, 240);
  buoy.now += 100 * DAY;
  const kept = await save();
  expect(kept.rows).toHaveLength(720);
  expect(kept.notes).toEqual([
    expect.stringContaining('no longer has them: 240 values of wt (2022-06-11 to 2022-06-20)'),
  ]);
  expect(kept.entry.retrieved_utc).toBe(formatUtc(NOON));

  const refreshed = await save({ refresh: true });
  expect(refreshed.rows).toHaveLength(480);
  expect(refreshed.notes).toContainEqual(expect.stringContaining('has removed them: 240 values'));
});

test('the library warns before removing values that the archive no longer has', async () => {
  const { buoy, save, call } = openBuoy();
  const isIrreplaceable = async () => (await call('library.list'))[0].isIrreplaceable;
  await save();
  expect(await isIrreplaceable()).toBe(false);
  buoy.rows.splice(240, 240);
  buoy.now += 100 * DAY;
  await save();
  expect(await isIrreplaceable()).toBe(true);
});

test('a chart of the last day has its flags, and asks the archive at most once an hour', async () => {
  const recent = hourly(NOON - 24 * HOUR, 25, (hour) => ({ wt: hour === 3 ? 320 : 284 + hour / 100 }));
  const { buoy, call } = openBuoy({
    recent,
    rows: recent.slice(0, 20).map((row) => ({ ...row, wt_aggregate_test: row.wt === 320 ? 4 : 1 })),
    latest: { 1: [{ timestamp: NOON / 1000, value: 284.24 }] },
  });
  await call('sync.now');
  const request = { series: [{ platformKey: 'obs_1', name: 'wt' }], period: '24h' };
  await call('plot.fetch', request);
  const { range } = await call('plot.read', { ...request, columns: 100 });
  expect(await call('plot.statistics', { ...request, range, hidden: [] })).toMatchObject([
    { count: 24, failed: 1, max: 284.24 },
  ]);

  const windowsAfter = async (wait) => {
    Object.assign(buoy, { now: buoy.now + wait, windows: [] });
    await call('plot.fetch', request);
    return buoy.windows.length;
  };
  expect([await windowsAfter(30 * MINUTE), await windowsAfter(40 * MINUTE)]).toEqual([0, 1]);
});
