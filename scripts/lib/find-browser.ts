import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findOnPath, run, tool } from './tools.ts';

// The headless shell is the quickest.
const ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) => {
  const folder = process.env[variable];
  const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
  return folder ? programs.map((program) => join(folder, program)) : [];
});

/** A Chromium for the browser tests: the one in SEICHE_BROWSER, an installed one, or else Playwright's own. */
export function findBrowser(): { path: string } | { problem: string } {
  const chosen = process.env.SEICHE_BROWSER;
  if (chosen)
    return existsSync(chosen) ? { path: chosen } : { problem: `SEICHE_BROWSER names no file: ${chosen}` };

  const own = chromium.executablePath();
  const candidates = [own, ...ON_PATH.flatMap((name) => findOnPath(name) ?? []), ...ON_MACOS, ...ON_WINDOWS];
  const path = candidates.find((candidate) => existsSync(candidate));
  if (path) return { path };
  if (run(tool('playwright', 'install', '--no-shell', 'chromium')) && existsSync(own)) return { path: own };
  return { problem: 'No Chromium, Chrome or Edge was found, and none could be downloaded' };
}
