// What was collected under another status, such as a test, is kept apart from the library's series.
import type { CollectionScope } from '#shared/domain/collection.ts';
import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import type { Core } from '#core/app/core.ts';
import { readKept, refreshKept, type Keepable } from './kept.ts';
import type { LatestRecord } from '#core/model/records.ts';
import { SYNC_INTERVAL } from './syncer.ts';

/** The core as it would be if that status's observations were all that there is. With no status, the core itself. */
export function inCollection(core: Core, { collectionStatus }: CollectionScope): Core {
  if (collectionStatus === undefined) return core;
  const collection = core.collections.of(collectionStatus);
  return {
    ...core,
    catalog: core.catalog.withLatest(readKept(core, latestOf(core, collectionStatus)).content ?? []),
    storage: { ...core.storage, observations: collection.observations },
    seriesSync: collection,
    archive: null,
  };
}

export async function collectionReadings(
  core: Core,
  request: CallInput<'platforms.collection'>,
): Promise<CallOutput<'platforms.collection'>> {
  const { problem } = await refreshKept(core, latestOf(core, request.collectionStatus));
  const series = withDerivedCurrents(inCollection(core, request).catalog.series(request.platformKey));
  const readings = series.flatMap(({ name, latest }) => (latest ? [[name, latest] as const] : []));
  return { readings: Object.fromEntries(readings), problem };
}

function latestOf({ portal, clock }: Core, collectionStatus: string): Keepable<LatestRecord[]> {
  return {
    subject: `latest ${collectionStatus}`,
    title: 'Data with this status',
    lifetime: SYNC_INTERVAL,
    fetch: async () => (await portal.latestWithStatus(collectionStatus, clock())).records,
  };
}
