import { mergeClasses } from '@fluentui/react-components';
import {
  HexagonThreeRegular,
  TemperatureRegular,
  WaterRegular,
  WeatherSquallsRegular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { GlyphIcon } from '#renderer/ui/platform/platform-glyphs.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { BarButton } from './bar-button.tsx';
import { useChromeStyles } from './chrome-styles.ts';
import { OVERLAY_TITLES, overlaysOf, type Overlay } from './map-query.ts';
import type { FilterState } from './use-map-filters.ts';

const ICONS: Record<Overlay, ReactElement> = {
  surface_water_temperature: <TemperatureRegular />,
  water_current: <WaterRegular />,
  wind_current: <WeatherSquallsRegular />,
  omics: <GlyphIcon glyph="omics" />,
  bathy: <HexagonThreeRegular />,
};

/** One overlay at a time. Pressing the chosen one again leaves none. */
export function OverlayPicker(props: { state: FilterState; isNarrow: boolean }): ReactElement {
  const {
    state: { filters, toggleOverlay },
    isNarrow,
  } = props;
  const [common, chrome] = [useCommonStyles(), useChromeStyles()];
  return (
    <div role="group" aria-label="Map Overlays" className={mergeClasses(common.floating, chrome.buttonBar)}>
      {overlaysOf(useAppInfo().label).map((overlay) => {
        const isChosen = overlay === filters.overlay;
        return (
          <BarButton
            key={overlay}
            title={OVERLAY_TITLES[overlay]}
            text={isNarrow && !isChosen ? null : OVERLAY_TITLES[overlay]}
            icon={ICONS[overlay]}
            isPressed={isChosen}
            onClick={() => toggleOverlay(overlay)}
          />
        );
      })}
    </div>
  );
}
