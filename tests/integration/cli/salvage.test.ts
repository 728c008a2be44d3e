import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '#shared/time/time.ts';
import { toPoints } from '#core/model/points.ts';
import { NOON, openTestCore, tempFolder, tinyPortal } from '../../support/core.ts';
import { pagesOf, spoilPage } from '../../support/damage.ts';
import { readCsv } from '../../support/files.ts';
import { seiche } from '../../support/processes.ts';

const [SENSORS, READINGS] = [6, 25_905];

/** Six months of a platform with no archive, and a zeroed page. */
async function damagedLibrary(kind, { padding = 0 } = {}) {
  const parameters = Array.from({ length: SENSORS }, (_, index) => ({ parameter_name: `air_${index}` }));
  const { core, call, folder } = openTestCore({ fetch: tinyPortal({ parameters }).fetch, clock: () => NOON });
  await call('sync.now');
  const range = { start: NOON - 180 * DAY, end: NOON };
  const readings = Array.from({ length: READINGS }, (_, i) => ({
    time: range.start + i * 10 * MINUTE,
    value: 280 + (i % 997) / 100,
  }));
  core.storage.observations.write(
    core.catalog.series('obs_1').map(({ seriesId }) => ({
      seriesId,
      range,
      points: toPoints(readings, { profiling: false }),
      place: { depth: null, latitude: 45, longitude: -87 },
      possible: { min: -Infinity, max: Infinity },
      depthLimits: { min: -Infinity, max: Infinity },
      profiling: false,
      stage: 'provisional',
      fetchedAt: NOON,
    })),
  );
  core.storage.catalogWriter.keepReply('padding', 'x'.repeat(padding), NOON);
  await core.close();

  const file = join(folder, 'library.sqlite');
  spoilPage(file, pagesOf(file).find((page) => page.kind === kind).number);
  const download = () =>
    seiche(['download', 'T-1', '--layout', 'long', '--offline', '--out', tempFolder(), '--data-dir', folder]);
  return { folder, download };
}

const valuesIn = ({ stdout }) => readCsv(stdout.trim()).length;

test('with a page of platforms zeroed, all 155,430 values remain, for two commands at once', async () => {
  const { folder, download } = await damagedLibrary('platforms leaf');
  const results = await Promise.all([download(), download()]);
  expect(results.map(valuesIn)).toEqual([155_430, 155_430]);
  expect(
    results.filter(({ stderr }) => stderr.includes('Nothing was lost of its 155,430 values')),
  ).toHaveLength(1);
  expect(readdirSync(folder).filter((name) => /damaged.*Z$/.test(name))).toHaveLength(1);
});

describe('a library too large to be checked whole', () => {
  const padding = 33 * 1024 * 1024;

  test('is salvaged at once if a start needs the damaged page', async () => {
    const { download } = await damagedLibrary('servers leaf', { padding });
    expect(valuesIn(await download())).toBe(155_430);
  });

  test('is salvaged by the command after the one that met the damage', async () => {
    const { download } = await damagedLibrary('blocks internal', { padding });
    expect(await download()).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/again, and it will salvage/),
    });
    expect(valuesIn(await download())).toBe(155_430);
  });
});
