// Each folder in tests/releases was written by that release, and every later one must open it.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { parsePlatformKey } from '#shared/domain/platform-key.ts';
import { openStorage } from '#core/store/storage.ts';
import { screensOf } from '../../support/bundles.ts';
import { tempFolder } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';
import { readCsv, resourcesIn } from '../../support/files.ts';
import {
  contentsOf,
  exportHeld,
  MARCH,
  openOffline,
  RELEASE_PIN,
  RELEASES,
  unpackRelease,
  workIn,
} from '../../support/releases.ts';

// The folders were written from the source too, so their bundles would pass for this build's own.
vi.hoisted(() => vi.stubEnv('SEICHE_SOURCE_DIGEST', 'a later build'));

/** Release 0.1.0 knew platforms by number, and a span's stage by GLOS's service. */
const withKeys = (json) =>
  json
    .replace(
      /"datasetId(s?)": *(\d+|\[[^\]]*\])/g,
      (_, plural, ids) => `"platformKey${plural}": ${ids.replace(/\d+/g, '"obs_$&"')}`,
    )
    .replaceAll('"source": "api"', '"stage": "provisional"')
    .replaceAll('"source": "archive"', '"stage": "final"');

describe.for(readdirSync(RELEASES))('the data folder of %s', (release) => {
  test('opens whole', async () => {
    const folder = unpackRelease(release);
    workIn(folder);
    const app = openOffline(folder);
    expect(await contentsOf(app)).toMatchObject(JSON.parse(withKeys(readFileSync('contents.json', 'utf8'))));
    expect(app.core.storage.notices).toEqual([]);
    await expect(app.call('kiosk.unlock', { pin: RELEASE_PIN })).resolves.toBeUndefined();
  });

  test('gives each value the unit, depth, position and flag that the release gave it', async () => {
    const folder = unpackRelease(release);
    const app = openOffline(folder);
    for (const name of readdirSync(join(folder, 'exports'))) {
      const expected = readCsv(join(folder, 'exports', name));
      const columns = Object.keys(expected[0]);
      const linesOf = (rows) => rows.map((row) => columns.map((column) => row[column]).join()).sort();
      const path = await exportHeld(app, parsePlatformKey(decodeURIComponent(basename(name, '.csv'))));
      expect(linesOf(readCsv(path)), name).toEqual(linesOf(expected));
    }
  });

  test('ends with the tables, columns and indexes of a new one', () => {
    const layoutOf = (folder) =>
      openStorage({
        folder,
        clock: Date.now,
        addresses: { api: null, erddap: null },
        isOffline: true,
      }).databases.map((database) => {
        const layout = database
          .prepare(
            `SELECT item.name, item.tbl_name, field.*, key.name AS key FROM sqlite_schema AS item
             LEFT JOIN pragma_table_info(item.name) AS field LEFT JOIN pragma_index_info(item.name) AS key
             ORDER BY item.name, field.cid, key.seqno`,
          )
          .raw()
          .all();
        database.close();
        return layout;
      });
    expect(layoutOf(unpackRelease(release))).toEqual(layoutOf(tempFolder()));
  });

  test.skipIf(release === '0.1.0')('has a bundle that reproduces and a backup that restores', async () => {
    const [folder, app] = [unpackRelease(release), openOffline(tempFolder())];
    expect(await screensOf(app).reproduce(join(folder, 'bundle'))).toMatchObject({
      verdict: expect.stringMatching(/^Reproduced/),
    });
    app.host.chooseFile.mockResolvedValue(join(folder, 'backup'));
    await app.call('backup.restore', {});
    const { exclusions, imports } = JSON.parse(readFileSync(join(folder, 'contents.json'), 'utf8'));
    expect(await app.call('exclusions.list')).toMatchObject(
      exclusions.map(({ start, reason }) => ({ start, reason })),
    );
    expect(await app.call('imports.list')).toMatchObject(imports);
  });

  test('has a folder of downloads that can be added to', async () => {
    workIn(unpackRelease(release));
    const filesOf = (resources) =>
      resources.map(({ path }) => readFileSync(join('downloads', path), 'base64'));
    const before = resourcesIn('downloads');
    const contents = filesOf(before);
    const { call } = openOffline(process.cwd());
    const { files } = await download(call, {
      platformKeys: ['obs_1'],
      parameters: ['wind_speed'],
      ...MARCH,
      mean: 'hour',
    });

    const listed = resourcesIn('downloads').map(({ path }) => path);
    expect(listed.sort()).toEqual([...before.map(({ path }) => path), files[0]].sort());
    expect(filesOf(before)).toEqual(contents);
  });
});

test('the library of 0.1.0 has both block formats', () => {
  const library = new Sqlite(join(unpackRelease('0.1.0'), 'library.sqlite'));
  const formats = library.prepare('SELECT DISTINCT unicode(substr(columns, 1, 1)) FROM blocks ORDER BY 1');
  expect(formats.pluck().all()).toEqual([3, 5]);
  library.close();
});
