import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, HOUR, rangeOfDays } from '#shared/time/time.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { openDemoWorld } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';
import { readCsv } from '../../support/files.ts';
import { update } from '../../support/folders.ts';

const platformKey = 'obs_89';
const OXYGEN = 'mass_concentration_of_oxygen_in_sea_water';

test("a profiler's depths are series of their own, to chart and to watch", async () => {
  const { call, core, world } = await openDemoWorld({ withArchive: true });
  world.now = Date.UTC(2026, 7, 12, 12);
  await call('sync.now');
  const period = '24h';
  await call('plot.fetch', { series: [{ platformKey, name: OXYGEN }], period });
  const levels = await call('analysis.levels', { platformKey, names: [OXYGEN], period });
  expect(levels.map(({ depth }) => depth)).toEqual([1, 3, 6, 10, 15, 20]);
  const [top, bottom] = [levels[0], levels[5]];
  expect(bottom).toMatchObject({ name: `${OXYGEN}@20`, latest: { depth: 20 } });

  const series = [top, bottom].map(({ name }) => ({ platformKey, name }));
  const { lines } = await call('plot.read', { series, period, columns: 500 });
  expect(lines.map((line) => line.series.depth)).toEqual([1, 20]);
  expect(Math.min(...lines[0].trace.values)).toBeGreaterThan(0.007);
  expect(Math.min(...lines[1].trace.values)).toBeLessThan(0.002);
  expect(lines[1].trace.times[1] - lines[1].trace.times[0]).toBe(HOUR);

  await call('account.continueLocally');
  for (const { name } of [top, bottom])
    await call('alerts.create', { platformKey, seriesName: name, min: 0.005 });
  world.now += DAY;
  await call('sync.now');
  await checkAlerts(core);
  expect(await call('desktop.takeNotices', { language: 'en-CA' })).toEqual([
    {
      title: 'Dissolved oxygen Threshold',
      body: expect.stringMatching(/^Dissolved oxygen \(20 m deep\) was .* below 5.00 mg\/L/),
      route: `/data-console/89/parameter/${OXYGEN}%4020`,
    },
  ]);
});

test('one depth is excluded without the others, on charts, in alerts, in files and in their updates', async () => {
  const { call, core, world } = await openDemoWorld({ withArchive: true });
  world.now = Date.UTC(2026, 7, 12, 12);
  await call('sync.now');
  const period = { from: '2026-08-01', to: '2026-08-01' };
  const series = [OXYGEN, `${OXYGEN}@20`, `${OXYGEN}@15`].map((name) => ({ platformKey, name }));
  await call('plot.fetch', { series, period });
  const plotted = { series, range: rangeOfDays(period.from, period.to), hidden: ['failed'] };
  const [, { count }, above] = await call('plot.statistics', plotted);

  const fouled = {
    platformKey,
    parameters: [series[1].name],
    start: plotted.range.start,
    end: world.now + 2 * DAY,
    reason: 'Fouled',
  };
  const [added] = await call('exclusions.add', [{ ...fouled, ...plotted.range }]);
  expect(added).toMatchObject({ parameters: fouled.parameters, values: count });
  expect(await call('plot.statistics', plotted)).toMatchObject([
    { excluded: count },
    { count: 0, excluded: count },
    above,
  ]);
  const notesOf = async (one) => (await call('plot.caveats', { ...plotted, series: [one] })).notes.join();
  expect(await notesOf(series[0])).toContain('Excluded: 2026-08-01 at 20 m (Fouled).');
  expect(await notesOf(series[2])).not.toContain('Excluded');
  expect((await call('exclusions.commands', [fouled])).add[0]).toContain(`--parameter ${OXYGEN} --depth 20 `);

  const { path } = await download(call, {
    platformKeys: [platformKey],
    parameters: [OXYGEN],
    ...period,
    layout: 'long',
  });
  // The provider failed one value itself, at 6 m.
  const expected = [6, ...Array(count).fill(20)];
  const failedDepths = () =>
    readCsv(path)
      .flatMap((row) => (row.qartod === '4' ? Math.round(row.depth_m) : []))
      .sort((a, b) => a - b);
  expect(failedDepths()).toEqual(expected);
  // A colleague's profile lacks it, and the folder's package has it.
  await call('exclusions.remove', { ids: [added.id] });
  rmSync(path);
  await update(core, dirname(path));
  expect(failedDepths()).toEqual(expected);

  await call('exclusions.add', [fouled]);
  await call('account.continueLocally');
  await call('alerts.create', { platformKey, seriesName: series[1].name, min: 0.005 });
  world.now += DAY;
  await call('sync.now');
  await checkAlerts(core);
  expect(await call('desktop.takeNotices', { language: 'en-CA' })).toEqual([]);
});
