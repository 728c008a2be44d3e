import { SeicheError } from '#shared/domain/errors.ts';
import { isCorrectable, isStuck, timeProblem, type FiledReport, type IceReport } from '#shared/domain/ice.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import { isTimeZone } from '#shared/time/time-zones.ts';
import { needsAccount } from '#core/features/account/account.ts';
import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import type { Host } from '#core/base/host.ts';
import { listReports, moveReport, sendOutbox, SENT } from './outbox.ts';
import { currentOwner, LOCAL } from './owner.ts';
import { saveReports } from './save-reports.ts';

const WAITING = { state: 'waiting', reason: null } as const;

export function iceHandlers(core: Core, host: Host, onSaved: (file: SavedFile) => void): HandlersOf<'ice'> {
  const store = core.storage.ice;
  // What waited through a sign-out need not wait for the next sync as well.
  core.identity.onChange(() => void sendOutbox(core).catch(core.report));

  const requireOwner = async (): Promise<string> => {
    const owner = await currentOwner(core);
    if (owner === null) throw needsAccount();
    return owner;
  };
  const announce = (): void => core.emit({ type: 'changed', what: 'ice' });

  const file = (owner: string, report: IceReport): number => {
    const { id } = store.add(owner, report, owner === LOCAL ? 'kept' : 'waiting');
    store.move(id, 'refused', WAITING);
    return id;
  };
  const deliver = async (owner: string, id: number): Promise<FiledReport> => {
    announce();
    await sendOutbox(core);
    if ((await currentOwner(core)) !== owner)
      throw new SeicheError(
        'user-changed',
        'You were signed out. The report is kept for when you sign in again.',
      );
    return store.get(owner, id);
  };

  return {
    'ice.list': async () => {
      const owner = await currentOwner(core);
      return owner === null ? [] : listReports(core, owner);
    },
    'ice.submit': async ({ report, replaces }) => {
      checkTime(report, core.clock());
      const owner = await requireOwner();
      const id = store.atomically(() => {
        if (replaces !== undefined) {
          if (!isCorrectable(store.get(owner, replaces).state))
            throw new SeicheError('invalid-input', 'That report has been sent, so it cannot be corrected.');
          store.remove(replaces);
        }
        return file(owner, report);
      });
      return deliver(owner, id);
    },
    'ice.send': async ({ id }) => {
      const owner = await requireOwner();
      const filed = store.get(owner, id);
      if (filed.state === 'kept') throw needsSignIn();
      if (isStuck(filed)) store.move(id, filed.state, WAITING);
      return deliver(owner, id);
    },
    'ice.markSent': async ({ id }) => {
      moveReport(core, store.get(await requireOwner(), id).id, 'unknown', SENT);
    },
    'ice.discard': async ({ id }) => {
      const owner = await requireOwner();
      store.atomically(() => {
        if (store.get(owner, id).state === 'sending')
          throw new SeicheError('invalid-input', 'That report is being sent.');
        store.remove(id);
      });
      announce();
    },
    'ice.listLocal': async () => ((await currentOwner(core)) === null ? [] : store.list(LOCAL)),
    'ice.adopt': async ({ id }) => {
      const owner = await requireOwner();
      if (owner === LOCAL) throw needsSignIn();
      const adoptedId = store.atomically(() => {
        const { report } = store.get(LOCAL, id);
        store.remove(id);
        return file(owner, report);
      });
      return deliver(owner, adoptedId);
    },
    'ice.export': async () => {
      const saved = await saveReports(core, host, listReports(core, await requireOwner()));
      if (saved) onSaved(saved.file);
      return saved;
    },
  };
}

function checkTime(report: IceReport, now: number): void {
  if (!isTimeZone(report.zone))
    throw new SeicheError('invalid-input', `"${report.zone}" is not a time zone.`);
  const problem = timeProblem(report, now);
  if (problem) throw new SeicheError('invalid-input', problem.message);
}

function needsSignIn(): SeicheError {
  return new SeicheError('signed-out', 'Sign in to submit a report to the portal.');
}
