import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { makeFolder, removeFolder, ROOT } from '../support/files.ts';
import { labelWithoutWarnings } from '../support/map.ts';
import { serve } from '../support/processes.ts';
import { lacksRecordings, NO_RECORDINGS, replayFlags, startReplay } from '../support/replay.ts';
import { watchErrors } from '../support/screen.ts';

function removeWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** `open(route, flags, env)` serves a fresh data folder and goes there. Any error in the page fails the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = makeFolder();
    await use(folder);
    removeFolder(folder);
  },
  // The recordings, served as the portal. A test that asks for them is skipped where they are absent.
  // eslint-disable-next-line no-empty-pattern -- as above
  replay: async ({}, use, testInfo) => {
    testInfo.skip(lacksRecordings, NO_RECORDINGS);
    const replay = await startReplay();
    await use({ ...replay, flags: replayFlags(replay) });
    await replay.close();
  },
  // With `env`, the demo's portal drops every connection after `cut()`, and ends the session after `expire()`.
  cable: async ({ folder }, use) => {
    const file = join(folder, 'unplugged');
    await use({
      env: {
        NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'tests/e2e/unplugged.cjs'))}`,
        SEICHE_UNPLUGGED: file,
      },
      cut: () => writeFileSync(file, ''),
      expire: () => writeFileSync(file, 'expired'),
      mend: () => rmSync(file),
    });
  },
  // Maps are drawn in software here, so a test that is not about one is much quicker without.
  hasWebGl: [true, { option: true }],
  // The demo's storms shade the map on some days, which a test of its pixels cannot have.
  hasWarnings: [true, { option: true }],
  errors: async ({ page }, use) => use(watchErrors(page)),
  open: async ({ page, folder, errors, hasWebGl, hasWarnings }, use) => {
    if (!hasWebGl) await page.addInitScript(removeWebGl);
    const servers = [];
    await use(async (route, flags = ['--demo'], env = {}) => {
      const label = hasWarnings || flags.includes('--label') ? [] : labelWithoutWarnings(folder);
      const server = await serve(['serve', '--data-dir', folder, ...flags, ...label], env);
      servers.push(server);
      await page.goto(server.url + route);
      return server.url;
    });
    const seen = errors.filter((error) => hasWebGl || !/WebGL/.test(error));
    await page.goto('about:blank');
    await Promise.all(servers.map((server) => server.stop()));
    expect(seen).toEqual([]);
  },
});
