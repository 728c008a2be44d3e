import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { tempFolder } from '../../support/core.ts';
import { resourcesIn } from '../../support/files.ts';
import { seiche } from '../../support/processes.ts';

const OTHERS = /^\/glerl/;

async function setUp() {
  const world = { down: /^$/, paths: [] };
  const { services, close } = await startDemoPortal({
    clock: Date.now,
    sources: ['glerl', 'glerlHistory'],
    faultFor: ({ pathname }) => {
      world.paths.push(pathname);
      return world.down.test(pathname) ? 'server-error' : undefined;
    },
  });
  onTestFinished(close);
  const folder = tempFolder();
  const alone = (...args) => seiche([...args, '--api-url', services.api, '--data-dir', folder]);
  const run = (...args) =>
    alone(...args, '--service', `glerl=${services.glerl}`, `--service=glerlHistory=${services.glerlHistory}`);
  return { world, out: join(folder, 'out'), run, alone };
}

const sourcesIn = ({ stdout }) => [...new Set(JSON.parse(stdout).map(({ source }) => source))].sort();

test("a command about GLOS asks no other source, and another's failure fails only a command that names it", async () => {
  const { world, run, out } = await setUp();
  world.down = OTHERS;
  const listed = await run('platforms', '--json');
  expect([listed.code, listed.stderr, sourcesIn(listed)]).toEqual([0, '', ['glos']]);
  expect(world.paths.filter((path) => OTHERS.test(path))).toEqual([]);

  expect(await run('sync')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Synced 372 platforms, \d+ active\.\s*$/),
    stderr: expect.stringContaining('GLERL is not up to date. The GLERL server had an error'),
  });
  expect(await run('sync', '--source', 'glerl')).toMatchObject({ code: 1 });
  expect(await run('doctor')).toMatchObject({ code: 0, stdout: expect.stringMatching(/GLERL +failed/) });
  expect(await run('download', 'SIM-S01', '--source', 'glerl', '--out', out)).toMatchObject({ code: 2 });
});

test('a command about another source works with GLOS down, and says when that source is off', async () => {
  const { world, run, alone, out } = await setUp();
  world.down = /^\/api/;
  const days = ['--from', '2020-02-01', '--to', '2020-02-28', '--out', out];
  expect(await run('download', '--lake', 'erie', '--source', 'GLERL', ...days)).toMatchObject({ code: 0 });
  expect(await run('latest', 'Glerl:Erie')).toMatchObject({ code: 0, stderr: '' });
  expect(world.paths.filter((path) => !OTHERS.test(path))).toEqual([]);
  expect(resourcesIn(out)).toMatchObject([
    { seiche: { command: expect.stringMatching(/download glerl:erie .* --service .?glerl=http/) } },
  ]);

  const all = await run('platforms', '--source', 'all', '--json');
  expect([all.code, sourcesIn(all)]).toEqual([0, ['glerl']]);
  expect(all.stderr).toContain('The portal had an error');
  expect((await run('doctor')).stdout).toMatch(/GLERL +ok +6 platforms/);
  expect(await run('platforms', '--source', 'glos; noaa')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no source "noaa". Choose from: glos, glerl'),
  });
  expect((await alone('latest', 'glerl:erie')).stderr).toContain('The source "glerl" is turned off');
});
