import { QueryClient, type Query, type QueryKey } from '@tanstack/react-query';
import type { AppEvent, Change } from '#shared/contract/contract.ts';
import { toFailure } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { SeriesRef } from '#shared/domain/plot.ts';
import { subscribe } from './bridge.ts';
import { progressKey } from './observations.ts';
import { keyOf } from './queries.ts';

const PLOT_READS = ['plot.read', 'plot.statistics', 'plot.caveats', 'plot.rows'] as const;

/** Any other change refreshes all the calls that are named for it, such as `announcements.*`. */
const CHANGED_KEYS: Partial<Record<Change, QueryKey[]>> = {
  // A sync is also the moment for an open chart to fetch again.
  platforms: [
    keyOf('platforms.list'),
    keyOf('platforms.get'),
    keyOf('observations.read'),
    keyOf('observations.fetch'),
    ...PLOT_READS.map((name) => keyOf(name)),
    keyOf('plot.fetch'),
    keyOf('trajectories.list'),
    keyOf('omics.list'),
    keyOf('preferences.parameters'),
    keyOf('search.library'),
  ],
  favorites: [
    keyOf('favorites.list'),
    keyOf('favorites.details'),
    keyOf('search.library'),
    keyOf('account.copyOffer'),
  ],
  downloads: [keyOf('downloads.list'), keyOf('downloads.preview')],
  library: [keyOf('library.list')],
  workspaces: [keyOf('workspaces.list')],
  alerts: [keyOf('alerts.list'), keyOf('account.copyOffer')],
};

const PERSONAL_AREAS = [
  'account',
  'favorites',
  'alerts',
  'alertEvents',
  'announcements',
  'groups',
  'ice',
  'search',
];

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
  const refresh = (queryKey: QueryKey, predicate: (query: Query) => boolean = () => true): void => {
    for (const query of client.getQueryCache().findAll({ queryKey, predicate })) refreshInTurn(query, client);
  };

  switch (event.type) {
    case 'sync':
      client.setQueryData(keyOf('sync.status'), event.status);
      break;
    case 'changed': {
      const keys = CHANGED_KEYS[event.what];
      if (keys) for (const key of keys) refresh(key);
      else refresh([], (query) => areaOf(query) === event.what);
      break;
    }
    case 'user-changed':
      client.setQueryData(keyOf('account.get'), event.account);
      void client.resetQueries({
        predicate: (query) => PERSONAL_AREAS.includes(areaOf(query)) && query.queryKey[0] !== 'account.get',
      });
      // These are replaced instead, since the window would go blank without them.
      refresh(keyOf('account.get'));
      refresh([], (query) => areaOf(query) === 'preferences');
      break;
    case 'observations':
      // The archive can add series as well as points.
      for (const name of ['observations.read', 'platforms.get'] as const)
        refresh(keyOf(name, { platformKey: event.platformKey }));
      for (const name of PLOT_READS) refresh(keyOf(name), (query) => isPlotOf(query, event.platformKey));
      refresh(keyOf('downloads.parameters'));
      refresh(keyOf('library.list'));
      break;
    case 'plot-progress':
      client.setQueryData(progressKey(event.request), event.fraction);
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

function areaOf({ queryKey }: Query): string {
  return String(queryKey[0]).replace(/\..*/, '');
}

function isPlotOf({ queryKey }: Query, platformKey: PlatformKey): boolean {
  const { series } = queryKey[1] as { series: SeriesRef[] };
  return series.some((each) => each.platformKey === platformKey);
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
