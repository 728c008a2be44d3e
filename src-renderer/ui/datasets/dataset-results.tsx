import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { MOST_RESULTS, type DatasetQuery } from '#shared/contract/calls/datasets.ts';
import { plural } from '#shared/text/text.ts';
import { useDatasetSearch } from '#renderer/data/datasets.ts';
import { Pager } from '../controls/pager.tsx';
import { ErrorState, Loading } from '../page/states.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { ProblemBar, Unavailable } from './catalog-problem.tsx';
import { DatasetCard } from './dataset-card.tsx';

const useStyles = makeStyles({
  results: { scrollMarginTop: '16px' },
  list: { gap: '10px', margin: 0, padding: 0, listStyleType: 'none' },
  outdated: { opacity: 0.6, transition: 'opacity 150ms 200ms' },
});

interface DatasetResultsProps {
  query: DatasetQuery;
  /** Shown when nothing matches. */
  empty: ReactElement;
  onPage: (page: number, history: 'push' | 'replace') => void;
}

/** A page of the catalog, in all its states. The last one stays until the next has come. */
export function DatasetResults({ query, empty, onPage }: DatasetResultsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { data, error, isPlaceholderData: isOutdated, refetch } = useDatasetSearch(query);
  const section = useRef<HTMLDivElement>(null);

  const pages = Math.min(
    Math.ceil((data?.total ?? 0) / query.pageSize),
    Math.floor(MOST_RESULTS / query.pageSize),
  );
  const isPastEnd = !isOutdated && !data?.problem && pages > 0 && query.page > pages;
  const showLastPage = useEffectEvent(() => onPage(pages, 'replace'));
  useEffect(() => {
    if (isPastEnd) showLastPage();
  }, [isPastEnd]);

  const framed = (state: ReactElement): ReactElement => <div className={common.card}>{state}</div>;
  if (error) return framed(<ErrorState error={error} onRetry={refetch} />);
  if (!data || isPastEnd || (isOutdated && data.results.length === 0)) return framed(<Loading />);
  const { results, total, problem } = data;
  if (results.length === 0) {
    if (problem === null) return framed(empty);
    return framed(
      <Unavailable title="These datasets are not available" problem={problem} onRetry={refetch} />,
    );
  }

  const turnTo = (page: number): void => {
    onPage(page, 'push');
    section.current?.scrollIntoView({ block: 'start' });
  };
  return (
    <div ref={section} className={mergeClasses(common.stack, styles.results)}>
      {problem !== null && <ProblemBar problem={problem} onRetry={refetch} />}
      <p role="status" className={common.caption}>
        {isOutdated ? 'Loading...' : plural(total, 'dataset')}
      </p>
      <ul
        aria-label="Datasets"
        aria-busy={isOutdated}
        className={mergeClasses(common.stack, styles.list, isOutdated && styles.outdated)}
      >
        {results.map((dataset) => (
          <DatasetCard key={dataset.id} dataset={dataset} />
        ))}
      </ul>
      <Pager page={query.page} pages={pages} onChange={turnTo} />
    </div>
  );
}
