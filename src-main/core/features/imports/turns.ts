// One import or undoing at a time changes a platform, across all of Seiche's processes.
import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { fold } from '#shared/text/text.ts';
import { SECOND } from '#shared/time/time.ts';
import { FileLock, type Release } from '#core/base/file-lock.ts';
import type { ImportContext } from './context.ts';

const LONGEST_WAIT = 30 * SECOND;

export function turnAt({ folder, lockFolder }: ImportContext, platformKey: PlatformKey): FileLock {
  return new FileLock(lockFolder, `import ${folder} ${fold(platformKey)}`);
}

export function stillRunning(platformKey: PlatformKey): SeicheError {
  return new SeicheError(
    'invalid-input',
    `An import into ${platformKey} is running. Let it finish, or stop it.`,
  );
}

/** The other import may be long or suspended, and taking its turn from it would mix the two, so the wait ends. */
export async function waitForTurn(context: ImportContext, platformKey: PlatformKey): Promise<Release> {
  const { signal, waits } = context;
  const patience = AbortSignal.timeout(LONGEST_WAIT);
  const turn = turnAt(context, platformKey).acquire(AbortSignal.any([signal, patience]));
  try {
    return await waits.during(turn, `Waiting for another import into ${platformKey}.`);
  } catch (error) {
    throw patience.aborted ? stillRunning(platformKey) : error;
  }
}

export function isBeingImported(context: ImportContext, platformKey: PlatformKey): boolean {
  return !turnAt(context, platformKey).isFree();
}
