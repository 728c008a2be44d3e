// Jobs and installs exclude each other in every process and data folder, since an installer would end them all.
// Each side takes its own lock before it looks at the other's, so both can never go ahead.
import type { Core } from '#core/app/core.ts';
import { FileLock, type Release } from './file-lock.ts';

const jobsLock = ({ lockFolder }: Core): FileLock => new FileLock(lockFolder, 'updates');
const installLock = ({ lockFolder }: Core): FileLock => new FileLock(lockFolder, 'installing');

/** Waits for an install that has begun, and keeps any other from beginning. */
export function holdingUpdates(core: Core, signal: AbortSignal, job: () => Promise<void>): Promise<void> {
  return jobsLock(core).whileSharing(async () => {
    (await installLock(core).acquire(signal))();
    await job();
  });
}

/** Keeps jobs from starting. Null while one is running. */
export function reserveForInstall(core: Core): Release | null {
  const release = installLock(core).tryAcquire();
  if (release && !jobsLock(core).isShared()) return release;
  release?.();
  return null;
}
