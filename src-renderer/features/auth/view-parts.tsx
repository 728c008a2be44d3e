import { Link, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  heading: { gap: '4px' },
  lead: { margin: 0, overflowWrap: 'anywhere', color: tokens.colorNeutralForeground3 },
  aside: { margin: 0, textAlign: 'center', overflowWrap: 'anywhere', color: tokens.colorNeutralForeground2 },
});

export function ViewHeading({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.stack, styles.heading)}>
      <h1 className={common.title}>{title}</h1>
      <p className={styles.lead}>{children}</p>
    </div>
  );
}

interface ViewLinkProps {
  question?: string;
  onClick: () => void;
  children: string;
}

export function ViewLink({ question, onClick, children }: ViewLinkProps): ReactElement {
  return (
    <p className={useStyles().aside}>
      {question} <Link onClick={onClick}>{children}</Link>
    </p>
  );
}
