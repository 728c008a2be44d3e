import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, formatUtc } from '#shared/time/time.ts';
import { question, screensOf } from '../../support/bundles.ts';
import { hourly, JUNE, openBuoy } from '../../support/buoy.ts';
import { openDemoWorld, openTestCore } from '../../support/core.ts';
import { lacksRecordings, startReplay } from '../../support/replay.ts';

test.skipIf(lacksRecordings)(
  "45004's largest storm is that of November 2007, and its summers are too few for a trend",
  { timeout: 120_000 },
  async () => {
    const replay = await startReplay();
    onTestFinished(() => replay.close());
    const { call } = openTestCore(replay);
    await call('sync.now');
    const run = (changes) =>
      call('analyze.run', { request: question({ platformKey: 'obs_9004', ...changes }), ticket: 't' });

    const storms = await run({ parameter: 'wave-height', options: { top: ['1'], with: ['wind-speed'] } });
    const [storm] = storms.result.events;
    expect([storm.peak, formatUtc(storm.peakTime), storm.with]).toEqual([
      5.75,
      '2007-11-06T11:00:00Z',
      [18.4],
    ]);
    expect(storms.inputs.map(({ unit }) => unit.symbol)).toEqual(['m', 'm/s']);

    const summers = await run({ kind: 'trend', months: [6, 7, 8], options: {} });
    expect(summers.headline).toMatch(/too short to tell/);
    expect(summers.notes).toContain('3 seasons left out for too few days: 2011, 2013, 2020.');
  },
);

test("the check's findings are kept for the next analysis, until a value changes", async () => {
  const rowsWith = (spike) =>
    hourly(JUNE, 720, (hour) => ({ wt: 290 + Math.sin(hour / 20) + (hour === 300 ? spike : 0) }));
  const opened = openBuoy({ rows: rowsWith(15) });
  const { call, core, buoy } = opened;
  await call('sync.now');
  const write = vi.spyOn(core.replies, 'write');
  const checks = () => write.mock.calls.filter(([kind]) => kind === 'findings').length;
  const doubts = async () =>
    (await screensOf(opened).run()).warnings.filter((each) => /Not reviewed/.test(each));

  const first = await doubts();
  expect(first).toHaveLength(1);
  expect([await doubts(), checks()]).toEqual([first, 1]);

  buoy.rows = rowsWith(0);
  buoy.now += 100 * DAY;
  expect([await doubts(), checks()]).toEqual([[], 2]);
});

test("low oxygen in a profile is that of each cast's lowest value, unless a depth is chosen", async () => {
  const demo = await openDemoWorld({ withArchive: true });
  await demo.call('sync.now');
  const asked = {
    platformKey: 'obs_89',
    parameter: 'dissolved-oxygen',
    from: '2024-08-29',
    to: '2024-08-31',
  };
  const run = (depth) => screensOf(demo).run({ ...asked, depth, options: { below: ['2'] } });
  const anywhere = await run(null);
  expect(anywhere.inputs[0].title).toMatch(/lowest of each cast/);
  expect(anywhere.result.hours).toBe(39);
  expect((await run('0-3')).result.hours).toBe(0);
});

test("the demo's Lake Ontario has upwellings", async () => {
  const demo = await openDemoWorld({ withArchive: true });
  await demo.call('sync.now');
  const { result } = await screensOf(demo).run({
    platformKey: 'obs_111',
    from: '2024-08-18',
    to: '2024-08-25',
    options: { fall: ['4'] },
  });
  expect(result.events).toMatchObject([{ fall: expect.closeTo(12.7, 0) }]);
});
