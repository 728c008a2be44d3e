import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { ForecastField, Frame } from '#shared/domain/forecast.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { formatLocalTime, useNow } from '#renderer/ui/hooks/local-time.ts';
import { FIELD_LOOKS } from '#renderer/ui/map/forecast/fields.ts';
import { INK, useLook } from '../look.ts';
import { OLD_AFTER } from './reading-parts.tsx';
import { amountsOf, formatAmounts } from './wording.ts';

export const FIELD_TITLES: Record<ForecastField, string> = {
  current: 'Currents',
  wind: 'Wind',
  temperature: 'Temperature',
};

const useStyles = makeStyles({
  key: { width: '268px', padding: '10px 14px' },
  bar: { height: '8px', marginBlock: '6px 4px', borderRadius: '4px' },
  old: { fontWeight: 600, color: INK.caution },
  ends: { justifyContent: 'space-between' },
});

export function ForecastKey({ field, frame }: { field: ForecastField; frame: Frame }): ReactElement {
  const [styles, look, system] = [useStyles(), useLook(), useUnitSystem()];
  const { title, colors, top } = FIELD_LOOKS[field];
  const isOld = useNow() - frame.validTime > OLD_AFTER;
  const at = (value: number): string =>
    formatAmounts(amountsOf(field === 'temperature' ? 'water' : 'wind', value, system));
  return (
    <figure className={mergeClasses(look.plate, styles.key)}>
      <figcaption>
        <b>{title}</b>
        <p className={mergeClasses(look.small, isOld && styles.old)}>
          {isOld ? 'Old forecast, for' : 'Forecast for'} {formatLocalTime(frame.validTime)}
        </p>
      </figcaption>
      <div className={styles.bar} style={{ background: `linear-gradient(to right, ${colors.join()})` }} />
      <p className={mergeClasses(look.row, look.small, styles.ends)}>
        <span>{field === 'temperature' ? at(0) : 'Still'}</span> <span>{at(top)}</span>
      </p>
    </figure>
  );
}
