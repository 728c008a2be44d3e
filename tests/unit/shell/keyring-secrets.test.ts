import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createKeyringSecrets } from '#main/shell/os/keyring-secrets.ts';
import { SILENT_LOG, tempFolder } from '../../support/core.ts';

function setUp() {
  const folder = tempFolder();
  const safeStorage = {
    getSelectedStorageBackend: vi.fn(() => 'gnome_libsecret'),
    isAsyncEncryptionAvailable: vi.fn(async () => true),
    encryptStringAsync: vi.fn(async (text) => Buffer.from(`v11${btoa(text)}`)),
    decryptStringAsync: vi.fn(async (bytes) => ({
      result: atob(String(bytes).slice(3)),
      shouldReEncrypt: false,
    })),
  };
  return {
    folder,
    safeStorage,
    open: () => createKeyringSecrets({ safeStorage, platform: 'linux', folder, log: SILENT_LOG }),
  };
}

test('the keyring is left alone while there is no secret', async () => {
  const { open, safeStorage } = setUp();
  expect(await open().read('a')).toBeNull();
  await open().remove('a');
  for (const method of Object.values(safeStorage)) expect(method).not.toHaveBeenCalled();
});

test('a secret outlasts a locked keyring, and is encrypted again when the key changes', async () => {
  const { open, safeStorage } = setUp();
  await open().write('a', 'secret');
  safeStorage.decryptStringAsync.mockRejectedValueOnce(new Error('Locked'));
  await expect(open().read('a')).rejects.toThrow('Locked');
  expect(await open().read('a')).toEqual({ text: 'secret', isDurable: true });
  safeStorage.decryptStringAsync.mockResolvedValueOnce({ result: 'secret', shouldReEncrypt: true });
  await open().read('a');
  expect(safeStorage.encryptStringAsync).toHaveBeenCalledTimes(2);
});

test('a removal waits for the save before it', async () => {
  const { open, folder } = setUp();
  const secrets = open();
  await Promise.all([secrets.write('a', 'secret'), secrets.remove('a')]);
  expect([await secrets.read('a'), readdirSync(folder)]).toEqual([null, []]);
});

test.each([
  ['getSelectedStorageBackend', () => 'basic_text'],
  ['isAsyncEncryptionAvailable', async () => false],
  ['encryptStringAsync', async () => Buffer.from('v10weak')],
  ['encryptStringAsync', () => Promise.reject(new Error('Locked'))],
])('when %s shows no real keyring, a secret stays in memory and the old one goes', async (method, answer) => {
  const { open, safeStorage, folder } = setUp();
  const secrets = open();
  await secrets.write('a', 'old');
  safeStorage[method].mockImplementation(answer);
  expect(await secrets.write('a', 'new')).toEqual({ isDurable: false });
  expect(await secrets.read('a')).toEqual({ text: 'new', isDurable: false });
  expect(readdirSync(folder)).toEqual([]);
});
