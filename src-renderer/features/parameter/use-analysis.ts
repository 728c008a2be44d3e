import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import { useCollection } from '#renderer/data/collection.ts';
import { useCall } from '#renderer/data/queries.ts';

type Analysis = 'analysis.windRose' | 'analysis.heatMap' | 'analysis.years';

export function useAnalysis<N extends Analysis>(
  name: N,
  chosen: CallInput<N>,
): UseQueryResult<CallOutput<N>> {
  const input = { ...chosen, ...useCollection() };
  return useCall(name, input, { placeholderData: keepPreviousData });
}
