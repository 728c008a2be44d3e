import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { readCsv } from '../../support/files.ts';
import { seiche } from '../../support/processes.ts';

test('a dataset is added, listed, downloaded in a later run of the demo, and removed', async () => {
  const folder = tempFolder();
  const run = (...args) => seiche([...args, '--demo', '--data-dir', folder]);
  const address = 'demo.invalid/erddap/tabledap/harborStations.csv?time,WTMP&station="GM1"';
  expect((await run('sources', 'add', 'Harbors', address)).stdout).toMatch(
    /^Added harbors: .* with 5 platforms/,
  );
  expect(JSON.parse((await run('sources', '--json', '--offline')).stdout).at(-1)).toMatchObject({
    name: 'harbors',
    url: 'https://demo.invalid/erddap/tabledap/harborStations.html',
    platforms: 5,
  });

  const day = ['--from', '2024-05-01', '--to', '2024-05-01', '--out', join(folder, 'out')];
  const { stdout } = await run('download', 'harbors:Stanley, west pier', ...day);
  expect(readCsv(stdout.trim())).toHaveLength(24);
  expect((await run('sources', 'remove', 'harbors')).stdout).toMatch(
    /loses its 96 values.*\nFavorites, alerts/,
  );
});
