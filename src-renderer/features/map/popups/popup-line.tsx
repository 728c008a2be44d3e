import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  line: {
    display: 'flex',
    justifyContent: 'space-between',
    alignItems: 'baseline',
    gap: '12px',
    lineHeight: '16px',
  },
  title: { color: tokens.colorNeutralForeground2 },
  value: { whiteSpace: 'nowrap', '& b': { fontWeight: 600 } },
});

export function PopupLine({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={styles.line}>
      <span className={mergeClasses(common.ellipsis, styles.title)}>{title}</span>{' '}
      <span className={styles.value}>{children}</span>
    </div>
  );
}
