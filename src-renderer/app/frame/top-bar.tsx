import { Button, makeStyles, tokens, Tooltip } from '@fluentui/react-components';
import { WeatherMoonRegular, WeatherSunnyRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useUpdatePreferences } from '#renderer/data/preferences.ts';
import { NotificationBadge } from '#renderer/features/alerts/notification-badge.tsx';
import { BrandLink } from '#renderer/ui/brand-link.tsx';
import { UnitChoice } from '#renderer/ui/choices.tsx';
import { MOBILE, useIsMobile } from '#renderer/ui/layout.ts';
import { useIsDark } from '#renderer/ui/theme.ts';
import { AccountMenu } from './account-menu.tsx';
import { DownloadIndicator } from './download-indicator.tsx';
import { MobileDrawer } from './mobile-drawer.tsx';
import { CONSOLE, MAP, NavList } from './nav-list.tsx';
import { SyncIndicator } from './sync-indicator.tsx';

const useStyles = makeStyles({
  bar: {
    display: 'flex',
    alignItems: 'center',
    gap: '12px',
    flexShrink: 0,
    height: '54px',
    padding: '0 14px 0 18px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
    '@media (767px < width < 1000px)': { gap: '2px' },
    '& [role=radiogroup]': { flexShrink: 0 },
    [MOBILE]: { gap: '6px', padding: '0 6px' },
  },
  spacer: { flex: 1 },
});

export function TopBar(): ReactElement {
  const styles = useStyles();
  const { features } = useAppInfo().label;
  const isMobile = useIsMobile();
  return (
    <header className={styles.bar}>
      {isMobile && <MobileDrawer />}
      <BrandLink />
      {!isMobile && (
        <NavList label="Main" destinations={[MAP, { ...CONSOLE, title: 'Console' }]} isHorizontal />
      )}
      <div className={styles.spacer} />
      <DownloadIndicator />
      <SyncIndicator />
      {!isMobile && features.preferences && (
        <>
          <UnitChoice />
          <ThemeButton />
        </>
      )}
      {features.notifications && <NotificationBadge />}
      {!isMobile && <AccountMenu />}
    </header>
  );
}

function ThemeButton(): ReactElement {
  const update = useUpdatePreferences();
  const theme = useIsDark() ? 'light' : 'dark';
  return (
    <Tooltip content={`Switch to the ${theme} theme`} relationship="label">
      <Button
        appearance="subtle"
        icon={theme === 'dark' ? <WeatherMoonRegular /> : <WeatherSunnyRegular />}
        onClick={() => update({ theme })}
      />
    </Tooltip>
  );
}
