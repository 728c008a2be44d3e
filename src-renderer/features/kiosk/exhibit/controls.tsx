import { makeStyles, mergeClasses } from '@fluentui/react-components';
import {
  AddRegular,
  ChevronLeftRegular,
  ChevronRightRegular,
  HandPointRegular,
  ListRegular,
  MapRegular,
  PlayRegular,
  SubtractRegular,
} from '@fluentui/react-icons';
import type { Map as MapLibre } from 'maplibre-gl';
import type { ReactElement } from 'react';
import { INK, useLook } from '../look.ts';
import { TouchButton } from '../touch-button.tsx';

const useStyles = makeStyles({
  zoom: { alignSelf: 'end', marginTop: 'auto', display: 'grid', gap: '8px' },
  invitation: {
    position: 'relative',
    overflow: 'hidden',
    flexShrink: 0,
    padding: '14px 20px',
    marginRight: 'auto',
    fontSize: '20px',
    fontWeight: 600,
    '& > svg': { fontSize: '28px', color: INK.accent },
  },
  progress: {
    position: 'absolute',
    inset: 'auto 0 0',
    height: '3px',
    backgroundColor: INK.accent,
    transformOrigin: 'left',
    animationName: { from: { transform: 'scaleX(0)' } },
    animationTimingFunction: 'linear',
    '@media (prefers-reduced-motion: reduce)': { display: 'none' },
  },
});

interface ExploreBarProps {
  hasPlaces: boolean;
  isList: boolean;
  onLeave: () => void;
  onStep: (offset: -1 | 1) => void;
  /** Null where there is no map to switch to. */
  onSwitchView: (() => void) | null;
}

export function ExploreBar(props: ExploreBarProps): ReactElement {
  const { hasPlaces, isList, onLeave, onStep, onSwitchView } = props;
  return (
    <div className={useLook().row}>
      <TouchButton isLit onClick={onLeave}>
        <PlayRegular /> Back to the tour
      </TouchButton>
      {hasPlaces && (
        <>
          <TouchButton aria-label="Previous station" onClick={() => onStep(-1)}>
            <ChevronLeftRegular />
          </TouchButton>
          <TouchButton aria-label="Next station" onClick={() => onStep(1)}>
            <ChevronRightRegular />
          </TouchButton>
          {onSwitchView && (
            <TouchButton onClick={onSwitchView}>
              {isList ? <MapRegular /> : <ListRegular />} {isList ? 'Map' : 'List'}
            </TouchButton>
          )}
        </>
      )}
    </div>
  );
}

export function ZoomButtons({ map }: { map: MapLibre }): ReactElement {
  return (
    <div className={useStyles().zoom}>
      <TouchButton aria-label="Zoom in" onClick={() => map.zoomIn()}>
        <AddRegular />
      </TouchButton>
      <TouchButton aria-label="Zoom out" onClick={() => map.zoomOut()}>
        <SubtractRegular />
      </TouchButton>
    </div>
  );
}

/** Invites a touch. The line under it shows how much of the tour's stop has passed. */
export function Invitation({ seconds }: { seconds: number }): ReactElement {
  const [styles, look] = [useStyles(), useLook()];
  return (
    <p className={mergeClasses(look.plate, look.row, styles.invitation)} aria-hidden>
      <HandPointRegular /> Touch to explore
      <span className={styles.progress} style={{ animationDuration: `${seconds}s` }} />
    </p>
  );
}
