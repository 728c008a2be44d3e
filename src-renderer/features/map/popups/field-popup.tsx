import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { compassPoint } from '#shared/domain/coordinates.ts';
import { sampleGrid } from '#shared/domain/forecast.ts';
import { valueParts } from '#shared/domain/format-reading.ts';
import { usePreferences, useUnitSystem } from '#renderer/data/preferences.ts';
import { formatLocalTime } from '#renderer/ui/hooks/local-time.ts';
import { preferredLook } from '#renderer/ui/map/forecast/fields.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import type { Forecast } from '../forecast/use-forecast.ts';
import { PlacePopup, type Place } from './place-popup.tsx';

const useStyles = makeStyles({
  value: { fontSize: '22px', lineHeight: '26px', fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
  unit: { fontSize: '13px', fontWeight: 400, color: tokens.colorNeutralForeground2 },
});

/** The forecast at one place. It follows the slider. */
export function FieldPopup({
  forecast: { field, frame },
  ...place
}: Place & { forecast: Forecast }): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [system, preferences] = [useUnitSystem(), usePreferences()];
  const sample = frame && sampleGrid(frame.grid, place.at.longitude, place.at.latitude);
  if (!field || !sample) return null;

  const { title, units, flow } = preferredLook(field, preferences);
  const { number, unit } = valueParts({ units, standardName: null }, sample.value, system);
  const bearing = flow && sample.toward !== null && (sample.toward + (flow.sense === 'from' ? 180 : 0)) % 360;
  return (
    <PlacePopup {...place} title={title}>
      <div>
        <div className={styles.value}>
          {number}{' '}
          <span className={styles.unit}>
            {unit} {flow && typeof bearing === 'number' && `${flow.sense} ${compassPoint(bearing) ?? ''}`}
          </span>
        </div>
        <p className={common.caption}>Forecast for {formatLocalTime(frame.validTime)}</p>
      </div>
    </PlacePopup>
  );
}
