import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { MapRegular } from '@fluentui/react-icons';
import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactElement } from 'react';
import type { Platform } from '#shared/model.ts';
import { matchPlatforms, referenceTo } from '#shared/platforms.ts';
import { ROUTES } from '#shared/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { EmptyLibrary } from '#renderer/ui/empty-library.tsx';
import { EmptyState } from '#renderer/ui/empty-state.tsx';
import { ErrorState } from '#renderer/ui/error-state.tsx';
import { LinkButton } from '#renderer/ui/link-button.tsx';
import { WindowTitle } from '#renderer/ui/page.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { Legend } from './legend.tsx';
import { MapControls } from './map-controls.tsx';
import { formatCoords, parseCoords, parseStatuses } from './map-query.ts';
import { PlatformDrawer } from './platform-drawer.tsx';
import { useCamera } from './use-camera.ts';
import { useMap } from './use-map.ts';
import { useMarkers } from './use-markers.ts';

const useStyles = makeStyles({
  page: { position: 'absolute', inset: 0, overflow: 'hidden' },
  map: { height: '100%' },
  notice: {
    position: 'absolute',
    top: '50%',
    left: '50%',
    width: 'min(420px, 92%)',
    transform: 'translate(-50%, -50%)',
  },
});

/** Brings the user back to where they left the map. */
const LAST_COORDS = 'map-coords';

export function MapPage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { label } = useAppInfo();
  const [query, updateQuery] = useUrlState();
  const { data: platforms, error, refetch } = useQuery(queryOf('platforms.list'));

  const statusParam = query.get('status');
  const statuses = useMemo(() => parseStatuses(statusParam), [statusParam]);
  const shown = useMemo(
    () => platforms?.filter(({ status }) => statuses.includes(status)) ?? [],
    [platforms, statuses],
  );
  const [selected] = matchPlatforms(platforms ?? [], query.get('platform') ?? '');

  const select = (platform: Platform | undefined): void => {
    if (platform !== selected)
      updateQuery({ platform: platform ? referenceTo(platform, platforms ?? []) : null }, 'push');
  };

  const coords = query.get('coords') ?? sessionStorage.getItem(LAST_COORDS);
  const { containerRef, map, lacksWebGl } = useMap(coords === null ? label.view : parseCoords(coords));
  useMarkers(map, {
    platforms: shown,
    selected,
    onSelect: (id) => select(platforms?.find(({ datasetId }) => datasetId === id)),
  });
  useCamera(map, {
    selected,
    opensOnSelection: query.has('platform') && !query.has('coords'),
    onMove: (view) => {
      sessionStorage.setItem(LAST_COORDS, formatCoords(view));
      updateQuery({ coords: formatCoords(view) });
    },
  });

  const notice =
    platforms?.length === 0 ? (
      <EmptyLibrary />
    ) : !platforms && error ? (
      <ErrorState error={error} onRetry={refetch} />
    ) : (
      lacksWebGl && <NoWebGl />
    );
  return (
    <div className={styles.page}>
      <WindowTitle>{selected?.name ?? 'Map'}</WindowTitle>
      <div ref={containerRef} className={styles.map} />
      {map && <MapControls map={map} />}
      {map && platforms && !notice && (
        <Legend
          platforms={platforms}
          shown={statuses}
          onChange={(next) => updateQuery({ status: next.join(',') })}
        />
      )}
      {notice && <div className={mergeClasses(common.floating, styles.notice)}>{notice}</div>}
      {selected && (
        <PlatformDrawer
          platform={selected}
          onStep={(step) => select(neighborOf(selected, shown, step))}
          onClose={() => select(undefined)}
        />
      )}
    </div>
  );
}

/** By longitude, wrapping around. This also reaches platforms that share one position. */
function neighborOf(selected: Platform, shown: readonly Platform[], step: number): Platform | undefined {
  const line = [...new Set([...shown, selected])].sort(
    (a, b) => a.longitude - b.longitude || a.datasetId - b.datasetId,
  );
  return line.at((line.indexOf(selected) + step) % line.length);
}

function NoWebGl(): ReactElement {
  return (
    <EmptyState
      icon={<MapRegular />}
      title="The map cannot be drawn here"
      actions={
        <LinkButton to={ROUTES.console} appearance="primary">
          View Platform List
        </LinkButton>
      }
    >
      It needs WebGL, which this computer does not offer. Everything else works.
    </EmptyState>
  );
}
