import { expect, test } from 'vitest';
import { DAY } from '#shared/time/time.ts';
import { hourly, IN_JUNE, JUNE, openBuoy } from '../../support/buoy.ts';
import { openDemoWorld, openTestCore } from '../../support/core.ts';
import { lacksRecordings, startReplay } from '../../support/replay.ts';

const platformKey = 'obs_75';
const WATER = 'sea_surface_temperature';
const period = { from: '2021-08-01', to: '2021-09-05' };
const ASHORE = { start: Date.UTC(2021, 7, 10, 15), end: Date.UTC(2021, 7, 28, 18) };

test('an analysis warns of a buoy ashore until each of its series is excluded or dismissed', async () => {
  const { call, reopen } = await openDemoWorld({ withArchive: true });
  await call('sync.now');
  const warningsOf = async (parameter, more = {}) => {
    const request = { kind: 'events', platformKey, otherKey: null, parameter, depth: null, months: null };
    const options = { options: { top: ['1'] }, files: {} };
    const answer = await call('analyze.run', {
      request: { ...request, ...period, ...options, ...more },
      ticket: 't',
    });
    return answer.warnings;
  };
  const findings = async (name, from = call) =>
    (await from('check.findings', { platformKey, names: [name], period })).findings;

  // The library is empty, so the analysis of the wind must fetch the water, the air and the waves too.
  expect(await warningsOf('wind_speed')).toEqual([
    expect.stringMatching(/^Not reviewed.*2021-08-10 to 2021-08-28 \(out of the water\)\.$/),
  ]);
  expect(await warningsOf('wind_speed', { months: [9] })).toEqual([]);
  const [found] = await findings(WATER);
  expect(Math.abs(found.start - ASHORE.start) + Math.abs(found.end - ASHORE.end)).toBeLessThan(DAY / 4);

  const exclude = (end) =>
    call('exclusions.add', [
      { platformKey, parameters: [WATER], start: Date.UTC(2021, 7, 11), end, reason: 'Ashore' },
    ]);
  await exclude(Date.UTC(2021, 7, 20));
  expect((await findings(WATER)).at(-1)).toMatchObject({ start: Date.UTC(2021, 7, 20), review: 'open' });
  await exclude(Date.UTC(2021, 7, 29));
  expect(await findings(WATER)).toMatchObject([{ review: 'excluded' }]);

  const periods = await findings('wind_speed');
  expect(periods).toMatchObject([{ test: 'agreement', review: 'open' }]);
  await call('check.dismiss', { platformKey, periods });
  expect(await warningsOf('wind_speed')).toEqual([]);
  expect(await findings('wind_speed', reopen().call)).toMatchObject([{ review: 'dismissed' }]);
  await call('check.reopen', { platformKey, periods });
  expect(await warningsOf('wind_speed')).toHaveLength(1);
});

test("a screen's reasons are in its units, with a change converted as a change", async () => {
  const rows = hourly(JUNE, 240, (hour) => ({
    wt: 283.15 + (hour === 50 ? 5 : hour >= 100 && hour < 160 ? 0.5 : (hour % 2) / 1000),
  }));
  const { call, save, buoy } = openBuoy({ rows });
  buoy.configurations[0].preferred_imperial_unit_id = 'fahrenheit';
  await save();
  const request = { platformKey: 'obs_1', names: ['wt'], period: IN_JUNE, units: 'imperial' };
  expect((await call('check.findings', request)).findings.map(({ reason }) => reason)).toEqual([
    'It rises by 9 °F and at once falls back.',
    expect.stringContaining('exactly 50.9 °F'),
  ]);
});

test.skipIf(lacksRecordings)(
  'a few days of an empty library get the findings of the whole record',
  async ({ onTestFinished }) => {
    const replay = await startReplay();
    onTestFinished(() => replay.close());
    const { call } = openTestCore(replay);
    await call('sync.now');
    const check = async (from, to) => {
      const request = { platformKey: 'obs_9004', names: [WATER], period: { from, to } };
      expect(await call('check.fetch', request)).toEqual({ warnings: [] });
      return call('check.findings', request);
    };
    expect(await check('2014-09-01', '2014-09-02')).toMatchObject({
      findings: [{ test: 'agreement', start: Date.UTC(2014, 8, 1), end: Date.UTC(2014, 8, 3) }],
      notes: [],
      command: `seiche check 45004 --parameter ${WATER} --from 2014-09-01 --to 2014-09-02`,
    });
    // The thermometer ran away before it died, which only the other years show.
    expect((await check('2017-08-25', '2017-08-31')).findings).toMatchObject([{ test: 'season' }]);
  },
);
