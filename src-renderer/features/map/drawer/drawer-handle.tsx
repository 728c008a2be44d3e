import { makeStyles, tokens } from '@fluentui/react-components';
import { useRef, type ReactElement } from 'react';

/** `minimized` is for phones, and `left` for anything wider. */
export type Placement = 'left' | 'bottom' | 'minimized';

/** A press that moves less than this many pixels is a click. */
const DRAG = 12;

const useStyles = makeStyles({
  handle: {
    display: 'grid',
    placeItems: 'center',
    flexShrink: 0,
    height: '18px',
    padding: 0,
    border: 'none',
    backgroundColor: 'transparent',
    cursor: 'grab',
    touchAction: 'none',
    '::after': {
      content: '""',
      width: '38px',
      height: '4px',
      borderRadius: '2px',
      backgroundColor: tokens.colorNeutralStroke1,
    },
    ':hover::after': { backgroundColor: tokens.colorNeutralForeground3 },
    ':focus-visible': {
      outline: `2px solid ${tokens.colorStrokeFocus2}`,
      outlineOffset: '-2px',
      borderRadius: '14px',
    },
  },
});

const TITLES: Record<Placement, string> = {
  left: 'Move to the left',
  bottom: 'Move to the bottom',
  minimized: 'Minimize',
};

interface DrawerHandleProps {
  placement: Placement;
  isMobile: boolean;
  onMove: (placement: Placement) => void;
}

/** A click swaps the drawer's two places. A drag down takes the lower one, and a drag up the other. */
export function DrawerHandle({ placement, isMobile, onMove }: DrawerHandleProps): ReactElement {
  const [upper, lower]: [Placement, Placement] = isMobile ? ['bottom', 'minimized'] : ['left', 'bottom'];
  const other = placement === upper ? lower : upper;
  const title = placement === 'minimized' ? 'Show readings' : TITLES[other];
  const pressedAt = useRef({ x: 0, y: 0 });
  return (
    <button
      type="button"
      className={useStyles().handle}
      aria-label={title}
      title={title}
      onPointerDown={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
        currentTarget.setPointerCapture(pointerId);
        pressedAt.current = { x, y };
      }}
      onPointerUp={({ clientX, clientY }) => {
        const [across, down] = [clientX - pressedAt.current.x, clientY - pressedAt.current.y];
        if (Math.hypot(across, down) < DRAG) onMove(other);
        else onMove((isMobile ? down : down + across) > 0 ? lower : upper);
      }}
      // Only a key makes a click with no count; the pointer's has been answered above.
      onClick={({ detail }) => detail === 0 && onMove(other)}
    />
  );
}
