import { CompassNorthwestRegular } from '@fluentui/react-icons';
import { lazy, startTransition, Suspense, useEffect, useState, type ReactElement } from 'react';
import { Navigate, Outlet, Route, Routes, useLocation, useNavigate } from 'react-router-dom';
import { ROUTES } from '#shared/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { subscribe } from '#renderer/data/bridge.ts';
import { AboutPage } from '#renderer/features/about/about-page.tsx';
import { AlertsPage } from '#renderer/features/alerts/alerts-page.tsx';
import { ComparePage } from '#renderer/features/compare/compare-page.tsx';
import { ConsolePage } from '#renderer/features/console/console-page.tsx';
import { GroupPage } from '#renderer/features/console/group-page.tsx';
import { GroupsPage } from '#renderer/features/console/groups-page.tsx';
import { DownloadsPage } from '#renderer/features/downloads/downloads-page.tsx';
import { FavoritesPage } from '#renderer/features/favorites/favorites-page.tsx';
import { LibraryPage } from '#renderer/features/library/library-page.tsx';
import { LookupPage } from '#renderer/features/platform/lookup-page.tsx';
import { PlatformPage } from '#renderer/features/platform/platform-page.tsx';
import { SiteLookupPage, SitePage } from '#renderer/features/platform/site/site-page.tsx';
import { PreferencesPage } from '#renderer/features/preferences/preferences-page.tsx';
import { MyPlatformsPage } from '#renderer/features/profile/my-platforms-page.tsx';
import { ProfilePage } from '#renderer/features/profile/profile-page.tsx';
import { SupportPage } from '#renderer/features/support/support-page.tsx';
import { EmptyState, Loading } from '#renderer/ui/empty-state.tsx';
import { LinkButton } from '#renderer/ui/link-button.tsx';
import { NoFavorites } from '#renderer/ui/no-favorites.tsx';
import { SITES_CRUMB } from '#renderer/ui/platform-route.tsx';
import { RequireAccount } from '#renderer/ui/require-account.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { hasAlertsPage } from './frame/nav-list.tsx';

// These bring the map and chart libraries with them.
const MapPage = lazy(async () => ({
  default: (await import('#renderer/features/map/map-page.tsx')).MapPage,
}));
const ParameterPage = lazy(async () => ({
  default: (await import('#renderer/features/parameter/parameter-page.tsx')).ParameterPage,
}));
const WorkspacePage = lazy(async () => ({
  default: (await import('#renderer/features/workspace/workspace-page.tsx')).WorkspacePage,
}));

export function Screens(): ReactElement {
  const { features } = useAppInfo().label;
  const { pathname, search } = useLocation();
  const arrivals = useArrivals();
  return (
    // The key gives each screen a fresh start: at the top, and clear of the last one's error.
    <ErrorBoundary key={`${arrivals} ${pathname}`}>
      <Suspense fallback={<Loading />}>
        <Routes>
          <Route index element={<Navigate to={{ pathname: ROUTES.map, search }} replace />} />
          <Route path={ROUTES.map} element={<MapPage />} />
          <Route path={ROUTES.landing} element={<MapPage isLanding />} />
          <Route path={ROUTES.groups}>
            <Route index element={<GroupsPage />} />
            <Route path=":groupId" element={<GroupPage />} />
          </Route>
          <Route path={ROUTES.sites}>
            <Route index element={<Navigate to={SITES_CRUMB.to} replace />} />
            <Route path=":platformId" element={<SiteLookupPage />} />
            <Route path=":platformId/:datasetId" element={<SitePage view="sample" />} />
            <Route path=":platformId/:datasetId/historical" element={<SitePage view="history" />} />
          </Route>
          <Route path={ROUTES.compare} element={<ComparePage />} />
          <Route path={ROUTES.console}>
            <Route index element={<ConsolePage />} />
            <Route path=":datasetId" element={<PlatformPage />} />
            <Route path=":datasetId/parameter/:parameter" element={<ParameterPage />} />
          </Route>
          <Route
            element={
              <RequireAccount>
                <Outlet />
              </RequireAccount>
            }
          >
            {features.profile && <Route path={ROUTES.profile} element={<ProfilePage />} />}
            {hasAlertsPage(features) && <Route path={ROUTES.alerts} element={<AlertsPage />} />}
            {features.userPlatforms && <Route path={ROUTES.myPlatforms} element={<MyPlatformsPage />} />}
          </Route>
          {features.favorites && (
            <Route
              path={ROUTES.favorites}
              element={
                <RequireAccount fallback={<NoFavorites />}>
                  <FavoritesPage />
                </RequireAccount>
              }
            />
          )}
          {features.preferences && <Route path={ROUTES.preferences} element={<PreferencesPage />} />}
          {features.downloadData && <Route path={ROUTES.downloads} element={<DownloadsPage />} />}
          <Route path={ROUTES.workspace} element={<WorkspacePage />} />
          <Route path={ROUTES.library} element={<LibraryPage />} />
          <Route path={ROUTES.support} element={<SupportPage />} />
          <Route path={ROUTES.about} element={<AboutPage />} />
          <Route path={ROUTES.lookup}>
            <Route index element={<Navigate to={{ pathname: ROUTES.console, search }} replace />} />
            <Route path=":reference" element={<LookupPage />} />
          </Route>
          <Route path=":reference" element={<LookupPage />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </Suspense>
    </ErrorBoundary>
  );
}

/** Follows routes from the menu or a second start, and counts them, so that even the open screen starts anew. */
function useArrivals(): number {
  const navigate = useNavigate();
  const [arrivals, setArrivals] = useState(0);
  useEffect(
    () =>
      subscribe((event) => {
        if (event.type !== 'navigate') return;
        startTransition(() => {
          void navigate(event.route);
          setArrivals((count) => count + 1);
        });
      }),
    [navigate],
  );
  return arrivals;
}

function NotFound(): ReactElement {
  return (
    <EmptyState
      icon={<CompassNorthwestRegular />}
      title="It looks like we are having trouble loading this page."
      actions={<LinkButton to={ROUTES.map}>Go to the map</LinkButton>}
    >
      There is no screen at this address.
    </EmptyState>
  );
}
