import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { AddRegular, SubtractRegular } from '@fluentui/react-icons';
import type { Map as MapLibre } from 'maplibre-gl';
import type { ReactElement } from 'react';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useChromeStyles } from './chrome-styles.ts';

const useStyles = makeStyles({ zoom: { flexDirection: 'column', marginLeft: 'auto' } });

export function ZoomButtons({ map }: { map: MapLibre }): ReactElement {
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  return (
    <div className={mergeClasses(common.floating, chrome.buttonBar, styles.zoom)}>
      <Button appearance="subtle" aria-label="Zoom in" icon={<AddRegular />} onClick={() => map.zoomIn()} />
      <Button
        appearance="subtle"
        aria-label="Zoom out"
        icon={<SubtractRegular />}
        onClick={() => map.zoomOut()}
      />
    </div>
  );
}
