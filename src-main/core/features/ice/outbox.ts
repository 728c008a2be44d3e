// The portal cannot tell a repeat from a new report, so each is sent at most once. It is marked as `sending`
// on disk before its request leaves, by the one process that holds the outbox's lock.
import { join } from 'node:path';
import { toFailure } from '#shared/domain/errors.ts';
import type { FiledReport, ReportState } from '#shared/domain/ice.ts';
import { FileLock } from '#core/base/file-lock.ts';
import { HttpRefusal } from '#core/base/http/statuses.ts';
import type { Standing } from '#core/store/ice-store.ts';
import type { IceContext } from './context.ts';
import { fateOf } from './fate.ts';
import { currentOwner } from './owner.ts';
import { submissionOf, SUBMISSION_PATH } from './wire.ts';

export const SENT: Standing = { state: 'sent', reason: null };
const CUT_OFF: Standing = { state: 'unknown', reason: 'Seiche stopped before the portal answered.' };

/** Sends the signed-in user's waiting reports, oldest first. How each fared is in its state, not thrown. */
export async function sendOutbox(context: IceContext): Promise<void> {
  const owner = await currentOwner(context);
  if (owner === null || reportsIn(context, owner, 'waiting').length === 0) return;
  await lockOf(context).while(context.signal, async () => {
    settleCutOff(context, owner);
    const waiting = reportsIn(context, owner, 'waiting').reverse();
    if (waiting.length === 0) return;
    const reason = await findObstacle(context);
    if (reason !== null) {
      for (const { id } of waiting) moveReport(context, id, 'waiting', { state: 'waiting', reason });
      return;
    }
    for (const { id, report } of waiting) {
      if ((await currentOwner(context)) !== owner) return;
      const submission = submissionOf(report);
      if (!moveReport(context, id, 'waiting', { state: 'sending', reason: null })) continue;
      const fate = await context.identity
        .request('POST', SUBMISSION_PATH, submission)
        .then(() => SENT, fateOf);
      context.signal.throwIfAborted();
      moveReport(context, id, 'sending', fate);
      // A line that has just failed would put the rest in doubt too.
      if (fate.state === 'waiting' || fate.state === 'unknown') return;
    }
  });
}

/** An owner's reports, none of which is still `sending` for a process that has died. */
export function listReports(context: IceContext, owner: string): FiledReport[] {
  const release = reportsIn(context, owner, 'sending').length > 0 ? lockOf(context).tryAcquire() : null;
  try {
    if (release) settleCutOff(context, owner);
  } finally {
    release?.();
  }
  return context.storage.ice.list(owner);
}

export function moveReport(context: IceContext, id: number, from: ReportState, to: Standing): boolean {
  const hasMoved = context.storage.ice.move(id, from, to);
  if (hasMoved) context.emit({ type: 'changed', what: 'ice' });
  return hasMoved;
}

/**
 * A harmless request goes first, and renews the token if need be. So a dead network, a Wi-Fi sign-in page or a
 * sign-in service that is down leaves reports waiting, where the same failure of their own request could not.
 */
async function findObstacle({ identity }: IceContext): Promise<string | null> {
  try {
    await identity.request('GET', '/v1/user');
    return null;
  } catch (error) {
    return error instanceof HttpRefusal && error.status >= 400 ? null : toFailure(error).message;
  }
}

/** Only for the lock's holder, who knows that nobody else is sending. */
function settleCutOff(context: IceContext, owner: string): void {
  for (const { id } of reportsIn(context, owner, 'sending')) moveReport(context, id, 'sending', CUT_OFF);
}

function reportsIn({ storage }: IceContext, owner: string, state: ReportState): FiledReport[] {
  return storage.ice.list(owner).filter((each) => each.state === state);
}

/** Beside the profile, so that every process finds the same one however it spells the folder. */
function lockOf({ folder }: IceContext): FileLock {
  return new FileLock(join(folder, 'locks'), 'ice outbox');
}
