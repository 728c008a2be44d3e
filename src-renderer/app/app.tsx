import { FluentProvider } from '@fluentui/react-components';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { AppInfoContext } from '#renderer/data/app-info.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { Loading } from '#renderer/ui/empty-state.tsx';
import { ErrorState } from '#renderer/ui/error-state.tsx';
import { useIsDark, useTheme } from '#renderer/ui/theme.ts';
import { Toasts } from '#renderer/ui/toasts.tsx';
import { Frame } from './frame/frame.tsx';
import { Screens } from './screens.tsx';

export function App(): ReactElement {
  const isDark = useIsDark();
  useEffect(() => {
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  }, [isDark]);

  return (
    <FluentProvider theme={useTheme()}>
      <Started />
      <Toasts />
    </FluentProvider>
  );
}

/** Waits for what decides the first frame, so that nothing flashes in the wrong units or theme. */
function Started(): ReactElement {
  const info = useQuery(queryOf('app.info'));
  const others = [useQuery(queryOf('preferences.get')), useQuery(queryOf('favorites.list'))];
  if (!info.data && info.error) return <ErrorState error={info.error} onRetry={() => location.reload()} />;
  if (!info.data || others.some(({ isPending }) => isPending)) return <Loading />;
  return (
    <AppInfoContext value={info.data}>
      <Frame>
        <Screens />
      </Frame>
    </AppInfoContext>
  );
}
