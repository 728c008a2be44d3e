// One import or undoing at a time changes a platform, across all of Seiche's processes.
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { fold } from '#shared/text/text.ts';
import { FileLock } from '#core/base/file-lock.ts';
import type { ImportContext } from './context.ts';

export function turnAt({ folder, lockFolder }: ImportContext, platformKey: PlatformKey): FileLock {
  return new FileLock(lockFolder, `import ${folder} ${fold(platformKey)}`);
}

export function isBeingImported(context: ImportContext, platformKey: PlatformKey): boolean {
  return !turnAt(context, platformKey).isFree();
}
