import {
  Button,
  Divider,
  DrawerBody,
  DrawerHeader,
  DrawerHeaderTitle,
  makeStyles,
  OverlayDrawer,
  tokens,
} from '@fluentui/react-components';
import {
  DismissRegular,
  NavigationRegular,
  WeatherMoonRegular,
  WeatherSunnyRegular,
} from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { ROUTES } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useUpdatePreferences } from '#renderer/data/preferences.ts';
import { NotificationBadge } from '#renderer/features/alerts/notification-badge.tsx';
import { SearchBox } from '#renderer/features/search/search-box.tsx';
import { BrandLink } from '#renderer/ui/controls/brand-link.tsx';
import { IconButton } from '#renderer/ui/controls/inputs.tsx';
import { ThemeChoice, UnitChoice } from '#renderer/ui/controls/segmented.tsx';
import { MOBILE, useCommonStyles, useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { useIsDark } from '#renderer/ui/style/theme.ts';
import { AccountMenu, AccountSection } from './account-menu.tsx';
import { DownloadIndicator } from './download-indicator.tsx';
import { NavList, TOP_NAVIGATION, useDestinations } from './nav-list.tsx';
import { SyncIndicator } from './sync-indicator.tsx';

const useStyles = makeStyles({
  bar: {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: '8px',
    flexShrink: 0,
    height: '54px',
    padding: '0 14px 0 18px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
    '@media (767px < width < 1000px)': {
      gap: '2px',
      '& nav a': { paddingInline: '7px' },
      '& nav svg': { display: 'none' },
    },
    '& > [role=radiogroup]': { flexShrink: 0 },
    [MOBILE]: { gap: '2px', padding: '0 6px' },
  },
  // In a crowded bar, the title is the first to give way.
  brand: { display: 'flex', flexShrink: 1e8, minWidth: '28px', marginRight: '8px' },
  middle: { display: 'flex', flex: '1 0 0', justifyContent: 'flex-end' },
});

export function TopBar(): ReactElement {
  const styles = useStyles();
  const { features } = useAppInfo().label;
  const isMobile = useIsMobile();
  const isLanding = useMatch(ROUTES.landing) !== null;
  return (
    <header className={styles.bar}>
      {isMobile && <MobileDrawer />}
      <div className={styles.brand}>
        <BrandLink />
      </div>
      {!isMobile && <NavList label="Main" destinations={TOP_NAVIGATION} isHorizontal />}
      <div className={styles.middle}>{!isLanding && <SearchBox />}</div>
      <DownloadIndicator />
      <SyncIndicator />
      {!isMobile && features.preferences && (
        <>
          <UnitChoice />
          <ThemeButton />
        </>
      )}
      <NotificationBadge />
      {!isMobile && <AccountMenu />}
    </header>
  );
}

function ThemeButton(): ReactElement {
  const update = useUpdatePreferences();
  const theme = useIsDark() ? 'light' : 'dark';
  return (
    <IconButton
      tip={`Switch to the ${theme} theme`}
      icon={theme === 'dark' ? <WeatherMoonRegular /> : <WeatherSunnyRegular />}
      onClick={() => update({ theme })}
    />
  );
}

function MobileDrawer(): ReactElement {
  const common = useCommonStyles();
  const { title, features } = useAppInfo().label;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        appearance="subtle"
        size="large"
        aria-label="Menu"
        icon={<NavigationRegular />}
        onClick={() => setOpen(true)}
      />
      <OverlayDrawer open={isOpen} onOpenChange={close}>
        <DrawerHeader>
          <DrawerHeaderTitle
            action={
              <Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={close} />
            }
          >
            {title}
          </DrawerHeaderTitle>
        </DrawerHeader>
        <DrawerBody>
          <div className={common.stack}>
            <AccountSection onChoose={close} />
            <NavList label="Main" destinations={useDestinations()} onChoose={close} />
            {features.preferences && (
              <>
                <Divider />
                <UnitChoice />
                <ThemeChoice />
              </>
            )}
          </div>
        </DrawerBody>
      </OverlayDrawer>
    </>
  );
}
