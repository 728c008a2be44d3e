import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ROUTES } from '#shared/domain/routes.ts';
import { useCountVisits } from '#renderer/data/usage.ts';
import { AnnouncementPopup } from '#renderer/features/alerts/announcement-popup.tsx';
import { DropTarget } from '#renderer/features/imports/drop-target.tsx';
import { FloatingLink } from '#renderer/features/support/floating-link.tsx';
import { Hidden } from '#renderer/ui/controls/hidden.tsx';
import { focusScreen } from '#renderer/ui/hooks/focus.ts';
import { useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { SponsorSlot } from '#renderer/ui/support/sponsor-slot.tsx';
import { ErrorBoundary } from '../error-boundary.tsx';
import { Banners } from './banners.tsx';
import { NavList, useDestinations } from './nav-list.tsx';
import { TopBar } from './top-bar.tsx';

const useStyles = makeStyles({
  frame: {
    display: 'flex',
    flexDirection: 'column',
    height: '100%',
    backgroundColor: tokens.colorNeutralBackground2,
  },
  body: { display: 'flex', flex: 1, minHeight: 0 },
  side: {
    display: 'flex',
    flexDirection: 'column',
    justifyContent: 'space-between',
    gap: '8px',
    flexShrink: 0,
    width: 'clamp(196px, 8vw, 260px)',
    overflowY: 'auto',
    padding: '12px 10px 8px',
    borderRight: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  main: { flex: 1, minWidth: 0, position: 'relative' },
  link: { position: 'fixed', top: '11px', left: '12px', zIndex: 10, ':not(:focus)': { top: '-100px' } },
});

/** Each screen has a boundary of its own. This one is for the bars around it. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  useCountVisits();
  return (
    <ErrorBoundary resetKey={useLocation().key}>
      <Layout>{children}</Layout>
    </ErrorBoundary>
  );
}

function Layout({ children }: { children: ReactNode }): ReactElement {
  const styles = useStyles();
  const { pathname } = useLocation();
  const destinations = useDestinations().filter(({ to }) => to !== ROUTES.map);
  const isMobile = useIsMobile();
  const hasSideNav = !isMobile && destinations.some(({ to }) => pathname.startsWith(to));
  return (
    <div className={styles.frame}>
      <SkipLink />
      <TopBar />
      <Banners />
      <div className={styles.body}>
        {hasSideNav && (
          <div className={styles.side}>
            <NavList label="Sections" destinations={destinations} />
            {!pathname.startsWith(ROUTES.sites) && <SponsorSlot slot="navigation" />}
          </div>
        )}
        <main id="main" className={styles.main}>
          {children}
          {/* A narrow screen has no margin for the link to float in. */}
          <Hidden when={isMobile}>{!pathname.startsWith(ROUTES.support) && <FloatingLink />}</Hidden>
        </main>
      </div>
      <AnnouncementPopup />
      <DropTarget />
    </div>
  );
}

/** The first stop of the Tab key, which passes the bars by. */
function SkipLink(): ReactElement {
  return (
    <Button
      as="a"
      href="#main"
      appearance="primary"
      className={useStyles().link}
      onClick={(event) => {
        // Under the page's `base`, the browser would take this for another address.
        event.preventDefault();
        focusScreen();
      }}
    >
      Skip to content
    </Button>
  );
}
