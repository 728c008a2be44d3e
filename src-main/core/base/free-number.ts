import { FileLock, type Release } from './file-lock.ts';

/**
 * The lowest number that none of this account's Seiches holds under a name. A run after a kill gets the
 * killed one's number, and so can clear away what that left.
 */
export function takeFreeNumber(lockFolder: string, name: string): { number: number; release: Release } {
  for (let number = 1; ; number++) {
    const release = new FileLock(lockFolder, `${name} ${number}`).tryAcquire();
    if (release) return { number, release };
  }
}
