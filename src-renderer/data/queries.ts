import {
  queryOptions,
  useMutation,
  useQuery,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
  type UseSuspenseQueryOptions,
} from '@tanstack/react-query';
import type { Bridge, CallInput, CallName, CallOutput, QueryName } from '#shared/contract/contract.ts';
import { unwrap } from '#shared/domain/errors.ts';
import { MINUTE } from '#shared/time/time.ts';
import { createHttpBridge } from './http-bridge.ts';

declare global {
  interface Window {
    /** Put there by the preload script, in the desktop app only. */
    seiche?: Bridge;
  }
}

let connection: Bridge | undefined;
const bridge = (): Bridge => (connection ??= window.seiche ?? createHttpBridge());

export const subscribe: Bridge['subscribe'] = (listener) => bridge().subscribe(listener);

export type Arguments<N extends CallName> = CallInput<N> extends undefined ? [] : [CallInput<N>];

/** Rejects with a `SeicheError`. */
export async function call<N extends CallName>(name: N, ...[input]: Arguments<N>): Promise<CallOutput<N>> {
  return unwrap(await bridge().call(name, input)) as CallOutput<N>;
}

/** Asks the core at every visit and every few minutes. The core decides whether to ask a service. */
export const KEPT_CURRENT = { staleTime: 0, refetchInterval: 5 * MINUTE, refetchOnWindowFocus: false };

/** The key of a call's queries. Part of an input matches every query whose input has that part. */
export function keyOf<N extends QueryName>(name: N, input?: Partial<CallInput<N>>): QueryKey {
  return input === undefined ? [name] : [name, input];
}

/** A query of the contract, for TanStack's other hooks and its client. */
export function queryOf<N extends QueryName>(
  name: N,
  ...input: Arguments<N>
): UseSuspenseQueryOptions<CallOutput<N>> {
  return queryOptions<CallOutput<N>>({ queryKey: [name, ...input], queryFn: () => call(name, ...input) });
}

type Options<N extends QueryName> = Partial<UseQueryOptions<CallOutput<N>>>;

/** Reads a query of the contract: `useCall('platforms.get', { platformKey })`. */
export function useCall<N extends QueryName>(
  name: N,
  ...[input, options]: Arguments<N> | [CallInput<N>, Options<N>]
): UseQueryResult<CallOutput<N>> {
  const given = (input === undefined ? [] : [input]) as Arguments<N>;
  return useQuery({ ...queryOf(name, ...given), ...options });
}

export function useKept<N extends QueryName>(
  name: N,
  ...[input]: Arguments<N>
): UseQueryResult<CallOutput<N>> {
  return useCall(name, input as CallInput<N>, KEPT_CURRENT);
}

/** A call that changes something. Its effects arrive as events, and a failure as a toast with this title. */
export function useAction<N extends CallName>(
  name: N,
  failureTitle: string,
): (...input: Arguments<N>) => void {
  const { mutate } = useMutation({
    mutationFn: (input: Arguments<N>) => call(name, ...input),
    meta: { failureTitle },
  });
  return (...input) => mutate(input);
}
