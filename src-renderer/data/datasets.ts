import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { DatasetQuery } from '#shared/contract/calls/datasets.ts';
import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import { SECOND } from '#shared/time/time.ts';
import { useCall, type Arguments } from './queries.ts';

const RETRY_INTERVAL = 30 * SECOND;

/** No event tells of a catalog change, so each visit asks the core again, as does a screen with a problem. */
const ASKING_AGAIN = {
  staleTime: 0,
  refetchOnWindowFocus: false,
  refetchInterval: ({ state }: { state: { data: { problem: string | null } | undefined } }) =>
    state.data?.problem ? RETRY_INTERVAL : false,
};

export function useCatalog<N extends 'datasets.counts' | 'datasets.get' | 'datasets.files'>(
  name: N,
  ...[input]: Arguments<N>
): UseQueryResult<CallOutput<N>> {
  return useCall(name, input as CallInput<N>, ASKING_AGAIN);
}

/** The last page stays until the next has come. */
export function useDatasetSearch(query: DatasetQuery): UseQueryResult<CallOutput<'datasets.search'>> {
  return useCall('datasets.search', query, { ...ASKING_AGAIN, placeholderData: keepPreviousData });
}
