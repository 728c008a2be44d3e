import type { Dataset, DatasetQuery, DatasetSummary } from '#shared/contract/calls/datasets.ts';
import type { CallOutput } from '#shared/contract/contract.ts';
import type { Core } from '#core/app/core.ts';
import { fetchPage } from './catalog-client.ts';
import { criteriaOf, passesFilters } from './criteria.ts';
import { findKeptDatasets, keepDatasets, problemOf, recall } from './shelves.ts';

const EXCERPT_LENGTH = 400;

/** With the catalog out of reach, a search never seen is answered from the datasets that have been. */
export async function searchDatasets(
  core: Core,
  query: DatasetQuery,
): Promise<CallOutput<'datasets.search'>> {
  const criteria = criteriaOf(query);
  const skipped = (query.page - 1) * query.pageSize;
  const texts = criteria.text ? [criteria.text] : [...criteria.lakes, ...criteria.organizations];
  const page = await recall(core, {
    shelf: 'page',
    key: JSON.stringify([criteria, skipped, query.pageSize]),
    // A search may well come to find nothing, but the whole catalog does not empty.
    isEmpty: ({ total }) => texts.length === 0 && total === 0,
    fetch: async () => {
      const { datasets, total } = await fetchPage(core, criteria, skipped + 1, query.pageSize);
      keepDatasets(core, datasets);
      return { results: datasets.map(summaryOf), total };
    },
  });
  const problem = problemOf(page);
  if (page.content) return { ...page.content, problem };

  const matches = findKeptDatasets(core, texts).filter((dataset) => passesFilters(dataset, criteria));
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
