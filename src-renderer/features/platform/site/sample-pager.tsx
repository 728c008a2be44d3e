import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ChevronLeftRegular, ChevronRightRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { plural } from '#shared/text/text.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({ pager: { justifyContent: 'flex-end', gap: '6px' } });

interface SamplePagerProps {
  /** The index of the first sample shown. */
  first: number;
  size: number;
  total: number;
  labels: [back: string, forward: string];
  onMove: (step: -1 | 1) => void;
}

export function SamplePager(props: SamplePagerProps): ReactElement {
  const {
    first,
    size,
    total,
    labels: [back, forward],
    onMove,
  } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const samples = plural(total, 'sample');
  return (
    <div className={mergeClasses(common.row, styles.pager)}>
      <span role="status" className={common.caption}>
        {total > size ? `${first + 1} to ${Math.min(total, first + size)} of ${samples}` : samples}
      </span>
      {total > size && (
        <>
          <Button
            size="small"
            aria-label={back}
            icon={<ChevronLeftRegular />}
            disabledFocusable={first === 0}
            onClick={() => onMove(-1)}
          />
          <Button
            size="small"
            aria-label={forward}
            icon={<ChevronRightRegular />}
            disabledFocusable={first + size >= total}
            onClick={() => onMove(1)}
          />
        </>
      )}
    </div>
  );
}
