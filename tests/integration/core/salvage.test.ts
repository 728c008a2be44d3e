import {
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { obsDatasetIdOf } from '#shared/domain/platform-key.ts';
import { ALL_TIME, intersectRanges, subtractRanges } from '#shared/time/time.ts';
import { tempFolder } from '../../support/core.ts';
import { PAGE_SIZE, pagesOf, rowsIn, spoilPage } from '../../support/damage.ts';
import { readCsv } from '../../support/files.ts';
import { exportHeld, openOffline, unpackRelease } from '../../support/releases.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const [REMOVED, NO_ARCHIVE, NOMINAL_DEPTHS] = ['obs_5', 'obs_13', 'obs_24'];
const libraryIn = (folder) => join(folder, 'library.sqlite');

function copyOf(folder) {
  const copy = tempFolder();
  for (const name of ['library.sqlite', 'profile.sqlite']) copyFileSync(join(folder, name), join(copy, name));
  return copy;
}

const isOf = (key, isMigrated) =>
  isMigrated ? `platform_key = '${key}'` : `dataset_id = ${obsDatasetIdOf(key)}`;

/** The release's folder, migrated or not. Its free pages still hold the blocks of a platform that was removed. */
async function soundFolder(isMigrated) {
  const folder = unpackRelease('0.1.0');
  if (isMigrated) await openOffline(folder).core.close();
  const ofRemoved = `series_id IN (SELECT series_id FROM series WHERE ${isOf(REMOVED, isMigrated)})`;
  new Sqlite(libraryIn(folder))
    .exec(`DELETE FROM blocks WHERE ${ofRemoved}; DELETE FROM held_ranges WHERE ${ofRemoved}`)
    .close();
  return folder;
}

const blocksIn = (database) =>
  database
    .prepare(
      `SELECT blocks.rowid AS id, series_id AS seriesId, platform_key || name AS series, first_time AS start,
         last_time + 1 AS end, count, hex(columns) AS bytes
       FROM blocks JOIN series USING (series_id) ORDER BY id`,
    )
    .all();

async function blocksOf(folder) {
  const { core } = openOffline(copyOf(folder));
  const blocks = blocksIn(core.storage.databases[0]);
  await core.close();
  return blocks;
}

/** Opens a damaged folder and reads it all. Gives the ids of the blocks that are gone, having checked the rest. */
async function lostFrom(folder, before, { areCounted = true } = {}) {
  const { core } = openOffline(folder);
  const { observations, databases } = core.storage;
  for (const seriesId of new Set(before.map((block) => block.seriesId)))
    observations.read(seriesId, ALL_TIME);
  const after = blocksIn(databases[0]);
  const lost = before.filter(({ id }) => !after.some((block) => block.id === id));
  expect(after).toEqual(before.filter((block) => !lost.includes(block)));
  expect(databases[0].pragma('quick_check', { simple: true })).toBe('ok');
  expect(databases[0].pragma('foreign_key_check')).toEqual([]);

  const filled = ({ seriesId }) =>
    observations.heldRanges(seriesId, ALL_TIME).filter(({ isEmpty }) => !isEmpty);
  const unheld = (block) =>
    subtractRanges(block, filled(block)).filter((gap) => observations.extent(block.seriesId, gap));
  expect(after.flatMap(unheld)).toEqual([]);
  expect(lost.filter((block) => filled(block).some((held) => intersectRanges(held, block)))).toEqual([]);
  if (areCounted)
    expect(databases[0].prepare('SELECT total(count) FROM losses').pluck().get()).toBe(
      lost.reduce((sum, { count }) => sum + count, 0),
    );
  await core.close();
  return lost.map(({ id }) => id);
}

const KINDS = [
  'first',
  'sqlite_schema leaf',
  'pointer map',
  'free',
  'held_ranges leaf',
  'blocks_by_time leaf',
]
  .concat(['platforms', 'series', 'blocks'].flatMap((table) => [`${table} internal`, `${table} leaf`]))
  .concat('blocks overflow');

describe.for([
  ['as the release left it', false],
  ['once migrated', true],
])('a library %s', ([, isMigrated]) => {
  test('loses only the blocks on a spoiled page, whichever it is', { timeout: 120_000 }, async () => {
    const sound = await soundFolder(isMigrated);
    const [pages, before] = [pagesOf(libraryIn(sound)), await blocksOf(sound)];
    const ofKind = (kind) => pages.filter((page) => page.kind === kind);
    for (const choices of [...KINDS.map(ofKind), pages, pages, pages]) {
      const damage = fc.tuple(fc.noBias(fc.constantFrom(...choices)), fc.option(fc.nat(), { freq: 2 }));
      await fc.assert(
        fc.asyncProperty(damage, async ([page, seed]) => {
          const folder = copyOf(sound);
          spoilPage(libraryIn(folder), page.number, seed);
          expect(page.blocks).toEqual(expect.arrayContaining(await lostFrom(folder, before)));
        }),
        { numRuns: 1, endOnFailure: true },
      );
    }
  });

  test('that is cut short keeps every block before the cut', async () => {
    const sound = await soundFolder(isMigrated);
    const [pages, before] = [pagesOf(libraryIn(sound)), await blocksOf(sound)];
    const withBlocks = pages.filter(({ blocks }) => blocks.length > 0);
    const { number } = withBlocks[Math.floor(withBlocks.length / 2)];
    truncateSync(libraryIn(sound), number * PAGE_SIZE - 100);
    const beyond = new Set(pages.slice(number - 1).flatMap(({ blocks }) => blocks));
    expect(new Set(await lostFrom(sound, before, { areCounted: false }))).toEqual(beyond);
  });

  test.for([
    ['platforms', `rowid <= (SELECT rowid FROM platforms WHERE ${isOf(NO_ARCHIVE, isMigrated)})`, NO_ARCHIVE],
    [
      'series',
      `series_id <= (SELECT min(series_id) FROM series WHERE ${isOf(NO_ARCHIVE, isMigrated)})`,
      NO_ARCHIVE,
    ],
  ])('still exports a platform offline when its page of %s is zeroed', async ([table, upTo, platformKey]) => {
    const folder = await soundFolder(isMigrated);
    const [{ pageno }] = rowsIn(
      libraryIn(folder),
      `SELECT pageno FROM (SELECT pageno, sum(ncell) OVER (ORDER BY path) AS rows FROM dbstat
         WHERE name = '${table}' AND pagetype = 'leaf') WHERE rows >= (SELECT count(*) FROM ${table} WHERE ${upTo})`,
    );
    spoilPage(libraryIn(folder), pageno);
    const app = openOffline(folder);
    expect(app.core.storage.notices).toEqual([expect.stringContaining('Nothing was lost')]);

    // The release kept no second copy of a platform's id or a sensor's depth.
    const unknown = isMigrated ? {} : { platform: '', depth_m: '' };
    const rowsOf = (path) =>
      readCsv(path)
        .map((row) => Object.values({ ...row, ...unknown }).join())
        .sort();
    expect(rowsOf(await exportHeld(app, platformKey))).toEqual(
      rowsOf(join(folder, `exports/${obsDatasetIdOf(platformKey)}.csv`)),
    );
  });
});

test('a lost block is named in the notice, and the damaged file is kept', async () => {
  const folder = await soundFolder(true);
  const [block] = rowsIn(
    libraryIn(folder),
    `SELECT blocks.rowid AS id, count FROM blocks JOIN series USING (series_id) WHERE platform_key = '${NO_ARCHIVE}'`,
  );
  const page = pagesOf(libraryIn(folder)).find(
    ({ kind, blocks }) => kind === 'blocks overflow' && blocks[0] === block.id,
  );
  spoilPage(libraryIn(folder), page.number, 1);
  const damaged = readFileSync(libraryIn(folder));

  const [notice] = openOffline(folder).core.storage.notices;
  expect(notice).toContain(
    `It lost ${block.count.toLocaleString('en-US')} values of SIM-S13 between 2026-04-02 and 2026-07-15.`,
  );
  expect(readFileSync(/kept as (.+)\.$/.exec(notice)[1]).equals(damaged)).toBe(true);
});

test('commits that are still in the WAL are salvaged, and an unfinished one is not', async () => {
  const sound = await soundFolder(true);
  const { number } = pagesOf(libraryIn(sound)).find(({ kind }) => kind === 'series internal');
  const writer = new Sqlite(libraryIn(sound));
  writer.exec(`DELETE FROM blocks WHERE series_id IN (SELECT series_id FROM series WHERE platform_key = '${NOMINAL_DEPTHS}');
    UPDATE blocks SET rowid = rowid + 1000`);
  const committed = blocksIn(writer);
  writer.exec('PRAGMA cache_size = 1; BEGIN; UPDATE blocks SET rowid = rowid + 1000');
  const folder = tempFolder();
  cpSync(sound, folder, { recursive: true, filter: (path) => !path.endsWith('-shm') });
  writer.close();

  spoilPage(libraryIn(folder), number);
  expect(await lostFrom(folder, committed)).toEqual([]);
  expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/damaged.*-wal$/));
});

test('a salvage that stops at any step is finished by the next start', async () => {
  const sound = await soundFolder(true);
  const before = await blocksOf(sound);
  spoilPage(libraryIn(sound), 1);
  const rename = renameSync.getMockImplementation();
  for (let step = 0; step < 3; step++) {
    const folder = copyOf(sound);
    for (let done = 0; done < step; done++) renameSync.mockImplementationOnce(rename);
    renameSync.mockImplementationOnce(() => {
      throw new Error('killed');
    });
    expect(() => openOffline(folder)).toThrow('killed');
    expect(await lostFrom(folder, before)).toEqual([]);
    expect(readdirSync(folder).filter((name) => /damaged|salvaged/.test(name))).toHaveLength(1);
  }
});

test('a library is not replaced under another Seiche that has it open', { timeout: 30_000 }, async () => {
  const folder = await soundFolder(true);
  const { number } = pagesOf(libraryIn(folder)).find(({ kind }) => kind === 'platforms leaf');
  const first = openOffline(folder);
  spoilPage(libraryIn(folder), number);
  expect(() => openOffline(folder)).toThrow(/damaged, and another Seiche has it open/);
  await first.core.close();
  expect(openOffline(folder).core.storage.notices).toHaveLength(1);
});

test('a profile loses only the rows on a spoiled page, and says of what kind they were', async () => {
  const sound = unpackRelease('0.1.0');
  const profileIn = (folder) => join(folder, 'profile.sqlite');
  const tables = ['account_documents', 'workspaces', 'ice_reports', 'preferences', 'kept_platforms', 'jobs'];
  const contentsOf = (folder) => tables.map((table) => rowsIn(profileIn(folder), `SELECT * FROM ${table}`));
  const migrated = copyOf(sound);
  await openOffline(migrated).core.close();
  const before = contentsOf(migrated);
  const pages = rowsIn(profileIn(sound), 'SELECT name, pageno, pagetype, ncell FROM dbstat');

  for (const { name, pageno, pagetype, ncell } of [...pages, { pageno: 2 }]) {
    const folder = tempFolder();
    writeFileSync(profileIn(folder), readFileSync(profileIn(sound)));
    spoilPage(profileIn(folder), pageno, pageno % 2 === 0 ? pageno : null);
    const { core } = openOffline(folder);
    await core.close();
    const lost = tables.includes(name) ? { leaf: ncell, overflow: 1, internal: 0 }[pagetype] : 0;
    const after = contentsOf(folder).flat();
    expect(before.flat(), `${name} ${pagetype}`).toEqual(expect.arrayContaining(after));
    expect(after.length, `${name} ${pagetype}`).toBeGreaterThanOrEqual(before.flat().length - lost);
    if (after.length < before.flat().length) expect(core.storage.notices[0]).toContain('may be lost');
  }
});
