import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { seiche } from '../../support/processes.ts';
import { unpackRelease } from '../../support/releases.ts';

test("a release's data folder takes an exclusion, hands it to a colleague and takes it back", async () => {
  const [mine, theirs, file] = [unpackRelease('0.1.0'), tempFolder(), join(tempFolder(), 'ours.csv')];
  const run = (folder, ...args) => seiche([...args, '--offline', '--data-dir', folder]);

  const added = await run(
    mine,
    'exclude',
    'obs_13',
    '--from',
    '2000',
    '--to',
    '2030-01-01 06:00',
    '--reason',
    'Ashore',
  );
  expect(added.stdout).toMatch(
    /^Excluded [1-9][\d,]* values of all series at .*, 2000-01-01T00:00Z to 2030-01-01T06:00Z\.\n.*--remove 1\n$/,
  );
  expect((await run(mine, 'exclusions', 'obs_13', '--export', file)).code).toBe(0);
  const imported = await run(theirs, 'exclusions', '--import', file, '--json');
  expect(JSON.parse(imported.stdout)).toMatchObject([
    { id: 1, key: 'obs_13', parameters: null, to_utc: '2030-01-01T06:00:00Z', reason: 'Ashore', values: 0 },
  ]);
  expect((await run(mine, 'exclusions', '--remove', '1')).stdout).toMatch(
    /^Removed 1 exclusion\.\n.*\n1 .*Ashore\n$/,
  );

  writeFileSync(file, 'my thesis');
  expect([(await run(theirs, 'exclusions', '--export', file)).code, readFileSync(file, 'utf8')]).toEqual([
    1,
    'my thesis',
  ]);
});
