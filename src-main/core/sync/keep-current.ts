import type { Failure } from '#shared/errors.ts';
import type { Core } from '../core.ts';
import { fetchSelection } from '../series/selections.ts';
import { SYNC_INTERVAL } from './syncer.ts';

/** Syncs in the background until the core closes: the catalog, latest readings, and favorites' series. */
export function keepCurrent(core: Core): void {
  if (core.isOffline) return;
  core.syncer.start(() => {
    fetchFavorites(core).catch(core.report);
  });
}

/** One platform at a time, which leaves room for whatever the user opens meanwhile. */
export async function fetchFavorites(core: Core): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const datasetId of core.storage.profile.favorites()) {
    // Half the interval, or an answer from just after the last round would count as fresh in this one.
    await fetchSelection(core, { datasetId, period: '30d' }, SYNC_INTERVAL / 2).catch((error: unknown) =>
      failures.push(core.report(error)),
    );
  }
  return failures;
}
