import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { seiche } from '../../support/processes.ts';
import { unpackRelease } from '../../support/releases.ts';

test("the release's history with no archive exports the same after a backup and a restore", async () => {
  const [old, fresh, file] = [unpackRelease('0.1.0'), join(tempFolder(), 'data'), join(tempFolder(), 'b')];
  const run = (folder, ...args) => seiche([...args, '--offline', '--data-dir', folder]);
  const exportFrom = async (folder) =>
    readFileSync((await run(folder, 'download', 'obs_13', '--out', tempFolder())).stdout.trim(), 'utf8');

  expect(await run(old, 'backup', file)).toMatchObject({ code: 0, stdout: `${file}\n` });
  expect(await run(fresh, 'restore', file, '--demo')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Cannot restore ${file}: it is a backup of real data`),
  });
  expect(existsSync(fresh)).toBe(false);
  expect((await run(fresh, 'restore', file)).code).toBe(0);
  expect(await exportFrom(fresh)).toBe(await exportFrom(old));
  expect(readFileSync(join(fresh, 'kiosk.json'))).toEqual(readFileSync(join(old, 'kiosk.json')));

  writeFileSync(file, 'mine');
  expect([(await run(old, 'backup', file)).code, readFileSync(file, 'utf8')]).toEqual([1, 'mine']);
});
