import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { CheckmarkCircleRegular, CircleRegular, WarningRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { FileItem, PlatformItem } from '#shared/domain/downloads.ts';
import { formatBytes, plural, showControls } from '#shared/text/text.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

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

export function JobItems({ items }: { items: readonly (PlatformItem | FileItem)[] }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  // A lake has many platforms with nothing to say, which would bury the rest.
  const rank = ({ shortfalls, files }: PlatformItem | FileItem): number =>
    shortfalls.length > 0 ? 0 : files.length > 0 ? 1 : 2;
  const ordered = items.toSorted((a, b) => rank(a) - rank(b));
  return (
    <ul tabIndex={0} className={mergeClasses(common.stack, styles.list)}>
      {ordered.map((item) => {
        const { state, files, shortfalls, notes } = item;
        const { key, name, amount } = summaryOf(item);
        const Icon = ICONS[state];
        return (
          <li key={key} className={styles.item}>
            <Icon className={styles[state]} aria-label={state} />
            <div>
              <strong>{name}</strong> {files.length > 0 && amount} {shortfalls.join(' ')}
              {[...new Set([...files.filter((file) => file !== name), ...notes])].map((line) => (
                <div key={line} className={common.caption}>
                  {line}
                </div>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function summaryOf(item: PlatformItem | FileItem): Record<'key' | 'name' | 'amount', string> {
  return 'platform' in item
    ? { key: item.platformKey, name: item.platform, amount: plural(item.values, 'value') }
    : { key: item.draftId, name: showControls(item.name), amount: formatBytes(item.received) };
}
