import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { MOBILE } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: '120px minmax(0, 1fr) auto',
    alignItems: 'center',
    minHeight: '32px',
    paddingBlock: '8px',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    overflowWrap: 'anywhere',
    [MOBILE]: { gridTemplateColumns: 'minmax(0, 1fr) auto' },
  },
  action: { marginRight: '-8px', '& > *': { minWidth: 0 }, ':empty': { display: 'none' } },
  label: {
    fontSize: '13px',
    color: tokens.colorNeutralForeground3,
    [MOBILE]: { gridColumn: '1 / -1' },
  },
});

interface DetailRowProps {
  label: string;
  action?: ReactNode;
  children: ReactElement;
}

export function DetailRow({ label, action, children }: DetailRowProps): ReactElement {
  const styles = useStyles();
  return (
    <div role="group" aria-label={`Your ${label.toLowerCase()}`} className={styles.row}>
      <div className={styles.label}>{label}</div>
      {children}
      <div className={styles.action}>{action}</div>
    </div>
  );
}
