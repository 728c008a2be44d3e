import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE, rangeOfDays } from '#shared/time/time.ts';
import { openTestCore } from '../support/core.ts';
import { ROOT } from '../support/files.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';
import { lacksRecordings, NO_RECORDINGS, startReplay } from '../support/replay.ts';

const PEER = [join(import.meta.dirname, 'statistics_peer.py'), join(ROOT, '../shared/recordings/ndbc-45004')];

test(
  "the statistics of buoy 45004, and its chart's extremes, are those of pandas",
  { timeout: 10 * MINUTE },
  async ({ skip }) => {
    const problem = lacksRecordings ? NO_RECORDINGS : pythonProblem('pandas');
    skip(problem !== null, problem);
    const replay = await startReplay();
    onTestFinished(() => replay.close());
    const { call } = openTestCore({ apiUrl: replay.apiUrl, erddapUrl: replay.erddapUrl });
    await call('sync.now');

    for (const [from, to] of [
      ['2002-01-01', '2023-12-31'],
      ['2019-10-27', '2019-11-05'],
    ]) {
      const expected = JSON.parse((await promisify(execFile)(PYTHON, [...PEER, from, to])).stdout);
      const series = Object.keys(expected).map((name) => ({ platformKey: 'obs_9004', name }));
      await call('plot.fetch', { series, period: { from, to } });
      const statistics = await call('plot.statistics', { series, range: rangeOfDays(from, to), hidden: [] });
      const { lines } = await call('plot.read', { series, period: { from, to }, columns: 800 });

      series.forEach(({ name }, index) => {
        const { count, min, mean, max } = expected[name];
        const near = (number) => (number === null ? null : expect.closeTo(number, 5));
        expect(statistics[index], name).toMatchObject({
          count,
          min: near(min),
          mean: near(mean),
          max: near(max),
        });
        const { values } = lines[index].trace;
        if (min !== null)
          expect([Math.min(...values), Math.max(...values)], name).toEqual([near(min), near(max)]);
      });
    }
  },
);
