import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { MOST_RESULTS, type DatasetQuery, type DatasetSummary } from '#shared/contract/calls/datasets.ts';
import { datasetRoute } from '#shared/domain/routes.ts';
import { plural } from '#shared/text/text.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { useDatasetSearch } from '#renderer/data/datasets.ts';
import { Pager } from '../controls/pager.tsx';
import { ErrorState, Loading } from '../page/states.tsx';
import { MOBILE, useCommonStyles } from '../style/common-styles.ts';
import { ProblemBar, Unavailable } from './catalog-problem.tsx';
import { DatasetActions } from './dataset-actions.tsx';

const useStyles = makeStyles({
  results: { scrollMarginTop: '16px' },
  list: { gap: '10px', margin: 0, padding: 0, listStyleType: 'none' },
  outdated: { opacity: 0.6, transition: 'opacity 150ms 200ms' },
  card: {
    position: 'relative',
    display: 'flex',
    alignItems: 'flex-start',
    gap: '8px',
    padding: '14px 12px 14px 18px',
    ':hover': { backgroundColor: tokens.colorNeutralBackground1Hover },
    [MOBILE]: { padding: '12px 6px 12px 14px' },
  },
  texts: { flex: 1, gap: '4px', overflowWrap: 'anywhere' },
  link: {
    color: tokens.colorBrandForegroundLink,
    textDecorationLine: 'none',
    outlineStyle: 'none',
    '::after': { content: '""', position: 'absolute', inset: 0, borderRadius: tokens.borderRadiusLarge },
    ':focus-visible::after': { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
  date: { whiteSpace: 'nowrap' },
  description: {
    display: '-webkit-box',
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- line clamping still needs it
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    overflow: 'hidden',
    maxWidth: '120ch',
    margin: '2px 0 0',
    color: tokens.colorNeutralForeground2,
  },
  // Positioned, to lie above the link that covers the card.
  actions: { position: 'relative', marginTop: '-4px' },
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

function DatasetCard({ dataset }: { dataset: DatasetSummary }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { id, title, description, organization, updated } = dataset;
  return (
    <li className={mergeClasses(common.card, styles.card)}>
      <div className={mergeClasses(common.stack, styles.texts)}>
        <h2 className={common.heading}>
          <Link to={datasetRoute(id)} className={styles.link}>
            {title}
          </Link>
        </h2>
        <p className={common.caption}>
          {organization}
          {organization !== null && updated !== null && ' · '}
          {updated !== null && <span className={styles.date}>Updated {formatUtcDay(updated)}</span>}
        </p>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      <div className={styles.actions}>
        <DatasetActions dataset={dataset} />
      </div>
    </li>
  );
}
