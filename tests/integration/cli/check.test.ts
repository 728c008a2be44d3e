import { expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { seiche } from '../../support/processes.ts';

test('check lists a finding as JSON, and no more once it is dismissed', async () => {
  const folder = tempFolder();
  const words = 'check sim-h19 --parameter wind-speed --from 2021-08-15 --to 2021-08-16 --demo';
  const run = (...more) => seiche([...words.split(' '), '--data-dir', folder, ...more]);

  expect(JSON.parse((await run('--dismiss', '--json')).stdout)).toEqual([
    {
      parameter: 'wind_speed',
      from_utc: '2021-08-15T00:00:00Z',
      to_utc: '2021-08-16T23:59:59Z',
      test: 'agreement',
      reason: expect.stringMatching(/^It seems to be ashore/),
    },
  ]);
  const { stdout, stderr } = await run('--offline');
  expect(stdout).toBe('');
  expect(stderr).toMatch(/Nothing to review.*\nAlready reviewed: 1 finding/);
});
