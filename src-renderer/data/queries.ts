import { queryOptions, type QueryKey, type UseSuspenseQueryOptions } from '@tanstack/react-query';
import type { CallInput, CallName, CallOutput } from '#shared/contract/contract.ts';
import { call, type Arguments } from './bridge.ts';

/** The key of a call's queries. Part of an input matches every query whose input has that part. */
export function keyOf<N extends CallName>(name: N, input?: Partial<CallInput<N>>): QueryKey {
  return input === undefined ? [name] : [name, input];
}

/** Any call of the contract as a query: `useQuery(queryOf('platforms.get', { platformKey }))`. */
export function queryOf<N extends CallName>(
  name: N,
  ...input: Arguments<N>
): UseSuspenseQueryOptions<CallOutput<N>> {
  return queryOptions<CallOutput<N>>({ queryKey: [name, ...input], queryFn: () => call(name, ...input) });
}
