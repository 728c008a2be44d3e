import {
  LONGEST_SEARCH,
  MOST_FILTERS,
  MOST_RESULTS,
  type DatasetQuery,
} from '#shared/contract/calls/datasets.ts';
import { parseFilters } from '#shared/domain/dataset-filters.ts';
import { clamp } from '#shared/units/numbers.ts';

const PAGE_SIZE = 10;

/** A single character would match nearly everything, so it is no search. */
export function searchIn(text: string): string {
  const search = text.trim().slice(0, LONGEST_SEARCH);
  return search.length > 1 ? search : '';
}

/** Whatever the address holds, this is a query that the catalog takes. */
export function catalogQueryOf(address: URLSearchParams): DatasetQuery {
  const page = Math.floor(Number(address.get('page'))) || 1;
  return {
    search: searchIn(address.get('search') ?? ''),
    filters: parseFilters(address.get('filters') ?? '')
      .slice(0, MOST_FILTERS)
      .map((filter) => filter.slice(0, LONGEST_SEARCH)),
    page: clamp(page, 1, MOST_RESULTS / PAGE_SIZE),
    pageSize: PAGE_SIZE,
  };
}
