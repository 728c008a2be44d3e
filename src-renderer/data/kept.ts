import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CallName, CallOutput } from '#shared/contract/contract.ts';
import { MINUTE } from '#shared/time/time.ts';
import type { Arguments } from './bridge.ts';
import { queryOf } from './queries.ts';

/** Asked at every visit and every few minutes; the core knows whether a service needs to hear of it. */
export const KEPT_CURRENT = { staleTime: 0, refetchInterval: 5 * MINUTE, refetchOnWindowFocus: false };

export function useKept<N extends CallName>(name: N, ...input: Arguments<N>): UseQueryResult<CallOutput<N>> {
  return useQuery({ ...queryOf(name, ...input), ...KEPT_CURRENT });
}
