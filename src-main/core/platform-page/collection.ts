import type { CallInput, CallOutput } from '#shared/contract.ts';
import { withDerivedCurrents } from '../catalog/derived-currents.ts';
import type { Core } from '../core.ts';
import { SYNC_INTERVAL } from '../sync/syncer.ts';
import { refreshKept } from './kept.ts';

/** Kept as a reply of its own, so that a test's values reach no chart, status or export. */
export async function collectionReadings(
  core: Core,
  { datasetId, collectionStatus }: CallInput<'platforms.collection'>,
): Promise<CallOutput<'platforms.collection'>> {
  const { content, problem } = await refreshKept(core, {
    subject: `latest ${collectionStatus}`,
    title: 'Data with this status',
    lifetime: SYNC_INTERVAL,
    fetch: async () => (await core.portal.latestWithStatus(collectionStatus)).records,
  });
  const own = content?.filter((record) => record.datasetId === datasetId) ?? [];
  const series = core.catalog.series(datasetId).map((each) => ({
    ...each,
    latest: own.find(({ parameterId }) => parameterId === each.parameterId) ?? null,
  }));
  const readings = withDerivedCurrents(series).flatMap(({ name, latest }) =>
    latest ? [[name, latest] as const] : [],
  );
  return { readings: Object.fromEntries(readings), problem };
}
