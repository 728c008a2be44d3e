import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { openDemoWorld } from '../../support/core.ts';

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

  const excluded = { platformKey, parameters: [top.name], start: DAY, end: 2 * DAY, reason: 'Fouled' };
  expect(await call('exclusions.add', [excluded])).toMatchObject([{ parameters: [OXYGEN] }]);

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
