import {
  appendFileSync,
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { account, BOB, lacksOtherAccounts, NO_OTHER_ACCOUNTS } from '../../support/other-accounts.ts';
import { callServed, deadApiUrl, seiche, serve } from '../../support/processes.ts';
import { unpackRelease } from '../../support/releases.ts';

const pathsIn = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
];
const stampsOf = (folder) => pathsIn(folder).map((path) => `${path} ${statSync(path).mtimeMs}`);

function isWritable(probe) {
  writeFileSync(probe, '', { mode: 0o444 });
  try {
    appendFileSync(probe, 'x');
    return true;
  } catch {
    return false;
  }
}

/** Root may write anything, so its commands run as another account. */
function reader(skip) {
  if (process.getuid?.() === 0) {
    skip(lacksOtherAccounts(), NO_OTHER_ACCOUNTS);
    return account(BOB);
  }
  const home = tempFolder();
  skip(isWritable(join(home, 'probe')), 'Under Wine, root may write to a read-only file');
  const env = { TMPDIR: home, TEMP: home };
  return { home, env, user: {}, run: (...args) => seiche(args, env) };
}

function makeReadOnly(folder) {
  const paths = pathsIn(folder);
  for (const path of paths) chmodSync(path, statSync(path).isDirectory() ? 0o555 : 0o444);
  onTestFinished(() => paths.forEach((path) => chmodSync(path, 0o755)));
  return folder;
}

test("a release's library that can only be read is read offline, and left as it was", async ({ skip }) => {
  const { run, home, env, user } = reader(skip);
  const folder = makeReadOnly(unpackRelease('0.1.0'));
  const before = stampsOf(folder);
  const [flags, ownFlags] = [folder, unpackRelease('0.1.0')].map((each) => ['--offline', '--data-dir', each]);

  for (const command of [['platforms'], ['parameters', 'obs_1'], ['latest', 'obs_1']]) {
    const { stdout } = await seiche([...command, '--json', ...ownFlags]);
    expect(await run(...command, '--json', ...flags)).toEqual({
      code: 0,
      stdout,
      stderr: expect.stringContaining('can only be read'),
    });
  }
  const request = [
    'download',
    'obs_1',
    '--from',
    '2024-03-01',
    '--to',
    '2024-03-10',
    '--parameter',
    'wind_speed',
    '--out',
  ];
  const downloads = [
    await run(...request, join(home, 'out'), ...flags),
    await seiche([...request, tempFolder(), ...ownFlags]),
  ];
  const [theirs, own] = downloads.map(({ code, stdout }) => [code, readFileSync(stdout.trim(), 'utf8')]);
  expect(theirs).toEqual([0, own[1]]);

  const { url, stop } = await serve(['serve', ...flags], env, user);
  onTestFinished(stop);
  expect((await callServed(url, 'platforms.list')).length).toBeGreaterThan(100);
  // Its owner's unfinished downloads are not taken up.
  expect((await callServed(url, 'downloads.list')).jobs).toEqual([]);
  await stop();

  const backup = join(home, 'backup');
  expect((await run('backup', backup, ...flags)).code).toBe(0);
  expect(await run('restore', backup, ...flags)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('can only be read'),
  });
  expect(await run('platforms', '--api-url', await deadApiUrl(), '--data-dir', folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('can only be read. Add --offline'),
  });
  expect([stampsOf(folder), pathsIn(home).filter((path) => /copy-\d/.test(path))]).toEqual([before, []]);
});

test('what a killed owner left in the WAL is read too', async ({ skip }) => {
  const { run } = reader(skip);
  const [source, folder] = [unpackRelease('0.1.0'), tempFolder()];
  const library = new Sqlite(join(source, 'library.sqlite'));
  library.exec(`PRAGMA journal_mode = WAL; UPDATE platforms SET name = 'Renamed'`);
  for (const name of ['library.sqlite', 'library.sqlite-wal'])
    copyFileSync(join(source, name), join(folder, name));
  library.close();
  const { stdout } = await run('platforms', '--json', '--offline', '--data-dir', makeReadOnly(folder));
  expect(JSON.parse(stdout)[0].name).toBe('Renamed');
});
