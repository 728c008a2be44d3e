import { realpathSync, statfsSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { mayBeOnNetwork } from '#core/store/network-drive.ts';

vi.mock('node:fs', { spy: true });
afterEach(() => void vi.restoreAllMocks());

test.each([
  ['ext4', 0xef53n, false],
  ['overlay', 0x794c7630n, false],
  ['NFS', 0x6969n, true],
  ['SMB', 0xfe534d42n, true],
  ['SMB on a 32-bit system', 0xfffffffffe534d42n, true],
])('on Linux, %s', (_, type, expected) => {
  statfsSync.mockReturnValueOnce({ type });
  expect(mayBeOnNetwork('/data', 'linux')).toBe(expected);
});

test("on macOS, any file system that is not the system disk's kind", () => {
  const answers = [26n, 30n].map((type) => {
    statfsSync.mockReturnValueOnce({ type }).mockReturnValueOnce({ type: 26n });
    return mayBeOnNetwork('/Volumes/data', 'darwin');
  });
  expect(answers).toEqual([false, true]);
});

test.each([
  ['C:\\data', false],
  ['\\\\?\\C:\\data', false],
  ['\\\\server\\share\\data', true],
  ['\\\\?\\UNC\\server\\share\\data', true],
])('on Windows, a drive letter that stands for %s', (path, expected) => {
  vi.spyOn(realpathSync, 'native').mockReturnValueOnce(path);
  expect(mayBeOnNetwork('H:\\data', 'win32')).toBe(expected);
});
