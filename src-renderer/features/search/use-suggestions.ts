import { keepPreviousData } from '@tanstack/react-query';
import type { ResultKind, SearchResult } from '#shared/contract/calls/search.ts';
import { useCall } from '#renderer/data/queries.ts';
import { KIND_TITLES } from './results.ts';
import { FORGETFUL } from './use-results.ts';

const MOST_SUGGESTED: Record<ResultKind, number> = { platform: 5, place: 3, group: 2, dataset: 3 };
const MOST_SAMPLES = 2;

export interface Suggestions {
  groups: { title: string; results: SearchResult[] }[];
  isComplete: boolean;
  error: Error | null;
}

/**
 * The library's best matches. No service is asked, because what is being typed may be a password in the wrong
 * box. An empty text finds nothing, but has the index ready by the first key.
 */
export function useSuggestions(query: string, isWanted: boolean): Suggestions {
  const library = useCall(
    'search.library',
    { query, limit: MOST_SUGGESTED.platform },
    { ...FORGETFUL, placeholderData: keepPreviousData, enabled: isWanted },
  );
  const groups = (library.data ?? []).map(({ kind, results }) => ({
    title: KIND_TITLES[kind],
    results: results
      .slice(0, MOST_SUGGESTED[kind])
      .filter((result, index) => index < MOST_SAMPLES || !isSample(result)),
  }));
  return {
    groups: groups.filter(({ results }) => results.length > 0),
    isComplete: library.isSuccess && !library.isPlaceholderData,
    error: library.error,
  };
}

function isSample(result: SearchResult): boolean {
  return result.kind === 'platform' && result.isOmicsSample;
}
