import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { expect, test, vi } from 'vitest';
import { prepareShellFolder } from '#main/shell/os/shell-folder.ts';
import { tempFolder } from '../../support/core.ts';

vi.mock('node:fs', { spy: true });
vi.mock('env-paths');

test("Chromium's files go to the cache only when a data folder that cannot be written is read offline", () => {
  const [folder, cache] = [tempFolder(), tempFolder()];
  envPaths.mockReturnValue({ cache });
  const whenReadOnly = (isOffline) => {
    mkdirSync.mockThrowOnce(Object.assign(new Error('EROFS'), { code: 'EROFS', syscall: 'mkdir' }));
    return prepareShellFolder({ folder, isOffline });
  };
  expect(() => whenReadOnly(false)).toThrow(/Cannot use the data folder .*read-only/);
  const spare = whenReadOnly(true);
  expect([spare.startsWith(cache), existsSync(spare)]).toEqual([true, true]);
  expect(prepareShellFolder({ folder, isOffline: true })).toBe(join(folder, 'shell'));
});
