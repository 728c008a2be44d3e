import { useQuery } from '@tanstack/react-query';
import type { AccountState } from '#shared/account.ts';
import { queryOf } from './queries.ts';

const NOBODY: AccountState = {
  kind: 'anonymous',
  session: { methods: [], user: null, isTemporary: false, hasExpired: false },
  showsAds: true,
  problem: null,
};

/** Who is using Seiche. While `isLoading`, that reads as anonymous. */
export function useAccount(): AccountState & { isLoading: boolean } {
  const { data = NOBODY, isPending } = useQuery(queryOf('account.get'));
  return { ...data, isLoading: isPending };
}
