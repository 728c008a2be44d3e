import { createContext, use } from 'react';
import type { CollectionScope } from '#shared/domain/plot.ts';

export const CollectionContext = createContext<CollectionScope>({});

/** To spread into a call's input. It is empty for ordinary data. */
export function useCollection(): CollectionScope {
  return use(CollectionContext);
}

/** A title for an image, which leaves the screen's warning behind. */
export function titleIn({ collectionStatus }: CollectionScope, title: string): string {
  return collectionStatus ? `${title} (collection status: ${collectionStatus})` : title;
}
