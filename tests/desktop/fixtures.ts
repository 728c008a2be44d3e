import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron, test as base } from '@playwright/test';
import { DAY } from '#shared/time/time.ts';
import { electronArguments } from '#main/launch/find-electron.ts';
import { makeFolder, removeFolder, ROOT } from '../support/files.ts';

export const electronPath = createRequire(import.meta.url)('electron');

// With no GPU, Chromium is quicker if it draws nothing but WebGL in software.
const CHROMIUM_FLAGS = ['--disable-gpu-compositing', '--lang=en-US'];

export const argumentsFor = (folder, flags, entry = ROOT) => [
  entry,
  ...CHROMIUM_FLAGS,
  '--data-dir',
  folder,
  ...electronArguments(flags),
];

/** `launch(flags)` opens the app on this test's data folder, which outlives restarts. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = makeFolder();
    await use(folder);
    removeFolder(folder);
  },
  launch: async ({ folder }, use) => {
    const running = new Set();
    await use(async (flags, { daysLater = 0, env = {} } = {}) => {
      const app = await _electron.launch({
        executablePath: electronPath,
        args: argumentsFor(folder, flags, daysLater ? join(import.meta.dirname, 'days-later.cjs') : ROOT),
        env: { ...process.env, TZ: 'America/Chicago', DAYS_LATER: String(daysLater), ...env },
      });
      running.add(app.on('close', () => running.delete(app)));
      const page = await app.firstWindow();
      if (daysLater) {
        await page.waitForLoadState();
        await page.clock.setSystemTime(Date.now() + daysLater * DAY);
        await page.reload();
      }
      return { app, page };
    });
    for (const app of running) await app.close();
  },
});

/** Stands in for the native dialog, which no test can click. Null is Cancel. */
export function answerSaveDialog(app, path) {
  return app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async (_window, options) => {
      globalThis.saveDialogOptions = options;
      return { canceled: filePath === null, filePath: filePath ?? '' };
    };
  }, path);
}

export function chooseMenuItem(app, label) {
  return app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
    items.find((item) => item.label === wanted).click();
  }, label);
}

export const corePid = (app) =>
  app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Seiche core')?.pid);
