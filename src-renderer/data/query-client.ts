import { QueryClient, type QueryKey } from '@tanstack/react-query';
import type { AppEvent } from '#shared/contract.ts';
import { toFailure } from '#shared/errors.ts';
import { subscribe } from './bridge.ts';
import { keyOf } from './queries.ts';

const CHANGED_KEYS = {
  // A sync is also the moment for an open chart to fetch again.
  platforms: [
    keyOf('platforms.list'),
    keyOf('platforms.get'),
    keyOf('observations.read'),
    keyOf('observations.fetch'),
  ],
  favorites: [keyOf('favorites.list')],
  preferences: [keyOf('preferences.get')],
};

/** Queries never go stale by time: the core says when something has changed. */
export function createQueryClient(): QueryClient {
  const client = new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: Infinity,
        // The library answers with no network, so the browser's idea of being offline must not pause anything.
        networkMode: 'always',
        retry: (failures, error) => toFailure(error).code === 'core-unavailable' && failures < 3,
      },
      mutations: { networkMode: 'always' },
    },
  });
  subscribe((event) => apply(event, client));
  return client;
}

function apply(event: AppEvent, client: QueryClient): void {
  // Cancelled first, because a query's very first fetch would otherwise be kept, and its answer may be older.
  const refresh = (queryKey: QueryKey): void =>
    void client.cancelQueries({ queryKey }).then(() => client.invalidateQueries({ queryKey }));

  switch (event.type) {
    case 'sync':
      client.setQueryData(keyOf('sync.status'), event.status);
      break;
    case 'changed':
      CHANGED_KEYS[event.what].forEach(refresh);
      break;
    case 'observations':
      refresh(keyOf('observations.read', { datasetId: event.datasetId }));
      break;
    case 'reconnected':
      refresh([]);
      break;
    case 'library-switched':
      void client.resetQueries();
      break;
    case 'navigate':
      break;
  }
}
