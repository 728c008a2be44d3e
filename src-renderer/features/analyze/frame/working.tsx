import { Button, makeStyles, mergeClasses, Spinner } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { FetchProgress } from '#renderer/ui/page/fetch-state.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  root: { alignItems: 'center', justifyContent: 'center', gap: '16px', minHeight: '320px', padding: '24px' },
});

export function Working({
  fraction,
  onStop,
}: {
  fraction: number | undefined;
  onStop: () => void;
}): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.card, common.stack, styles.root)}>
      {fraction === undefined ? (
        <Spinner label="Working it out..." labelPosition="below" />
      ) : (
        <FetchProgress fraction={fraction} />
      )}
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}
