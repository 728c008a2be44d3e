import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';

const useStyles = makeStyles({
  setting: { paddingTop: '12px', borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  words: { flex: '1 1 180px' },
});

interface SettingProps {
  title: string;
  hint: string;
  /** The control, which names itself for screen readers. */
  children: ReactNode;
}

export function Setting({ title, hint, children }: SettingProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.row, styles.setting)}>
      <div className={styles.words}>
        {title}
        <p className={common.caption}>{hint}</p>
      </div>
      {children}
    </div>
  );
}
