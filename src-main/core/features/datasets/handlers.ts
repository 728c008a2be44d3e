import type { Dataset, DatasetQuery, DatasetSummary } from '#shared/contract/calls/datasets.ts';
import type { CallOutput, HandlersOf } from '#shared/contract/contract.ts';
import { fold } from '#shared/text/text.ts';
import { findKeptDatasets, keepDatasets, problemOf, readDataset, readFiles, readThrough } from './cache.ts';
import { fetchCounts, fetchPage } from './catalog-client.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';
import { criteriaOf, passesFilters } from './criteria.ts';

const EXCERPT_LENGTH = 400;

export function datasetHandlers(context: ServiceContext): HandlersOf<'datasets'> {
  return {
    'datasets.search': (query) => searchDatasets(context, query),
    'datasets.counts': async () => {
      const counts = await readThrough(context, {
        kind: 'counts',
        key: 'organizations',
        isEmpty: (rows) => rows.length === 0,
        fetch: () => fetchCounts(context),
      });
      return { counts: counts.content, problem: problemOf(counts) };
    },
    'datasets.get': async ({ id }) => {
      const found = await readDataset(context, id);
      const isAbsent = found.content === null && found.failure?.code === 'not-found';
      return {
        dataset: found.content,
        organizationId: organizationIdOf(context, found.content?.organization ?? ''),
        problem: isAbsent ? null : problemOf(found),
      };
    },
    'datasets.files': async ({ id }) => {
      const found = await readDataset(context, id);
      if (!found.content) return { files: null, problem: problemOf(found) };
      const files = await readFiles(context, found.content.portalId);
      return { files: files.content, problem: problemOf(files) };
    },
  };
}

/** The catalog knows an organization only by its name. */
function organizationIdOf({ storage }: ServiceContext, name: string): number | null {
  const known = storage.search.organizations().find((each) => fold(each.name) === fold(name));
  return known?.organizationId ?? null;
}

/** With the catalog out of reach, a search never seen is answered from the datasets that have been. */
async function searchDatasets(
  context: ServiceContext,
  query: DatasetQuery,
): Promise<CallOutput<'datasets.search'>> {
  const criteria = criteriaOf(query);
  const skipped = (query.page - 1) * query.pageSize;
  const texts = criteria.text ? [criteria.text] : [...criteria.lakes, ...criteria.organizations];
  const page = await readThrough(context, {
    kind: 'page',
    key: JSON.stringify([criteria, skipped, query.pageSize]),
    // A search may well come to find nothing, but the whole catalog does not empty.
    isEmpty: ({ total }) => texts.length === 0 && total === 0,
    fetch: async () => {
      const { datasets, total } = await fetchPage(context, criteria, skipped + 1, query.pageSize);
      keepDatasets(context, datasets);
      return { results: datasets.map(summaryOf), total };
    },
  });
  const problem = problemOf(page);
  if (page.content) return { ...page.content, problem };

  const matches = findKeptDatasets(context, texts).filter((dataset) => passesFilters(dataset, criteria));
  return {
    results: matches.slice(skipped, skipped + query.pageSize).map(summaryOf),
    total: matches.length,
    problem: matches.length > 0 ? `${problem ?? ''} These are only the datasets seen before.` : problem,
  };
}

function summaryOf({ id, title, description, organization, updated, erddapLinks }: Dataset): DatasetSummary {
  const excerpt =
    description.length > EXCERPT_LENGTH
      ? `${description.slice(0, EXCERPT_LENGTH).replace(/\s+\S{0,30}$/, '')}…`
      : description;
  return {
    id,
    title,
    description: excerpt,
    organization,
    updated,
    erddapLinks: erddapLinks.slice(0, 1),
  };
}
