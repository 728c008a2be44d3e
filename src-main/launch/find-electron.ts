import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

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
    const isUrlValue = /^--(api|erddap)-url$/.test(words.at(-1) ?? '');
    words.push(isUrlValue ? `${words.pop() ?? ''}=${word}` : word);
  }
  return words;
}

const DOWNLOAD_TIMEOUT = 10 * 60 * 1000;

/** The `electron` package downloads its binary when first asked. A child does the asking, to contain its noise. */
export function findElectron(projectFolder: string, onDownload: () => void): ElectronSearch {
  const isAtHand =
    process.env.ELECTRON_OVERRIDE_DIST_PATH ?? existsSync(`${projectFolder}/node_modules/electron/path.txt`);
  if (!isAtHand) onDownload();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: projectFolder,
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
