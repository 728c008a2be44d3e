import { isOutage } from '#shared/domain/errors.ts';
import { isFresh, MINUTE } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import type { SyncSubject } from '#core/store/catalog-writer.ts';

export interface Refreshable {
  subject: SyncSubject;
  /** Plural, to begin a sentence. */
  title: string;
  lifetime: number;
  isHeld: () => boolean;
  /** Fetches and stores. False when there was nothing to ask for yet. */
  update: () => Promise<boolean>;
}

/** Screens ask again after every sync, which need not repeat a request that has just failed. */
const PAUSE_AFTER_FAILURE = MINUTE;

/** Gives a function that updates what is old, and resolves to why it could not, or to null. */
export function createRefresher(
  { storage, clock, report }: Core,
  { subject, title, lifetime, isHeld, update }: Refreshable,
): () => Promise<string | null> {
  let running: Promise<string | null> | null = null;
  let failure: { at: number; problem: string } | null = null;

  async function attempt(): Promise<string | null> {
    try {
      if (await update()) storage.catalogWriter.markSynced(subject, clock());
      return null;
    } catch (error) {
      const { code } = report(error);
      const reason = isOutage(code)
        ? 'without a connection'
        : code === 'portal-refused'
          ? 'from this portal'
          : 'right now';
      const problem = isHeld() ? `${title} may be out of date.` : `${title} are not available ${reason}.`;
      failure = { at: clock(), problem };
      return problem;
    }
  }

  return async () => {
    if (isFresh(storage.catalogReader.syncedAt(subject), lifetime, clock())) return null;
    if (failure && isFresh(failure.at, PAUSE_AFTER_FAILURE, clock())) return failure.problem;
    running ??= attempt().finally(() => (running = null));
    return running;
  };
}
