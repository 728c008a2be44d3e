import { makeStyles, mergeClasses, Spinner, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({
  root: {
    alignItems: 'center',
    justifyContent: 'center',
    boxSizing: 'border-box',
    height: '100%',
    padding: '32px 24px',
    textAlign: 'center',
  },
  icon: {
    display: 'grid',
    placeItems: 'center',
    flexShrink: 0,
    width: '56px',
    height: '56px',
    borderRadius: '50%',
    fontSize: '28px',
    color: tokens.colorBrandForeground1,
    backgroundColor: tokens.colorBrandBackground2,
  },
  title: { maxWidth: '440px', fontSize: '16px' },
  text: { margin: 0, maxWidth: '440px', overflowWrap: 'anywhere', color: tokens.colorNeutralForeground3 },
  actions: { justifyContent: 'center', marginTop: '4px' },
});

interface EmptyStateProps {
  icon: ReactElement;
  title: string;
  /** The whole screen, so its title is the top heading. */
  isPage?: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon, title, isPage, actions, children }: EmptyStateProps): ReactElement {
  const Heading = isPage ? 'h1' : 'h2';
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.stack, styles.root)}>
      <div className={styles.icon}>{icon}</div>
      <Heading className={mergeClasses(common.heading, styles.title)}>{title}</Heading>
      {children && <p className={styles.text}>{children}</p>}
      {actions && <div className={mergeClasses(common.row, styles.actions)}>{actions}</div>}
    </div>
  );
}

export function Loading({ label = 'Loading...' }: { label?: string }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.stack, styles.root)}>
      {/* The delay keeps a quick answer from flashing a spinner. */}
      <Spinner aria-label="Loading" label={label} labelPosition="below" delay={250} />
    </div>
  );
}
