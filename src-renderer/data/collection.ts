import { createContext, use } from 'react';
import type { CollectionScope } from '#shared/domain/plot.ts';

export const CollectionContext = createContext<CollectionScope>({});

/** To spread into a call's input. It is empty for ordinary data. */
export function useCollection(): CollectionScope {
  return use(CollectionContext);
}

/** Adds the collection status to an image's title, since a saved image lacks the screen's warning. */
export function titleIn({ collectionStatus }: CollectionScope, title: string): string {
  return collectionStatus ? `${title} (collection status: ${collectionStatus})` : title;
}
