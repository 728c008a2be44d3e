import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import { call, type Arguments } from '#renderer/data/bridge.ts';
import { useCollection } from '#renderer/data/collection.ts';
import { keyOf } from '#renderer/data/queries.ts';

type Analysis = 'analysis.windRose' | 'analysis.heatMap' | 'analysis.years';

/** Keyed under the platform's observations, so that it is worked out again whenever those change. */
export function useAnalysis<N extends Analysis>(
  name: N,
  chosen: CallInput<N>,
): UseQueryResult<CallOutput<N>> {
  const input = { ...chosen, ...useCollection() };
  return useQuery<CallOutput<N>>({
    queryKey: [...keyOf('observations.read', { platformKey: input.platformKey }), name, input],
    queryFn: () => call(name, ...([input] as Arguments<N>)),
    placeholderData: keepPreviousData,
  });
}
