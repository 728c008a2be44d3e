import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { DatasetSummary } from '#shared/contract/calls/datasets.ts';
import { datasetRoute } from '#shared/domain/routes.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { MOBILE, useCommonStyles } from '../style/common-styles.ts';
import { DatasetActions } from './dataset-actions.tsx';

const useStyles = makeStyles({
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

export function DatasetCard({ dataset }: { dataset: DatasetSummary }): ReactElement {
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
