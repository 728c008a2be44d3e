import { Button, makeStyles, Spinner, tokens } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import type { LngLatBounds, Map as MapLibre } from 'maplibre-gl';
import { useState, type ReactElement } from 'react';
import { SHARE_IMAGE } from '#shared/domain/map-data.ts';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useFrame } from '#renderer/data/forecast.ts';
import { usePreferences, useUnitSystem } from '#renderer/data/preferences.ts';
import { useAccountPrompts } from '#renderer/ui/account/require-account.tsx';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { formatLocalTime } from '#renderer/ui/hooks/local-time.ts';
import { BASEMAP_CREDIT } from '#renderer/ui/map/basemap-style.ts';
import { preferredLook } from '#renderer/ui/map/forecast/fields.ts';
import { useForecastLayer } from '#renderer/ui/map/forecast/use-forecast-layer.ts';
import { formatCoords } from '#renderer/ui/map/map-route.ts';
import { useMarkers } from '#renderer/ui/map/markers/use-markers.ts';
import { useMap } from '#renderer/ui/map/use-map.ts';
import { captionsOf } from '#renderer/ui/sharing/image-captions.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { FORECAST_FIELDS_BY_OVERLAY, FORECAST_OVERLAYS, type MapFilters } from '../map-query.ts';
import { makeShareImage } from './share-image.ts';
import { SHARE_TITLES } from './share-link.ts';
import { ShareResult, type Shared } from './share-result.tsx';

const MOST_PARTICLES = 1000;
const MARKER_SCALE = 0.62;

const useStyles = makeStyles({
  map: {
    flexShrink: 0,
    aspectRatio: `${SHARE_IMAGE.width} / ${SHARE_IMAGE.height}`,
    overflow: 'hidden',
    borderRadius: tokens.borderRadiusLarge,
    outline: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  step: { margin: 0, color: tokens.colorNeutralForeground2 },
  // The hidden map keeps its width, since a map that has to be rebuilt takes its size from it.
  hidden: { height: 0, marginTop: '-12px', overflow: 'hidden', visibility: 'hidden' },
});

export interface ShareDialogProps {
  /** What the main map shows. */
  bounds: LngLatBounds;
  filters: MapFilters;
  time: number;
  platforms: readonly PlatformSummary[];
  selected: PlatformSummary | undefined;
  /** How a link names the selected platform. */
  reference: string | null;
  onClose: () => void;
}

export function ShareDialog(props: ShareDialogProps): ReactElement {
  const { bounds, filters, time, platforms, selected, reference, onClose } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [info, system, preferences] = [useAppInfo(), useUnitSystem(), usePreferences()];
  const [overlay, setOverlay] = useState(
    FORECAST_OVERLAYS.find((each) => each === filters.overlay) ?? FORECAST_OVERLAYS[0],
  );
  const field = FORECAST_FIELDS_BY_OVERLAY[overlay];
  const { frame, isLoading, problem } = useFrame({ field, lake: filters.lake, time });

  const { containerRef, map } = useMap({
    start: ({ clientWidth }) => ({ bounds, minZoom: 2, pixelRatio: SHARE_IMAGE.width / clientWidth }),
    hasForecast: frame !== undefined,
    markerScale: MARKER_SCALE,
  });
  const isPainted = useForecastLayer(map, {
    field,
    grid: frame?.grid,
    mostParticles: MOST_PARTICLES,
    isGradual: false,
  });
  useMarkers(map, 'platforms', { platforms, selected });

  const {
    data: shared,
    mutate,
    reset,
    isPending,
  } = useMutation({
    meta: { failureTitle: 'The image could not be made.' },
    mutationFn: async (shown: MapLibre): Promise<Shared> => {
      const look = preferredLook(field, preferences);
      const sources = frame ? [`Forecast: ${frame.sources.join(', ')}`] : [];
      const title = frame ? look.title : 'Observing platforms';
      const png = await makeShareImage(shown, {
        title,
        subtitle: frame ? `Forecast for ${formatLocalTime(frame.validTime)}` : formatLocalTime(Date.now()),
        credit: [...sources, BASEMAP_CREDIT, captionsOf(title, [], info).credit].join(' · '),
        isSimulated: info.isSimulated,
        scale: frame ? { look, system } : null,
      });
      const { lng: longitude, lat: latitude } = shown.getCenter();
      // A window is about twice as wide as this map, so one zoom closer shows the same.
      const coords = formatCoords({ longitude, latitude, zoom: shown.getZoom() + 1 });
      return { png, filters: { ...filters, overlay }, overlay, coords, platform: reference };
    },
  });

  const { promoteAccount } = useAccountPrompts();
  const close = (): void => {
    onClose();
    promoteAccount();
  };

  const isBusy = isPending || isLoading || !map || (frame !== undefined && !isPainted);
  const actions = shared ? (
    <>
      <Button onClick={reset}>Back</Button>
      <Button appearance="primary" onClick={close}>
        Done
      </Button>
    </>
  ) : (
    <Button
      appearance="primary"
      disabledFocusable={isBusy}
      icon={isBusy ? <Spinner size="extra-tiny" aria-hidden /> : null}
      onClick={() => map && mutate(map)}
    >
      Next
    </Button>
  );

  return (
    <Modal title="Share this map" width={642} actions={actions} onClose={close}>
      {shared && <ShareResult {...shared} />}
      {/* Hidden rather than dropped, so that Back finds the map as it was left. */}
      <div className={shared ? styles.hidden : common.stack}>
        <p className={styles.step}>Step 1 of 2: choose an overlay, and pan the map to frame your picture.</p>
        <Segmented label="Overlay" options={SHARE_TITLES} value={overlay} onChange={setOverlay} />
        <div ref={containerRef} className={styles.map} />
        {problem !== null && <p className={common.caption}>{problem}</p>}
      </div>
    </Modal>
  );
}
