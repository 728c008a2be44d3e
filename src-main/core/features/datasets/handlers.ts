import { fold } from '#shared/text/text.ts';
import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import { fetchCounts } from './catalog-client.ts';
import { readDataset, readFiles } from './read-dataset.ts';
import { searchDatasets } from './search-datasets.ts';
import { problemOf, recall } from './shelves.ts';

export function datasetHandlers(core: Core): HandlersOf<'datasets'> {
  return {
    'datasets.search': (query) => searchDatasets(core, query),
    'datasets.counts': async () => {
      const counts = await recall(core, {
        shelf: 'counts',
        key: 'organizations',
        isEmpty: (rows) => rows.length === 0,
        fetch: () => fetchCounts(core),
      });
      return { counts: counts.content, problem: problemOf(counts) };
    },
    'datasets.get': async ({ id }) => {
      const found = await readDataset(core, id);
      const isAbsent = found.content === null && found.failure?.code === 'not-found';
      return {
        dataset: found.content,
        organizationId: organizationIdOf(core, found.content?.organization ?? ''),
        problem: isAbsent ? null : problemOf(found),
      };
    },
    'datasets.files': async ({ id }) => {
      const found = await readDataset(core, id);
      if (!found.content) return { files: null, problem: problemOf(found) };
      const files = await readFiles(core, found.content.portalId);
      return { files: files.content, problem: problemOf(files) };
    },
  };
}

/** The catalog knows an organization only by its name. */
function organizationIdOf({ storage }: Core, name: string): number | null {
  const known = storage.search.organizations().find((each) => fold(each.name) === fold(name));
  return known?.organizationId ?? null;
}
