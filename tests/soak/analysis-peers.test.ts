import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '#shared/time/time.ts';
import { openTestCore } from '../support/core.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';
import { lacksRecordings, NO_RECORDINGS, startReplay } from '../support/replay.ts';

const RECORD = join(import.meta.dirname, '../../../shared/recordings/ndbc-45004');
const platformKey = 'obs_9004';

test(
  "45004's daily means, percentiles and wind rose are those that pandas finds in NOAA's files",
  { timeout: 10 * MINUTE },
  async ({ skip }) => {
    const problem = lacksRecordings ? NO_RECORDINGS : pythonProblem('pandas');
    skip(problem !== null, problem);
    const { stdout } = await promisify(execFile)(PYTHON, [
      join(import.meta.dirname, 'analysis_peer.py'),
      RECORD,
    ]);
    const { comparisons, rose } = JSON.parse(stdout);

    const replay = await startReplay();
    onTestFinished(replay.close);
    const { call } = openTestCore({ apiUrl: replay.apiUrl, erddapUrl: replay.erddapUrl });
    await call('sync.now');

    expect(comparisons).toHaveLength(6);
    for (const { name, year, columns } of comparisons) {
      await call('analysis.fetchRecord', { platformKey, name });
      const ours = await call('analysis.years', { platformKey, name, year });
      expect(ours.year).toBe(year);
      expect(Math.max(...ours.counts)).toBeGreaterThan(15);
      for (const [column, theirs] of Object.entries(columns))
        expect([...ours[column]], `${name} ${year} ${column}`).toEqual(
          theirs.map((value) => (value === null ? NaN : expect.closeTo(value, 8))),
        );
    }

    const direction = { platformKey, name: 'wind_from_direction' };
    await call('analysis.fetchRecord', direction);
    const period = { from: '2002-01-01', to: '2023-12-31' };
    expect(rose.counts.flat().reduce((a, b) => a + b)).toBeGreaterThan(150_000);
    expect(await call('analysis.windRose', { ...direction, period, units: 'imperial' })).toMatchObject(rose);
  },
);
