import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode, type RefObject } from 'react';
import { useResize } from '#renderer/ui/hooks/resize.ts';
import { BASEMAP_CREDIT } from '#renderer/ui/map/basemap-style.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';

/** Under these widths, buttons drop their words, and then there is no room for controls at all. */
const [NARROW, CRAMPED] = [840, 300];

const useStyles = makeStyles({
  stage: {
    gridArea: 'stage',
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    gap: '8px',
    minWidth: 0,
    minHeight: 0,
    padding: '14px 14px 22px',
    overflow: 'hidden',
    [MOBILE]: { padding: '8px 8px 20px' },
  },
  top: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'flex-start',
    alignContent: 'flex-start',
    gap: '8px',
    flex: 1,
    minHeight: '38px',
  },
  bottom: { display: 'flex', alignItems: 'flex-end', gap: '8px' },
  note: { alignSelf: 'flex-start', padding: '5px 10px' },
  credit: {
    position: 'absolute',
    right: '14px',
    bottom: '2px',
    paddingInline: '6px',
    borderRadius: tokens.borderRadiusMedium,
    fontSize: '10px',
    whiteSpace: 'nowrap',
    backgroundColor: tokens.colorNeutralBackground1,
    opacity: 0.85,
    [MOBILE]: { right: '8px' },
  },
});

interface StageProps {
  ref: RefObject<HTMLDivElement | null>;
  top: (isNarrow: boolean) => ReactNode;
  /** What is missing from the map, said quietly. */
  note: string | null;
  legend: ReactNode;
  bottom: ReactNode;
  isCovered: boolean;
}

/** The part of the map that the drawers leave free, with the controls at its edges. */
export function Stage({ ref, top, note, legend, bottom, isCovered }: StageProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [width, setWidth] = useState(Infinity);
  useResize(ref, ({ offsetWidth }) => setWidth(offsetWidth));

  return (
    <div ref={ref} className={styles.stage} inert={isCovered}>
      {width >= CRAMPED && (
        <>
          <div className={styles.top}>{top(width < NARROW)}</div>
          {note !== null && (
            <p role="status" className={mergeClasses(common.floating, common.caption, styles.note)}>
              {note}
            </p>
          )}
          {legend}
          <div className={styles.bottom}>{bottom}</div>
          <p className={mergeClasses(common.caption, styles.credit)}>{BASEMAP_CREDIT} · Not for navigation</p>
        </>
      )}
    </div>
  );
}
