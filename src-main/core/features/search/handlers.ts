import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import { findPortalPlatforms } from './find-platforms.ts';
import { LibrarySearch } from './library-search.ts';

export function searchHandlers(core: Core): HandlersOf<'search'> {
  const library = new LibrarySearch(core);
  return {
    'search.library': ({ query, limit }) => library.search(query, limit),
    'search.portal': ({ query }) => findPortalPlatforms(core, query),
  };
}
