// Jobs and installs exclude each other in every process and data folder, since an installer would end them
// all. Each side takes its own lock before it looks at the other's, so both can never go ahead.
import { SeicheError } from '#shared/domain/errors.ts';
import { MINUTE } from '#shared/time/time.ts';
import type { Environment } from './environment.ts';
import { FileLock, type Release } from './file-lock.ts';

const LONGEST_INSTALL = 5 * MINUTE;

const jobsLock = ({ lockFolder }: Pick<Environment, 'lockFolder'>): FileLock =>
  new FileLock(lockFolder, 'updates');
const installLock = ({ lockFolder }: Pick<Environment, 'lockFolder'>): FileLock =>
  new FileLock(lockFolder, 'installing');

/** Waits for an install that has begun, and keeps any other from beginning. */
export function holdingUpdates(
  environment: Pick<Environment, 'lockFolder' | 'waits'>,
  signal: AbortSignal,
  job: () => Promise<void>,
): Promise<void> {
  return jobsLock(environment).whileSharing(async () => {
    const installed = installLock(environment).acquire(
      AbortSignal.any([signal, AbortSignal.timeout(LONGEST_INSTALL)]),
    );
    const release = await environment.waits
      .during(installed, 'Waiting for an update of Seiche to be installed.')
      .catch((error: unknown) => {
        if (signal.aborted || !(error instanceof DOMException)) throw error;
        throw new SeicheError(
          'timeout',
          'Another Seiche is still installing an update. Close it, and try again.',
        );
      });
    release();
    await job();
  });
}

/** Keeps jobs from starting. Null while one is running. */
export function reserveForInstall(environment: Pick<Environment, 'lockFolder'>): Release | null {
  const release = installLock(environment).tryAcquire();
  if (release && !jobsLock(environment).isShared()) return release;
  release?.();
  return null;
}
