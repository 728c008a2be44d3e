import { isOutage } from '#shared/domain/errors.ts';
import { isFresh } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';

export interface Keepable<T> {
  subject: string;
  /** To begin a sentence, in the singular. */
  title: string;
  lifetime: number;
  /** Gives something that JSON can hold. */
  fetch: () => Promise<T>;
}

export interface Kept<T> {
  content: T | null;
  fetchedAt: number | null;
  problem: string | null;
}

export function readKept<T>({ storage }: Core, { subject }: Keepable<T>): Kept<T> {
  const row = storage.catalogReader.keptReply(subject);
  return { content: (row?.content ?? null) as T | null, fetchedAt: row?.fetchedAt ?? null, problem: null };
}

/** What the library keeps of a small reply, fetched again once it is old. A failure leaves the old one. */
export async function refreshKept<T>(core: Core, keepable: Keepable<T>): Promise<Kept<T>> {
  const { subject, title, lifetime, fetch } = keepable;
  const kept = readKept(core, keepable);
  if (isFresh(kept.fetchedAt, lifetime, core.clock())) return kept;
  try {
    const [content, fetchedAt] = [await fetch(), core.clock()];
    core.storage.catalogWriter.keepReply(subject, content, fetchedAt);
    return { content, fetchedAt, problem: null };
  } catch (error) {
    const { code } = core.report(error);
    if (kept.fetchedAt !== null) return { ...kept, problem: `${title} may be out of date.` };
    const reason = isOutage(code)
      ? 'without a connection'
      : code === 'portal-refused'
        ? 'for this platform'
        : 'right now';
    return { ...kept, problem: `${title} is not available ${reason}.` };
  }
}
