import { ALL_TIME } from '#shared/ranges.ts';
import type { Core } from '../core.ts';
import type { ReadableSeries } from '../series/read-series.ts';
import { SYNC_INTERVAL } from '../sync/syncer.ts';

/** Resolves with warnings. At a download's priority, so that the archive serves any chart first. */
export async function fetchRecord(core: Core, { datasetId, sources }: ReadableSeries): Promise<string[]> {
  const steps = [
    core.seriesSync.fetch({ datasetId, series: sources, range: ALL_TIME, maxAge: SYNC_INTERVAL }),
    core.archive?.fetch({
      datasetId,
      isWanted: ({ name }) => sources.some((source) => source.name === name),
      ranges: [ALL_TIME],
      access: { priority: 'bulk', signal: core.signal, retries: 2 },
    }) ?? Promise.resolve(false),
  ] as const;
  await Promise.allSettled(steps);
  const [warnings] = await Promise.all(steps);
  return warnings;
}
