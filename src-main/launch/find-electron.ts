import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import manifest from '../../package.json' with { type: 'json' };

export type ElectronSearch = { path: string } | { problem: string };

export function hasDisplay(): boolean {
  if (process.platform === 'win32' || process.platform === 'darwin') return true;
  return [process.env.DISPLAY, process.env.WAYLAND_DISPLAY].some(Boolean);
}

/** Seiche's flags as Electron needs them. */
export function electronArguments(args: readonly string[]): string[] {
  // Chromium refuses to start as root with its sandbox on.
  const words = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  for (const word of args) {
    // On Windows, Electron quits if anything follows a word that is a URL.
    const isUrlValue = /^--(api-url|erddap-url|service|open)$/.test(words.at(-1) ?? '') && word.includes(':');
    words.push(isUrlValue ? `${words.pop() ?? ''}=${word}` : word);
  }
  return words;
}

const DOWNLOAD_TIMEOUT = 10 * 60 * 1000;
const ELECTRON_VERSION = manifest.devDependencies.electron.replace('^', '');
/**
 * An install from npm has no `electron` package: electron-builder refuses it as a dependency, and under
 * Node 20 npm would skip an optional one. It goes here, since a global install's folder may be read-only.
 */
const CACHE_FOLDER = join(envPaths('seiche', { suffix: '' }).cache, `electron-${ELECTRON_VERSION}`);

/** The `electron` package downloads its binary when first asked. A child process asks, to hide its output. */
export function findElectron(projectFolder: string, onDownload: () => void): ElectronSearch {
  const folder = hasElectronPackage(projectFolder) ? projectFolder : CACHE_FOLDER;
  const isAtHand =
    process.env.ELECTRON_OVERRIDE_DIST_PATH ?? existsSync(join(folder, 'node_modules/electron/path.txt'));
  if (!isAtHand) onDownload();
  if (!hasElectronPackage(folder) && !installElectronPackage(folder))
    return { problem: 'npm could not install Electron' };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: folder,
    // Without these, the download uses neither HTTPS_PROXY nor the system's certificates.
    env: { ...process.env, ELECTRON_GET_USE_PROXY: '1', NODE_USE_SYSTEM_CA: '1' },
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT,
  });
  if (status !== 0) {
    const cause = /^\w*Error: (.+)$/m.exec(stderr)?.[1] ?? 'it took too long';
    return { problem: `Electron's binary could not be downloaded (${cause.trim()})` };
  }
  const path = stdout.trim().split(/\r?\n/).at(-1) ?? '';
  return existsSync(path) ? { path } : { problem: `Electron's binary is not at ${path}` };
}

function hasElectronPackage(folder: string): boolean {
  return existsSync(join(folder, 'node_modules/electron/index.js'));
}

function installElectronPackage(folder: string): boolean {
  mkdirSync(folder, { recursive: true });
  // Through the shell, because npm is a batch file on Windows. Only its errors are worth showing.
  const command = `npm install --prefix . --global=false --ignore-scripts --loglevel=error electron@${ELECTRON_VERSION}`;
  const { status } = spawnSync(command, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 'ignore', 'inherit'],
    timeout: DOWNLOAD_TIMEOUT,
  });
  return status === 0;
}
