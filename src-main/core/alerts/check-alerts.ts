import type { Core } from '../core.ts';

/** Runs after each sync, once the account and its platforms' readings are up to date. */
export async function checkAlerts(core: Core): Promise<void> {
  await core.accounts.current();
}
