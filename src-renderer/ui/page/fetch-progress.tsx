import { makeStyles, ProgressBar } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({ bar: { width: '120px' } });

export function FetchProgress({ fraction }: { fraction: number | undefined }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <span className={common.row}>
      Fetching observations
      {fraction !== undefined && `, ${Math.floor(100 * fraction)}%`}
      <ProgressBar
        className={styles.bar}
        aria-label="Fetching observations"
        {...(fraction !== undefined && { value: fraction })}
      />
    </span>
  );
}
