// The portal cannot tell a repeat from a new report, so each is sent at most once. It is marked as `sending`
// on disk before its request leaves, by the one process that holds the outbox's lock.
import { join } from 'node:path';
import { toFailure } from '#shared/domain/errors.ts';
import type { FiledReport, ReportState } from '#shared/domain/ice.ts';
import type { Core } from '#core/app/core.ts';
import { PortalRefusal } from '#core/base/http/api-replies.ts';
import type { Standing } from '#core/store/ice-store.ts';
import { FileLock } from '#core/base/file-lock.ts';
import { fateOf } from './fate.ts';
import { currentOwner } from './owner.ts';
import { submissionOf, SUBMISSION_PATH } from './wire.ts';

export const SENT: Standing = { state: 'sent', reason: null };
const CUT_OFF: Standing = { state: 'unknown', reason: 'Seiche stopped before the portal answered.' };

/** Sends the signed-in user's waiting reports, oldest first. How each fared is in its state, not thrown. */
export async function sendOutbox(core: Core): Promise<void> {
  const owner = await currentOwner(core);
  if (owner === null || reportsIn(core, owner, 'waiting').length === 0) return;
  await lockOf(core).while(core.signal, async () => {
    settleCutOff(core, owner);
    const waiting = reportsIn(core, owner, 'waiting').reverse();
    if (waiting.length === 0) return;
    const reason = await findObstacle(core);
    if (reason !== null) {
      for (const { id } of waiting) moveReport(core, id, 'waiting', { state: 'waiting', reason });
      return;
    }
    for (const { id, report } of waiting) {
      if ((await currentOwner(core)) !== owner) return;
      const submission = submissionOf(report);
      if (!moveReport(core, id, 'waiting', { state: 'sending', reason: null })) continue;
      const fate = await core.identity.request('POST', SUBMISSION_PATH, submission).then(() => SENT, fateOf);
      core.signal.throwIfAborted();
      moveReport(core, id, 'sending', fate);
      // A line that has just failed would put the rest in doubt too.
      if (fate.state === 'waiting' || fate.state === 'unknown') return;
    }
  });
}

/** An owner's reports, none of which is still `sending` for a process that has died. */
export function listReports(core: Core, owner: string): FiledReport[] {
  const release = reportsIn(core, owner, 'sending').length > 0 ? lockOf(core).tryAcquire() : null;
  try {
    if (release) settleCutOff(core, owner);
  } finally {
    release?.();
  }
  return core.storage.ice.list(owner);
}

export function moveReport(core: Core, id: number, from: ReportState, to: Standing): boolean {
  const hasMoved = core.storage.ice.move(id, from, to);
  if (hasMoved) core.emit({ type: 'changed', what: 'ice' });
  return hasMoved;
}

/**
 * A harmless request goes first, and renews the token if need be. So a dead network, a Wi-Fi sign-in page or a
 * sign-in service that is down leaves reports waiting, where the same failure of their own request could not.
 */
async function findObstacle({ identity }: Core): Promise<string | null> {
  try {
    await identity.request('GET', '/v1/user');
    return null;
  } catch (error) {
    return error instanceof PortalRefusal && error.status >= 400 ? null : toFailure(error).message;
  }
}

/** Only for the lock's holder, who knows that nobody else is sending. */
function settleCutOff(core: Core, owner: string): void {
  for (const { id } of reportsIn(core, owner, 'sending')) moveReport(core, id, 'sending', CUT_OFF);
}

function reportsIn({ storage }: Core, owner: string, state: ReportState): FiledReport[] {
  return storage.ice.list(owner).filter((each) => each.state === state);
}

/** Beside the profile, so that every process finds the same one however it spells the folder. */
function lockOf({ folder }: Core): FileLock {
  return new FileLock(join(folder, 'locks'), 'ice outbox');
}
