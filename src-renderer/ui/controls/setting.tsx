import { makeStyles, mergeClasses, Switch, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useCommonStyles } from '../style/common-styles.ts';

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

interface SwitchSettingProps extends Omit<SettingProps, 'children'> {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function SwitchSetting({ title, hint, isOn, onChange }: SwitchSettingProps): ReactElement {
  return (
    <Setting title={title} hint={hint}>
      <Switch aria-label={title} checked={isOn} onChange={(_, { checked }) => onChange(checked)} />
    </Setting>
  );
}
