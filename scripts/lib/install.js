// This file runs on Node 20, before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { projectNode } from './project-node.cjs';

const root = new URL('../../', import.meta.url);
// Under `prepare`, npm hands down the flags of the install or pack that is running.
const IN_THIS_FOLDER = '--global=false --location=project --dry-run=false';

function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}

function matchesLockFile() {
  const locked = Object.entries(readJson('package-lock.json').packages);
  return locked.every(
    ([path, { version, optional }]) =>
      !path || optional || readJson(`${path}/package.json`)?.version === version,
  );
}

function npm(command) {
  // Through the shell, because npm is a batch file on Windows. Its output is progress, so it goes to stderr.
  const { status } = spawnSync(`npm ${command} ${IN_THIS_FOLDER}`, {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ['inherit', 2, 2],
  });
  if (status === 0) return;
  console.error(`\`npm ${command}\` failed, so Seiche cannot run. The reason is above.`);
  process.exit(1);
}

export function installWhatIsMissing() {
  if (!matchesLockFile()) {
    console.error('Installing dependencies...');
    // `ci` would first delete node_modules, and with it the Node that may be running this.
    const verb = existsSync(new URL('node_modules', root)) ? 'install --no-save' : 'ci';
    // No scripts: npm would try to compile better-sqlite3, which ships its binaries.
    npm(`${verb} --include=dev --ignore-scripts --loglevel=error`);
  }
  if (!existsSync(projectNode)) npm('rebuild node --ignore-scripts=false --loglevel=error');
}
