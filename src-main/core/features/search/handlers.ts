import type { HandlersOf } from '#shared/contract/contract.ts';
import type { SearchContext } from './context.ts';
import { findPortalPlatforms } from './find-platforms.ts';
import { LibrarySearch } from './library-search.ts';

export function searchHandlers(context: SearchContext): HandlersOf<'search'> {
  const library = new LibrarySearch(context);
  return {
    'search.library': ({ query, limit }) => library.search(query, limit),
    'search.portal': ({ query }) => findPortalPlatforms(context, query),
  };
}
