import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { CheckmarkCircleRegular, CircleRegular, WarningRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { JobItem } from '#shared/downloads.ts';
import { plural } from '#shared/text.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';

const useStyles = makeStyles({
  list: { gap: '6px', maxHeight: '280px', margin: 0, padding: 0, overflowY: 'auto', fontSize: '13px' },
  item: {
    display: 'flex',
    gap: '8px',
    overflowWrap: 'anywhere',
    '& svg': { flexShrink: 0, fontSize: '18px' },
  },
  done: { color: tokens.colorStatusSuccessForeground1 },
  incomplete: { color: tokens.colorStatusWarningForeground1 },
  pending: { color: tokens.colorNeutralForeground3 },
});

const ICONS = { done: CheckmarkCircleRegular, incomplete: WarningRegular, pending: CircleRegular };

export function JobItems({ items }: { items: readonly JobItem[] }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <ul className={mergeClasses(common.stack, styles.list)}>
      {items.map(({ datasetId, platform, state, files, values, shortfalls, notes }) => {
        const Icon = ICONS[state];
        return (
          <li key={datasetId} className={styles.item}>
            <Icon className={styles[state]} aria-label={state} />
            <div>
              <strong>{platform}</strong> {files.length > 0 && plural(values, 'value')} {shortfalls.join(' ')}
              <div className={common.caption}>{[...notes, ...files].join(' ')}</div>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
