import { z } from 'zod';
import { deliverySchema } from '#shared/domain/identity.ts';
import type { Unconfirmed } from './views.ts';

const KEY = 'unconfirmed-account';
const schema = deliverySchema.extend({ username: z.string(), login: z.string() });

/** Kept across restarts, since the code may be slow to arrive. */
export function rememberUnconfirmed(account: Unconfirmed): void {
  localStorage.setItem(KEY, JSON.stringify(account));
}

export function forgetUnconfirmed(): void {
  localStorage.removeItem(KEY);
}

export function recallUnconfirmed(): Unconfirmed | null {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return null;
  }
}
