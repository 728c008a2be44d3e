import { Button, makeStyles, tokens, Tooltip } from '@fluentui/react-components';
import { WeatherMoonRegular, WeatherSunnyRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useUpdatePreferences } from '#renderer/data/preferences.ts';
import { UnitChoice } from '#renderer/ui/choices.tsx';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { MOBILE, useIsMobile } from '#renderer/ui/layout.ts';
import { useIsDark } from '#renderer/ui/theme.ts';
import icon from '#resources/icons/seiche.svg';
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
    [MOBILE]: { gap: '6px', padding: '0 6px' },
  },
  brand: {
    display: 'flex',
    alignItems: 'center',
    gap: '10px',
    minWidth: 0,
    marginRight: '16px',
    fontSize: '18px',
    lineHeight: '28px',
    fontWeight: 600,
    letterSpacing: '-0.02em',
    color: 'inherit',
    textDecorationLine: 'none',
    [MOBILE]: { marginRight: 0 },
  },
  spacer: { flex: 1 },
});

export function TopBar(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { title, features } = useAppInfo().label;
  const isMobile = useIsMobile();
  return (
    <header className={styles.bar}>
      {isMobile && <MobileDrawer />}
      <Link to="/" className={styles.brand}>
        <img src={icon} alt="" width={28} height={28} />
        <span className={common.ellipsis}>{title}</span>
      </Link>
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
