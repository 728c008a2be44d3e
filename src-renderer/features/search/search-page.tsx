import { makeStyles, mergeClasses, MessageBarTitle } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { MOST_RESULTS, type ResultKind, type SearchSection } from '#shared/contract/calls/search.ts';
import { useCall } from '#renderer/data/queries.ts';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { oneOf, useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState, ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { ResultSection } from './result-section.tsx';
import { KIND_TITLES, queryIn, unlisted } from './results.ts';
import { TownConditions } from './town-conditions.tsx';
import {
  DATA_PAGE_SIZE,
  FORGETFUL,
  useCatalogResults,
  usePortalResults,
  type Remote,
} from './use-results.ts';

const FILTER_TITLES = { all: 'All Results', platforms: 'Platforms', location: 'Location', data: 'Data' };
type Filter = keyof typeof FILTER_TITLES;

const KIND_BY_FILTER = { platforms: 'platform', location: 'place', data: 'dataset' } as const;
const NARROW_FILTERS = Object.keys(KIND_BY_FILTER) as Filter[];

/** How many results of a kind come at a time: among the others, and on their own. */
const STEPS = { together: 5, alone: 25 };

const useStyles = makeStyles({
  results: { gap: '20px', maxWidth: '960px' },
});

export function SearchPage(): ReactElement {
  const [address, updateAddress] = useUrlState();
  const query = queryIn(address);
  const filter = oneOf(NARROW_FILTERS, address.get('filter')?.toLowerCase() ?? null) ?? 'all';

  if (query === '') {
    return (
      <Page title="Search" fillsHeight>
        <EmptyState icon={<SearchRegular />} title="What are you looking for?">
          Use the search in the top bar to find a platform by its name or ID, the conditions at a town, a
          group or a dataset.
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page title="Search" subtitle={`Results for “${query}”`}>
      <Segmented
        label="Kind of result"
        options={FILTER_TITLES}
        value={filter}
        onChange={(chosen) => updateAddress({ filter: chosen === 'all' ? null : chosen })}
      />
      <Results key={query} query={query} filter={filter} />
    </Page>
  );
}

function Results({ query, filter }: { query: string; filter: Filter }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const library = useCall('search.library', { query, limit: MOST_RESULTS }, FORGETFUL);
  const remotes: Partial<Record<ResultKind, Remote>> = {
    platform: usePortalResults(query),
    dataset: useCatalogResults(query),
  };
  if (!library.data)
    return library.error ? <ErrorState error={library.error} onRetry={library.refetch} /> : <Loading />;

  const wanted = library.data
    .filter(({ kind }) => filter === 'all' || kind === KIND_BY_FILTER[filter])
    .map((section) => withRemote(section, remotes[section.kind]));
  const isLoading = wanted.some(({ kind }) => remotes[kind]?.isLoading);
  const problems = wanted.flatMap(({ kind }) => {
    const problem = remotes[kind]?.problem;
    return problem ? [`${KIND_TITLES[kind]}: ${problem}`] : [];
  });
  const found = wanted.filter(({ results }) => results.length > 0);
  // A buoy that is named for the town may be listed first, and must not hide the town's conditions.
  const places = found.find(({ kind, isExact }, index) => kind === 'place' && (isExact || index === 0));

  return (
    <div className={mergeClasses(common.stack, styles.results)}>
      {filter === 'all' && places && <TownConditions places={places.results} />}
      {found.map((section) => (
        <ResultSection
          key={`${filter} ${section.kind}`}
          section={section}
          remote={remotes[section.kind]}
          step={section.kind === 'dataset' ? DATA_PAGE_SIZE : filter === 'all' ? STEPS.together : STEPS.alone}
        />
      ))}
      {found.length === 0 &&
        (isLoading ? (
          <Loading />
        ) : (
          <EmptyState icon={<SearchRegular />} title="No results">
            Check the spelling, or try fewer words.
          </EmptyState>
        ))}
      {problems.length > 0 && (
        <Note>
          <MessageBarTitle>Some results may be missing</MessageBarTitle>
          {problems.map((problem) => (
            <div key={problem}>{problem}</div>
          ))}
        </Note>
      )}
    </div>
  );
}

/** What a service adds goes last, so that nothing already listed moves. */
function withRemote(section: SearchSection, remote: Remote | undefined): SearchSection {
  if (!remote) return section;
  const added = unlisted(remote.results, section.results);
  return {
    ...section,
    results: [...section.results, ...added],
    total: Math.max(section.total + added.length, remote.total),
  };
}
