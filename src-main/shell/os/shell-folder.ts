import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { explainFileError, isWriteRefused } from '#core/base/file-errors.ts';
import type { Settings } from '#main/launch/settings.ts';

/**
 * Makes the folder of Chromium's own files: in the data folder, or the user's cache if that is being read
 * offline and cannot be written. An unusable one would fail the instance lock, and the app would quit silently.
 */
export function prepareShellFolder({ folder, isOffline }: Settings): string {
  try {
    return prepare(join(folder, 'shell'));
  } catch (error) {
    if (!isOffline || !isWriteRefused(error)) throw explainFileError(error, `use the data folder ${folder}`);
    return prepare(
      join(
        envPaths('seiche', { suffix: '' }).cache,
        'shell',
        createHash('sha256').update(folder).digest('hex').slice(0, 16),
      ),
    );
  }
}

function prepare(folder: string): string {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
  return folder;
}
