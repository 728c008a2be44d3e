import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ChevronLeftRegular, ChevronRightRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({ pager: { justifyContent: 'center', fontVariantNumeric: 'tabular-nums' } });

interface PagerProps {
  /** From 1. */
  page: number;
  pages: number;
  size?: 'small' | 'medium';
  onChange: (page: number) => void;
}

/** Nothing when there is only one page. */
export function Pager({ page, pages, size = 'medium', onChange }: PagerProps): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  if (pages <= 1) return null;
  return (
    <nav aria-label="Pages" className={mergeClasses(common.row, styles.pager)}>
      <Button
        size={size}
        aria-label="Previous page"
        icon={<ChevronLeftRegular />}
        disabledFocusable={page <= 1}
        onClick={() => onChange(page - 1)}
      />
      <span role="status">
        Page {page} of {pages}
      </span>
      <Button
        size={size}
        aria-label="Next page"
        icon={<ChevronRightRegular />}
        disabledFocusable={page >= pages}
        onClick={() => onChange(page + 1)}
      />
    </nav>
  );
}
