import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { explainStorageError } from '#core/store/faults.ts';
import { openDatabase } from '#core/store/open-database.ts';
import { NOON, tempFolder } from '../../support/core.ts';

const V1 = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept');";
const V2 = 'ALTER TABLE notes ADD COLUMN color TEXT;';

function setUp() {
  const folder = tempFolder();
  const file = join(folder, 'test.sqlite');
  const notices = [];
  const open = (migrations, isIrreplaceable = false) =>
    openDatabase({
      file,
      firstVersion: 4,
      migrations,
      isIrreplaceable,
      clock: () => NOON,
      salvageRules: {
        jsonColumns: {},
        largeTables: [],
        mend: (_draft, losses) => [...losses.keys()].join(),
      },
      onSalvaged: (notice) => notices.push(notice),
    });
  return { folder, file, notices, open };
}

function notesIn(database) {
  const notes = database.prepare('SELECT * FROM notes').all();
  database.close();
  return notes;
}

test('a file gets only the migrations that it lacks, and is in WAL mode', () => {
  const { open } = setUp();
  open([V1]).close();
  const database = open([V1, V2]);
  expect(database.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(notesIn(database)).toEqual([{ text: 'kept', color: null }]);
});

test('a migration that fails changes nothing', () => {
  const { open } = setUp();
  open([V1]).close();
  expect(() => open([V1, V2, 'DELETE FROM notes; NOT SQL;'])).toThrow(/cannot use its database/);
  expect(notesIn(open([V1]))).toEqual([{ text: 'kept' }]);
});

test("the user's own file is backed up before a migration", () => {
  const { open, file } = setUp();
  open([V1], true).close();
  open([V1, V2], true).close();
  expect(notesIn(new Sqlite(`${file}.v4.backup`))).toEqual([{ text: 'kept' }]);
});

test('a file from a newer release is refused untouched', () => {
  const { open, file, folder } = setUp();
  open([V1, V2]).close();
  const before = readFileSync(file);
  expect(() => open([V1])).toThrow(/newer Seiche/);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['locks', 'test.sqlite']);
});

test('so is one from before the first release', () => {
  const { open, file, folder } = setUp();
  new Sqlite(file).exec(`${V1} PRAGMA user_version = 3`).close();
  const before = readFileSync(file);
  expect(() => open([V1])).toThrow(/before the first release/);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['locks', 'test.sqlite']);
});

test.each([
  ['in its header', 0],
  ['in a table', 8192],
])('a file damaged %s is kept with its WAL, beside the one that replaces it', (_, offset) => {
  const { open, file, notices } = setUp();
  open([V1]).close();
  const damaged = readFileSync(file).fill(0x55, offset, offset + 200);
  writeFileSync(file, damaged);
  writeFileSync(`${file}-wal`, 'unsaved pages');

  expect(notesIn(open([V1]))).toHaveLength(1);
  const aside = `${file}.damaged-2026-07-15T120000Z`;
  expect(readFileSync(aside).equals(damaged)).toBe(true);
  expect(readFileSync(`${aside}-wal`, 'utf8')).toBe('unsaved pages');
  expect(notices).toEqual([expect.stringContaining(aside)]);
});

test('a second damage in the same second does not replace the first damaged file', () => {
  const { open, file, folder } = setUp();
  for (const text of ['first', 'second']) {
    writeFileSync(file, text.repeat(100));
    open([V1]).close();
  }
  expect(readdirSync(folder).filter((name) => name.includes('damaged'))).toHaveLength(2);
});

test('a damaged file from a newer release is not salvaged', () => {
  const { open, file } = setUp();
  open([V1, V2]).close();
  const damaged = readFileSync(file).subarray(0, 8192);
  writeFileSync(file, damaged);
  expect(() => open([V1])).toThrow(/newer Seiche/);
  expect(readFileSync(file).equals(damaged)).toBe(true);
});

test('a file that another program is writing to opens, and is not taken for damaged', () => {
  const { open, notices } = setUp();
  const writer = open([V1]);
  writer.exec("BEGIN IMMEDIATE; INSERT INTO notes VALUES ('pending')");
  expect(notesIn(open([V1]))).toHaveLength(1);
  writer.close();
  expect(notices).toEqual([]);
});

test.each([
  ['SQLITE_BUSY', /another program is holding it/],
  ['SQLITE_FULL', /disk is full/],
  ['SQLITE_IOERR_SHMSIZE', /disk is full/],
])('%s is explained, and is not damage', (code, message) => {
  const error = explainStorageError(new Sqlite.SqliteError('database or disk is full', code));
  expect(error).toMatchObject({ code: 'storage-failed', message: expect.stringMatching(message) });
});

test('a data folder that cannot be made says why', () => {
  const { file } = setUp();
  writeFileSync(file, '');
  const inside = join(file, 'folder', 'test.sqlite');
  expect(() => openDatabase({ file: inside, migrations: [V1] })).toThrow(/Cannot use the data folder/);
  expect(existsSync(inside)).toBe(false);
});
