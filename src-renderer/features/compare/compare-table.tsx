import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PlatformDetail } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { nameAmong } from '#shared/domain/platforms.ts';
import { platformRoute } from '#shared/domain/routes.ts';
import { usePreferences } from '#renderer/data/preferences.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { sectionsOf } from './compare-cells.tsx';

const useStyles = makeStyles({
  table: { fontSize: '13px', overflow: 'clip', flexShrink: 0 },
  // On a phone, a row's title takes a line of its own.
  row: {
    display: 'grid',
    gridTemplateColumns: '160px repeat(var(--platforms), minmax(0, 1fr))',
    gap: '4px 20px',
    alignItems: 'baseline',
    padding: '9px 18px',
    overflowWrap: 'anywhere',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    [MOBILE]: {
      gridTemplateColumns: 'repeat(var(--platforms), minmax(0, 1fr))',
      columnGap: '8px',
      paddingInline: '10px',
    },
  },
  head: {
    position: 'sticky',
    top: 0,
    zIndex: 1,
    alignItems: 'start',
    borderTopStyle: 'none',
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: `0 1px ${tokens.colorNeutralStroke2}`,
  },
  corner: { [MOBILE]: { display: 'none' } },
  platform: {
    display: 'flex',
    alignItems: 'center',
    gap: '4px',
    [MOBILE]: { flexDirection: 'column-reverse', alignItems: 'flex-start' },
  },
  name: {
    fontSize: '15px',
    fontWeight: 600,
    color: tokens.colorBrandForeground1,
    [MOBILE]: { fontSize: '13px' },
  },
  section: { backgroundColor: tokens.colorNeutralBackground3 },
  whole: { gridColumn: '1 / -1' },
  term: { color: tokens.colorNeutralForeground3, [MOBILE]: { gridColumn: '1 / -1', fontWeight: 600 } },
});

interface CompareTableProps {
  platforms: readonly PlatformDetail[];
  onRemove: (platformKey: PlatformKey) => void;
}

export function CompareTable({ platforms, onRemove }: CompareTableProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { pinned } = usePreferences();
  const columns: Record<string, number> = { '--platforms': platforms.length };
  const named = platforms.map((platform) => ({ ...platform, name: nameAmong(platform, platforms) }));
  return (
    <div
      role="table"
      aria-label="Comparison"
      className={mergeClasses(common.card, styles.table)}
      style={columns}
    >
      <div role="row" className={mergeClasses(styles.row, styles.head)}>
        <div role="cell" className={styles.corner} />
        {named.map(({ platformKey, name }) => (
          <div key={platformKey} role="columnheader" className={styles.platform}>
            <Link to={platformRoute(platformKey)} className={mergeClasses(common.plainLink, styles.name)}>
              {name}
            </Link>
            <Button
              appearance="subtle"
              size="small"
              aria-label={`Remove ${name}`}
              icon={<DismissRegular />}
              onClick={() => onRemove(platformKey)}
            />
          </div>
        ))}
      </div>
      {Object.entries(sectionsOf(platforms, pinned)).map(([section, rows]) => (
        <div key={section} role="rowgroup" aria-label={section}>
          <div role="row" className={mergeClasses(styles.row, styles.section)}>
            <div role="cell" className={styles.whole}>
              <h2 className={common.heading}>{section}</h2>
            </div>
          </div>
          {rows.map(([title, cellOf], index) => (
            <div key={index} role="row" className={styles.row}>
              <div role="rowheader" className={styles.term}>
                {title}
              </div>
              {platforms.map((platform, column) => (
                <div key={platform.platformKey} role="cell">
                  {cellOf(platform, column)}
                </div>
              ))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
