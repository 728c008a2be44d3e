import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ROUTES } from '#shared/routes.ts';
import { AnnouncementPopup } from '#renderer/features/alerts/announcement-popup.tsx';
import { useIsMobile } from '#renderer/ui/layout.ts';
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
    flexShrink: 0,
    width: '196px',
    overflowY: 'auto',
    padding: '16px 10px',
    borderRight: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  main: { flex: 1, minWidth: 0, position: 'relative' },
});

export function Frame({ children }: { children: ReactNode }): ReactElement {
  const styles = useStyles();
  const { pathname } = useLocation();
  const destinations = useDestinations().filter(({ to }) => to !== ROUTES.map);
  const hasSideNav =
    !useIsMobile() &&
    [ROUTES.support, ...destinations.map(({ to }) => to)].some((to) => pathname.startsWith(to));
  return (
    <div className={styles.frame}>
      <TopBar />
      <Banners />
      <div className={styles.body}>
        {hasSideNav && (
          <div className={styles.side}>
            <NavList label="Sections" destinations={destinations} />
          </div>
        )}
        <main className={styles.main}>{children}</main>
      </div>
      <AnnouncementPopup />
    </div>
  );
}
