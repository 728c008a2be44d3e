import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from './core.ts';
import { ROOT } from './files.ts';
import { seiche } from './processes.ts';

export const [ANN, BOB] = [61_001, 61_002];
export const NO_OTHER_ACCOUNTS = 'It takes root, and a project that other accounts can read';

export const lacksOtherAccounts = () =>
  process.getuid?.() !== 0 ||
  spawnSync(process.execPath, [join(ROOT, 'bin/seiche.js'), '--version'], { uid: ANN, gid: ANN }).status !==
    0;

export function folderWithMode(mode) {
  const folder = tempFolder();
  chmodSync(folder, mode);
  return folder;
}

/** Runs commands as an account with a temporary folder of its own, as on another computer. */
export function account(uid) {
  const home = folderWithMode(0o777);
  const [env, user] = [
    { HOME: home, TMPDIR: home },
    { uid, gid: uid },
  ];
  return { home, env, user, run: (...args) => seiche(args, env, user) };
}
