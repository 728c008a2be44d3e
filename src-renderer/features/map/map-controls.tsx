import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { AddRegular, SubtractRegular } from '@fluentui/react-icons';
import type { Map as MapLibre } from 'maplibre-gl';
import type { ReactElement } from 'react';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';

const useStyles = makeStyles({
  zoom: { position: 'absolute', right: '14px', bottom: '34px', display: 'grid', padding: '2px' },
  credit: {
    position: 'absolute',
    right: 0,
    bottom: 0,
    padding: '2px 8px',
    borderTopLeftRadius: tokens.borderRadiusMedium,
    fontSize: '10px',
    backgroundColor: tokens.colorNeutralBackground1,
  },
});

export function MapControls({ map }: { map: MapLibre }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <>
      <div className={mergeClasses(common.floating, styles.zoom)}>
        <Button appearance="subtle" aria-label="Zoom in" icon={<AddRegular />} onClick={() => map.zoomIn()} />
        <Button
          appearance="subtle"
          aria-label="Zoom out"
          icon={<SubtractRegular />}
          onClick={() => map.zoomOut()}
        />
      </div>
      <p className={mergeClasses(common.caption, styles.credit)}>
        GSHHG · Natural Earth · GeoNames · Not for navigation
      </p>
    </>
  );
}
