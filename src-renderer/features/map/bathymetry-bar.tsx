import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { HexagonFilled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { useChromeStyles } from './chrome-styles.ts';
import { SURVEY_COLOR, UNSURVEYED_OPACITY } from './use-bathymetry.ts';

const useStyles = makeStyles({
  key: { gap: '5px' },
  hexagon: { fontSize: '18px', color: SURVEY_COLOR },
});

export function BathymetryBar({ problem }: { problem: string | null }): ReactElement {
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  const key = (title: string, opacity: number): ReactElement => (
    <span className={mergeClasses(common.row, styles.key)}>
      <HexagonFilled className={styles.hexagon} style={{ opacity }} />
      {title}
    </span>
  );
  return (
    <section aria-label="Bathymetry" className={mergeClasses(common.floating, common.row, chrome.overlayBar)}>
      {key('Surveyed', 1)}
      {key('Not yet surveyed', UNSURVEYED_OPACITY)}
      <p role="status" className={common.caption}>
        {problem ?? 'Click a hexagon for its survey counts.'}
      </p>
    </section>
  );
}
