import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { HexagonFilled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { DARK_MAP, LIGHT_MAP } from '#renderer/ui/map/basemap-style.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useIsDark } from '#renderer/ui/style/theme.ts';
import { useChromeStyles } from './chrome-styles.ts';
import { SURVEY_COLOR, UNSURVEYED_OPACITY } from './use-bathymetry.ts';

const useStyles = makeStyles({
  key: { gap: '5px' },
  hexagon: { fontSize: '18px' },
});

export function BathymetryBar({ problem }: { problem: string | null }): ReactElement {
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  // A faint hexagon takes most of its color from the water under it.
  const { water } = useIsDark() ? DARK_MAP : LIGHT_MAP;
  const key = (title: string, opacity: number): ReactElement => (
    <span className={mergeClasses(common.row, styles.key)}>
      <HexagonFilled
        className={styles.hexagon}
        style={{ color: `color-mix(in srgb, ${SURVEY_COLOR} ${100 * opacity}%, ${water})` }}
      />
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
