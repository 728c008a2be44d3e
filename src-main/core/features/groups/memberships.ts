import type { Core } from '#core/app/core.ts';

/** Brings the user's groups, and the requests to join those that the user runs, up to date. */
export async function refreshMemberships({ accounts }: Core): Promise<void> {
  await (await accounts.groups())?.refresh();
}
