import { useQuery } from '@tanstack/react-query';
import type { Selection } from '#shared/calls/series.ts';
import { toFailure } from '#shared/errors.ts';
import type { Observations } from '#shared/model.ts';
import { queryOf } from './queries.ts';

export interface HeldObservations {
  held: Observations[] | undefined;
  isLoading: boolean;
  /** Why what is held may not be all there is. */
  problem: string | null;
  retry: () => void;
}

/** What the library holds at once, and more as the portal delivers it. */
export function useObservations(selection: Selection): HeldObservations {
  const read = useQuery(queryOf('observations.read', selection));
  // Asked at every visit; the core knows whether the portal needs to hear of it.
  const update = useQuery({
    ...queryOf('observations.fetch', selection),
    staleTime: 0,
    refetchOnWindowFocus: false,
  });

  const error = read.error ?? update.error;
  const isByChoice = error !== null && toFailure(error).code === 'offline';
  return {
    held: read.data,
    isLoading: read.isFetching || update.isFetching,
    problem: isByChoice ? null : (error?.message ?? update.data?.warnings[0] ?? null),
    retry: () => void update.refetch(),
  };
}
