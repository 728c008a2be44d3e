import type { IceContext } from './context.ts';

export const LOCAL = 'local';

/** The owner key of the current user's reports. Null for a visitor with no account. */
export async function currentOwner({ accounts }: IceContext): Promise<string | null> {
  const { kind, session } = await accounts.state();
  if (kind === 'local') return LOCAL;
  return kind === 'portal' && session.user ? `portal:${session.user.id}` : null;
}
