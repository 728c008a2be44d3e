import { makeStyles } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { describeDay } from '#shared/charts/years-text.ts';
import type { Years } from '#shared/contract/calls/analysis.ts';
import type { Series } from '#shared/domain/model.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { MOBILE } from '../style/common-styles.ts';
import { ColumnCursor } from './column-cursor.tsx';
import { Figure, type Drawing } from './figure.tsx';
import { yearsBox } from './years-figure.tsx';

const useStyles = makeStyles({
  both: { display: 'grid', gridTemplateRows: '1fr auto', gap: '8px' },
  readout: {
    margin: 0,
    fontSize: '13px',
    fontVariantNumeric: 'tabular-nums',
    [MOBILE]: { minHeight: '60px' },
  },
});

interface DayByDayProps {
  years: Years;
  series: Series;
  title: string;
  draw: Drawing;
  /** Names the cursor, where a screen has several. */
  label?: string;
}

/** A year against earlier years, with a cursor that reads out each day. */
export function DayByDay({ years, series, title, draw, label = 'Day' }: DayByDayProps): ReactElement {
  const [styles, units] = [useStyles(), useUnitSystem()];
  const [chosen, setChosen] = useState<number | null>(null);
  const day = chosen ?? years.means.findLastIndex((mean) => !Number.isNaN(mean));
  const text = describeDay(years, day, series, units);
  return (
    <div className={styles.both}>
      <Figure description={`Daily means of ${title}`} draw={draw}>
        {(size) => (
          <ColumnCursor
            label={label}
            box={yearsBox(size)}
            count={years.means.length}
            index={day}
            text={text}
            onMove={setChosen}
          />
        )}
      </Figure>
      <p className={styles.readout}>{text}</p>
    </div>
  );
}
