import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { SafeStorage } from 'electron';
import pLimit from 'p-limit';
import { messageOf } from '#shared/domain/errors.ts';
import { errorCodeOf } from '#core/base/file-errors.ts';
import type { Log } from '#core/base/log.ts';
import { writeWhole } from '#core/base/write-whole.ts';
import type { Secret, SecretStore } from '#core/clients/identity/secret-store.ts';

export interface KeyringOptions {
  safeStorage: Pick<
    SafeStorage,
    'getSelectedStorageBackend' | 'isAsyncEncryptionAvailable' | 'encryptStringAsync' | 'decryptStringAsync'
  >;
  platform: NodeJS.Platform;
  folder: string;
  log: Log;
}

/** On Linux, Chromium marks with this what it encrypted with its built-in key, which anyone can read. */
const BUILT_IN_KEY_MARK = 'v10';

/**
 * Secrets in files that the system's keyring encrypts, or only in this process when there is no real keyring.
 * A locked keyring prompts the user, so it is left alone until there is something to encrypt or decrypt.
 */
export function createKeyringSecrets({ safeStorage, platform, folder, log }: KeyringOptions): SecretStore {
  const held = new Map<string, Secret>();
  const inTurn = pLimit(1);
  const fileOf = (key: string): string => join(folder, createHash('sha256').update(key).digest('hex'));

  async function encrypt(text: string): Promise<Buffer | null> {
    const isLinux = platform === 'linux';
    if (isLinux && safeStorage.getSelectedStorageBackend() === 'basic_text') return null;
    if (!(await safeStorage.isAsyncEncryptionAvailable())) return null;
    const bytes = await safeStorage.encryptStringAsync(text);
    return isLinux && bytes.toString('latin1').startsWith(BUILT_IN_KEY_MARK) ? null : bytes;
  }

  /** Says whether the secret reached the disk. */
  async function save(key: string, text: string): Promise<boolean> {
    const file = fileOf(key);
    try {
      const bytes = await encrypt(text);
      if (!bytes) return false;
      writeWhole(file, bytes);
      return true;
    } catch (error) {
      log.warn(`Cannot save the session: ${messageOf(error)}`);
      return false;
    }
  }

  async function load(key: string): Promise<Secret | null> {
    const bytes = await readFile(fileOf(key)).catch((error: unknown) => {
      if (errorCodeOf(error) === 'ENOENT') return null;
      throw error;
    });
    if (!bytes) return null;
    const { result: text, shouldReEncrypt } = await safeStorage.decryptStringAsync(bytes);
    if (shouldReEncrypt) await save(key, text);
    return { text, isDurable: true };
  }

  return {
    read: (key) => inTurn(() => held.get(key) ?? load(key)),
    write: (key, text) =>
      inTurn(async () => {
        const isDurable = await save(key, text);
        held.set(key, { text, isDurable });
        // An older file would bring back the previous user at the next start.
        if (!isDurable) await rm(fileOf(key), { force: true });
        return { isDurable };
      }),
    remove: (key) =>
      inTurn(() => {
        held.delete(key);
        return rm(fileOf(key), { force: true });
      }),
  };
}
