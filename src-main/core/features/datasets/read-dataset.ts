import type { Dataset, DatasetFile } from '#shared/contract/calls/datasets.ts';
import type { Core } from '#core/app/core.ts';
import { fetchDataset, fetchFiles } from './catalog-client.ts';
import { keepDatasets, recall, type Recalled } from './shelves.ts';

export function readDataset(core: Core, id: string): Promise<Recalled<Dataset>> {
  return recall(core, {
    shelf: 'dataset',
    key: id,
    fetch: async () => {
      const dataset = await fetchDataset(core, id);
      keepDatasets(core, [dataset]);
      return dataset;
    },
  });
}

/** A record that the portal's API does not know by number has no files. */
export async function readFiles(core: Core, portalId: number | null): Promise<Recalled<DatasetFile[]>> {
  if (portalId === null) return { content: [], failure: null };
  return recall(core, {
    shelf: 'files',
    key: String(portalId),
    isEmpty: (files) => files.length === 0,
    fetch: () => fetchFiles(core, portalId),
  });
}
