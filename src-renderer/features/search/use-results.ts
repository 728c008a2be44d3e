import { useInfiniteQuery } from '@tanstack/react-query';
import type { SearchResult } from '#shared/contract/calls/search.ts';
import { call, useCall } from '#renderer/data/queries.ts';

export const DATA_PAGE_SIZE = 5;
/** One letter would bring back half of the portal. */
const SHORTEST_REMOTE_QUERY = 2;

/** Answers are forgotten with their screen, because other screens add to what can be found. */
export const FORGETFUL = { gcTime: 0 };

/** What a service adds to the library's results. */
export interface Remote {
  results: SearchResult[];
  total: number;
  isLoading: boolean;
  problem: string | null;
  /** Null when the last page has come. */
  fetchMore: (() => void) | null;
}

function isWorthAsking(query: string): boolean {
  return query.length >= SHORTEST_REMOTE_QUERY;
}

export function usePortalResults(query: string): Remote {
  const { data, error, isLoading } = useCall(
    'search.portal',
    { query },
    { ...FORGETFUL, enabled: isWorthAsking(query) },
  );
  const results = data?.results ?? [];
  return {
    results,
    total: results.length,
    isLoading,
    problem: data?.problem ?? error?.message ?? null,
    fetchMore: null,
  };
}

export function useCatalogResults(query: string): Remote {
  const { data, error, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['search.catalog', query],
    queryFn: ({ pageParam: page }) =>
      call('datasets.search', { search: query, filters: [], page, pageSize: DATA_PAGE_SIZE }),
    initialPageParam: 1,
    getNextPageParam: ({ total, results }, _pages, page) =>
      results.length > 0 && page * DATA_PAGE_SIZE < total ? page + 1 : null,
    ...FORGETFUL,
    enabled: isWorthAsking(query),
  });
  const datasets = data?.pages.flatMap(({ results }) => results) ?? [];
  return {
    results: datasets.map(({ id, title, description }) => ({
      kind: 'dataset',
      id,
      name: title,
      summary: description,
    })),
    total: data?.pages[0]?.total ?? 0,
    isLoading: isFetching,
    problem: data?.pages.at(-1)?.problem ?? error?.message ?? null,
    fetchMore: hasNextPage ? () => void fetchNextPage({ cancelRefetch: false }) : null,
  };
}
