import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { DEMO_PASSWORD, type IdentityInput } from '#shared/domain/identity.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const ACCOUNTS = { 'Demo Researcher': 'researcher@example.org', 'Demo Educator': 'educator@example.org' };

const useStyles = makeStyles({
  box: {
    gap: '8px',
    padding: '12px',
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  choices: { display: 'grid', gridTemplateColumns: '1fr 1fr', gap: '8px' },
});

export function DemoAccounts({
  onChoose,
}: {
  onChoose: (input: IdentityInput<'signIn'>) => void;
}): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.stack, styles.box)}>
      <p className={common.caption}>Try a simulated account. The password is {DEMO_PASSWORD}.</p>
      <div className={styles.choices}>
        {Object.entries(ACCOUNTS).map(([name, username]) => (
          <Button key={name} size="small" onClick={() => onChoose({ username, password: DEMO_PASSWORD })}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
