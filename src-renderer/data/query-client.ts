import { QueryClient, type Query, type QueryKey } from '@tanstack/react-query';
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
    keyOf('trajectories.list'),
    keyOf('omics.list'),
  ],
  favorites: [keyOf('favorites.list')],
  preferences: [keyOf('preferences.get')],
  downloads: [keyOf('downloads.list'), keyOf('downloads.preview')],
  library: [keyOf('library.list')],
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
  const refresh = (queryKey: QueryKey): void => {
    for (const query of client.getQueryCache().findAll({ queryKey })) refreshInTurn(query, client);
  };

  switch (event.type) {
    case 'sync':
      client.setQueryData(keyOf('sync.status'), event.status);
      break;
    case 'changed':
      CHANGED_KEYS[event.what].forEach(refresh);
      break;
    case 'observations':
      // The archive can add series as well as points.
      for (const name of ['observations.read', 'platforms.get'] as const)
        refresh(keyOf(name, { datasetId: event.datasetId }));
      refresh(keyOf('downloads.parameters'));
      refresh(keyOf('library.list'));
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

const awaitingTurn = new WeakSet<Query>();

/**
 * A fetch in flight may predate the change, so another follows it. Restarting it instead would let a
 * download's stream of changes keep a slow read from ever finishing.
 */
function refreshInTurn(query: Query, client: QueryClient): void {
  if (awaitingTurn.has(query)) return;
  awaitingTurn.add(query);
  void Promise.allSettled([query.promise]).then(async () => {
    // The query takes its own answer a moment later, and that would undo an earlier invalidation.
    await new Promise((resolve) => setTimeout(resolve));
    awaitingTurn.delete(query);
    await client.invalidateQueries({ queryKey: query.queryKey, exact: true });
  });
}
