import { makeStyles, tokens } from '@fluentui/react-components';
import { HeartFilled } from '@fluentui/react-icons';
import { useRef, useState, type DOMAttributes, type ReactElement, type RefObject } from 'react';
import { Link } from 'react-router-dom';
import { ROUTES } from '#shared/domain/routes.ts';
import { clamp } from '#shared/units/numbers.ts';
import { usePreferences, useUpdatePreferences } from '#renderer/data/preferences.ts';
import { FeedbackButton } from '#renderer/ui/support/feedback.tsx';

const CORNERS = '0 8px 8px 0';

const useStyles = makeStyles({
  // It fits the margin that every screen leaves at its left, so it covers nothing wherever it is put.
  track: { position: 'absolute', inset: '8px auto 8px 0', zIndex: 1, width: '24px', pointerEvents: 'none' },
  tabs: {
    position: 'absolute',
    display: 'flex',
    flexDirection: 'column',
    gap: '4px',
    width: '100%',
    pointerEvents: 'auto',
  },
  link: {
    display: 'flex',
    alignItems: 'center',
    gap: '6px',
    padding: '11px 0',
    writingMode: 'vertical-rl',
    borderRadius: CORNERS,
    fontSize: '12px',
    fontWeight: 600,
    letterSpacing: '0.03em',
    textDecorationLine: 'none',
    color: tokens.colorNeutralForegroundOnBrand,
    backgroundColor: tokens.colorBrandBackground,
    boxShadow: tokens.shadow4,
    touchAction: 'none',
    userSelect: 'none',
    ':hover': { backgroundColor: tokens.colorBrandBackgroundHover },
    ':active': { cursor: 'grabbing' },
    ':focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
  feedback: {
    minWidth: 0,
    width: '100%',
    padding: '5px 0',
    borderLeftStyle: 'none',
    borderRadius: CORNERS,
    '& svg': { fontSize: '16px' },
  },
});

/** The way to the support page, and to feedback, from any other screen. */
export function FloatingLink(): ReactElement {
  const styles = useStyles();
  const [{ supportLinkPlace }, update] = [usePreferences(), useUpdatePreferences()];
  const tabs = useRef<HTMLDivElement>(null);
  const { place, handlers } = useSliding(tabs, supportLinkPlace, (next) =>
    update({ supportLinkPlace: next }),
  );
  return (
    <div className={styles.track}>
      <div
        ref={tabs}
        className={styles.tabs}
        style={{ top: `${place * 100}%`, translate: `0 ${place * -100}%` }}
      >
        <Link
          {...handlers}
          to={ROUTES.support}
          className={styles.link}
          draggable={false}
          title="Drag it, or use the up and down arrow keys, to move it"
        >
          <HeartFilled />
          Support
        </Link>
        <FeedbackButton isIconOnly className={styles.feedback} />
      </div>
    </div>
  );
}

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 5;
const KEY_STEPS: Partial<Record<string, number>> = { ArrowUp: -0.05, ArrowDown: 0.05, Home: -1, End: 1 };

interface Sliding {
  place: number;
  handlers: DOMAttributes<HTMLElement>;
}

const onTrack = (place: number): number => clamp(place, 0, 1);

/** Moves an element up and down its parent, by pointer or keys. A place runs from 0 at the top to 1. */
function useSliding(
  slider: RefObject<HTMLElement | null>,
  saved: number,
  save: (place: number) => void,
): Sliding {
  const [moved, setMoved] = useState<number | null>(null);
  const press = useRef<{ y: number; from: number; isDrag: boolean } | null>(null);
  const place = moved ?? saved;
  return {
    place,
    handlers: {
      onPointerDown: ({ button, clientY, currentTarget, pointerId }) => {
        if (button !== 0) return;
        press.current = { y: clientY, from: place, isDrag: false };
        currentTarget.setPointerCapture(pointerId);
      },
      onPointerMove: ({ clientY, currentTarget, pointerId }) => {
        const [held, element] = [press.current, slider.current];
        if (!held || !element?.parentElement || !currentTarget.hasPointerCapture(pointerId)) return;
        held.isDrag ||= Math.abs(clientY - held.y) >= DRAG_PIXELS;
        const travel = Math.max(element.parentElement.clientHeight - element.offsetHeight, 1);
        if (held.isDrag) setMoved(onTrack(held.from + (clientY - held.y) / travel));
      },
      onLostPointerCapture: () => press.current?.isDrag && save(place),
      // A drag ends in a click, which must not follow the link. One from the keyboard has no `detail`.
      onClickCapture: (event) => press.current?.isDrag && event.detail > 0 && event.preventDefault(),
      onKeyDown: (event) => {
        const step = KEY_STEPS[event.key];
        if (step === undefined) return;
        event.preventDefault();
        setMoved(onTrack(place + step));
        save(onTrack(place + step));
      },
    },
  };
}
