import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import type { ResultKind, SearchResult } from '#shared/contract/calls/search.ts';
import { useCall } from '#renderer/data/queries.ts';
import { useDebounced } from '#renderer/ui/hooks/use-debounced.ts';
import { KIND_TITLES, unlisted } from './results.ts';
import { FORGETFUL, useCatalogResults, usePortalResults } from './use-results.ts';

const MOST_SUGGESTED: Record<ResultKind, number> = { platform: 5, place: 3, group: 2, dataset: 3 };
const MOST_FROM_A_SERVICE = 2;
const MOST_SAMPLES = 2;
/** The services are asked only once the typing pauses. */
const TYPING_PAUSE = 300;

export interface Suggestions {
  groups: { title: string; results: SearchResult[] }[];
  isComplete: boolean;
  error: Error | null;
}

/**
 * The library's best matches, and after them the services', so that nothing already listed moves when those
 * arrive. An empty text finds nothing, but has the index ready by the first key.
 */
export function useSuggestions(query: string, isWanted: boolean): Suggestions {
  const library = useCall(
    'search.library',
    { query, limit: MOST_SUGGESTED.platform },
    { ...FORGETFUL, placeholderData: keepPreviousData, enabled: isWanted },
  );
  const isPaused = useDebounced(query, TYPING_PAUSE) === query;
  const asked = isWanted && isPaused ? query : '';
  const [portal, catalog] = [usePortalResults(asked), useCatalogResults(asked)];

  const own = (library.data ?? []).map(({ kind, results }) => ({
    title: KIND_TITLES[kind],
    results: results
      .slice(0, MOST_SUGGESTED[kind])
      .filter((result, index) => index < MOST_SAMPLES || !isSample(result)),
  }));
  const listed = own.flatMap(({ results }) => results);
  // A service that failed adds nothing, since its fallback results are the library's own.
  const answered = [portal, catalog].filter(({ problem }) => problem === null);
  const added = answered.flatMap(({ results }) =>
    unlisted(results, listed)
      .filter((result) => !isSample(result))
      .slice(0, MOST_FROM_A_SERVICE),
  );
  const isCurrent = library.isSuccess && !library.isPlaceholderData;
  return {
    groups: [...own, { title: 'From the portal', results: useArrivalOrder(added) }].filter(
      ({ results }) => results.length > 0,
    ),
    isComplete: isCurrent && isPaused && !portal.isLoading && !catalog.isLoading,
    error: library.error,
  };
}

function isSample(result: SearchResult): boolean {
  return result.kind === 'platform' && result.isOmicsSample;
}

/** Keeps the kind of result that arrived first on top, since either service may answer first. */
function useArrivalOrder(results: SearchResult[]): SearchResult[] {
  const [firstKind, setFirstKind] = useState<ResultKind | undefined>();
  if (!results.some(({ kind }) => kind === firstKind) && firstKind !== results[0]?.kind)
    setFirstKind(results[0]?.kind);
  return results.toSorted((a, b) => Number(b.kind === firstKind) - Number(a.kind === firstKind));
}
