import { makeStyles, tokens } from '@fluentui/react-components';
import { HeartFilled } from '@fluentui/react-icons';
import { useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ROUTES } from '#shared/domain/routes.ts';
import { usePreferences, useUpdatePreferences } from '#renderer/data/preferences.ts';
import { FeedbackButton } from '#renderer/ui/support/feedback.tsx';
import { useSliding } from './use-sliding.ts';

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
