import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { ForecastField, Frame } from '#shared/domain/forecast.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { FIELD_LOOKS } from '#renderer/ui/map/forecast/fields.ts';
import { useWords } from '../language/visitor-language.tsx';
import { INK, useLook } from '../look.ts';
import { FIELDS, FORECAST_KEY } from '../messages/readings.ts';
import { OLD_AFTER } from './reading-parts.tsx';
import { amountsOf, formatAmounts } from './wording.ts';

const useStyles = makeStyles({
  key: { width: '284px', padding: '10px 14px' },
  bar: { height: '8px', marginBlock: '6px 4px', borderRadius: '4px' },
  old: { fontWeight: 600, color: INK.caution },
  ends: { justifyContent: 'space-between' },
});

export function ForecastKey({ field, frame }: { field: ForecastField; frame: Frame }): ReactElement {
  const [styles, look, system] = [useStyles(), useLook(), useUnitSystem()];
  const { colors, top } = FIELD_LOOKS[field];
  const words = useWords();
  const { say, moment } = words;
  const isOld = useNow() - frame.validTime > OLD_AFTER;
  const at = (value: number): string =>
    formatAmounts(amountsOf(words, field === 'temperature' ? 'water' : 'wind', value, system));
  return (
    <figure className={mergeClasses(look.plate, styles.key)}>
      <figcaption>
        <b>{say(FIELDS[field])}</b>
        <p className={mergeClasses(look.small, isOld && styles.old)}>
          {say(isOld ? FORECAST_KEY.oldValidAt : FORECAST_KEY.validAt, { time: moment(frame.validTime) })}
        </p>
      </figcaption>
      <div className={styles.bar} style={{ background: `linear-gradient(to right, ${colors.join()})` }} />
      <p className={mergeClasses(look.row, look.small, styles.ends)}>
        <span>{field === 'temperature' ? at(0) : say(FORECAST_KEY.still)}</span> <span>{at(top)}</span>
      </p>
    </figure>
  );
}
