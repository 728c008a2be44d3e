import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUp } from '#core/features/backup/back-up.ts';
import { mayBeOnNetwork } from '#core/store/network-drive.ts';
import { tempFolder } from '../../support/core.ts';
import { exportHeld, openOffline, unpackRelease } from '../../support/releases.ts';

vi.mock('#core/store/network-drive.ts');

const settingsOf = ({ core }) =>
  core.storage.databases.map((database) =>
    ['journal_mode', 'synchronous', 'fullfsync']
      .map((name) => database.pragma(name, { simple: true }))
      .join(' '),
  );

test("a release's folder opens whole on a network drive with a rollback journal, and has a WAL again at home", async () => {
  const folder = unpackRelease('0.1.0');
  mayBeOnNetwork.mockReturnValue(true);
  const away = openOffline(folder);
  const values = readFileSync(await exportHeld(away, 'obs_13'), 'utf8');
  expect(settingsOf(away)).toEqual(['delete 2 1', 'delete 2 1']);
  expect(readdirSync(folder).filter((name) => /-(wal|shm)$/.test(name))).toEqual([]);
  await away.core.close();

  mayBeOnNetwork.mockReturnValue(false);
  const home = openOffline(folder);
  expect(settingsOf(home)).toEqual(['wal 1 1', 'wal 2 1']);
  expect(readFileSync(await exportHeld(home, 'obs_13'), 'utf8')).toBe(values);
});

test('on a network drive, a backup does not keep the app from writing', async () => {
  mayBeOnNetwork.mockReturnValue(true);
  const { core } = openOffline(unpackRelease('0.1.0'));
  const [library] = core.storage.databases;
  library.pragma('busy_timeout = 0');
  // The backup looks at its signal between one series and the next.
  const write = vi.fn(() => library.exec('BEGIN EXCLUSIVE; COMMIT'));
  const { summary } = await backUp(
    { ...core, signal: { throwIfAborted: write } },
    join(tempFolder(), 'backup'),
  );
  expect([summary, write.mock.calls.length > 1]).toEqual([
    expect.stringMatching(/^Backed up .* values/),
    true,
  ]);
});
