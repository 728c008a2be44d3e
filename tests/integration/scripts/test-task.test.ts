import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { startNode } from '../../support/processes.ts';

test.each([
  ['', 'skipped', 0],
  ['true', 'FAILED', 1],
])('with CI=%j, a suite that lacks its runtime is %s, with the reason', async (CI, verdict, code) => {
  const nowhere = tempFolder();
  const env = {
    CI,
    SEICHE_BROWSER: join(nowhere, 'chromium'),
    ELECTRON_OVERRIDE_DIST_PATH: nowhere,
    DISPLAY: ':0',
  };
  const result = await startNode('scripts/tasks/test.ts', ['browser', 'desktop'], env).ended;
  expect(result.stdout).toMatch(
    new RegExp(
      `browser +${verdict}: SEICHE_BROWSER names no file.*\ndesktop +${verdict}: Electron's binary is not at`,
    ),
  );
  expect(result.code).toBe(code);
});
