// A report that is open for correction is not sent. The window renews its hold, which lapses if the window dies.
import { z } from 'zod';
import { isFresh, MINUTE } from '#shared/time/time.ts';
import { Document } from '#core/features/account/document.ts';
import type { IceContext } from './context.ts';

/** How long a window has to renew a hold. A hidden window's timers may run only once a minute. */
export const HOLD_GRACE = 3 * MINUTE;

/** By report id: when the outbox first ran into the hold since it was renewed, or null. */
const holdsSchema = z.record(z.string(), z.number().nullable()).default({});

/** In the profile, since another process may be the one that sends. */
function holdsOf({ storage }: IceContext, owner: string): Document<z.infer<typeof holdsSchema>> {
  return new Document({ store: storage.accounts, owner }, 'iceHolds', holdsSchema);
}

export function hold(context: IceContext, owner: string, id: number): void {
  holdsOf(context, owner).update((holds) => ({ ...holds, [id]: null }));
}

export function release(context: IceContext, owner: string, id: number): void {
  holdsOf(context, owner).update((holds) =>
    Object.fromEntries(Object.entries(holds).filter(([each]) => Number(each) !== id)),
  );
}

/** The grace runs from the first asking, and not from the renewal, so a hold outlasts the computer's sleep. */
export function isHeld(context: IceContext, owner: string, id: number): boolean {
  const [holds, now] = [holdsOf(context, owner), context.clock()];
  const askedAt = holds.read()[id];
  if (askedAt === undefined) return false;
  if (askedAt === null) holds.update((all) => ({ ...all, [id]: now }));
  else if (!isFresh(askedAt, HOLD_GRACE, now)) release(context, owner, id);
  return id in holds.read();
}
